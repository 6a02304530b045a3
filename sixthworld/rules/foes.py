"""What a game supplies for its opposition. The apps know foes only through this."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sixthworld.rules.blocks import Row
from sixthworld.rules.game import Sheets
from sixthworld.rules.layouts import Face
from sixthworld.rules.packs import as_stored
from sixthworld.rules.patches import Document
from sixthworld.rules.table import S, Table
from sixthworld.rules.versions import upgraded


@dataclass(frozen=True)
class Attack:
    """One of a foe's attacks. `details` mean something only to its game."""

    id: str
    name: str
    figures: str
    danger: float  # its average damage
    details: Document
    text: str = ""
    realm: str = ""  # only foes with an attack in the same one can join in
    area: bool = False


class Foes(Sheets[S]):
    """The opposition: a game's bestiary, and the sheets that the GM makes from it."""

    # Its foes never roll to hit: the GM picks one of `attacks`, and a character has to `suffer` it.
    assaults = False

    @abstractmethod
    def bestiary(self) -> Mapping[str, S]: ...

    @abstractmethod
    def describe(self, foe: S) -> Row:
        """For a list. Its badge is the heading that it goes under."""

    @abstractmethod
    def face(self, foe: S) -> Face:
        """All that players are shown of a revealed foe."""

    def leave(self, table: Table[S]) -> None:
        """It is about to be taken out of the scene, so nothing may go on waiting for it."""

    def attacks(self, foe: S) -> Sequence[Attack]:
        return ()

    @abstractmethod
    def barrier(self, name: str) -> S:
        """An armored node of a map: something with wounds that never attacks."""

    @abstractmethod
    def fresh(self, foe: S) -> S:
        """A copy with no marks on it."""

    def as_entry(self, foe: S) -> Document:
        """For a pack."""
        return self.fresh(foe).document()

    def from_entry(self, entry: Document) -> S:
        """From a pack. A `ValidationError` has the whole path to the field at fault."""
        document = upgraded({"version": 1} | entry, self.upgrades, self.name)
        return self.sheet_type.model_validate(as_stored(self.sheet_type, document))
