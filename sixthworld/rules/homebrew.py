"""What a game supplies so that a GM can add to its catalogue. The apps know homebrew only through this."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sixthworld.rules.blocks import Row, Section
from sixthworld.rules.fields import Id
from sixthworld.rules.game import Commanded
from sixthworld.rules.patches import Document
from sixthworld.rules.table import BaseSheet, Table


class Brew(BaseSheet):
    """One entry of a campaign's own. Sheets and other entries name it by `ref`."""

    kind: Id
    ref: Id
    body: Document = {}  # means something only to its game


class Shelf(NamedTuple):
    """A kind of entry."""

    noun: str
    heading: str
    part: str  # its key in a pack


class Workshop(Commanded[Brew]):
    """Its tables hold one entry, and in `homebrew` the catalogue of the campaign that it belongs to."""

    sheet_type = Brew
    shelves: Mapping[str, Shelf]  # by kind

    @abstractmethod
    def check(self, brew: Brew) -> None:
        """Refuse an entry that could not be played. None is stored without this."""

    @abstractmethod
    def catalogue(self, brews: Sequence[Brew]) -> Any:
        """For `Table.homebrew`. It is shared between requests. Whatever has been deleted is left out."""

    @abstractmethod
    def begin(self, table: Table[Brew], kind: str, name: str, like: str = "") -> None:
        """Turn a blank entry into a new one, or into a copy of the one whose ref is `like`."""

    @abstractmethod
    def rows(self, homebrew: Any, kind: str) -> Mapping[str, Row]:
        """By ref, every entry of a kind that can be copied, the campaign's own included."""

    @abstractmethod
    def edit(self, table: Table[Brew]) -> Sequence[Section]: ...

    @abstractmethod
    def reference(self, homebrew: Any) -> Sequence[Section]:
        """The Rules page, with the campaign's entries in their places."""

    @abstractmethod
    def pack(self, brews: Sequence[Brew]) -> list[Document]:
        """Each as the fixtures would have it."""

    @abstractmethod
    def unpack(self, entries: Mapping[str, Sequence[Document]], present: Sequence[Brew]) -> list[Brew]:
        """From a pack's entries by kind. They may name each other, built-in ones and those `present`."""
