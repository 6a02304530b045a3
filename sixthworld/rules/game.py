"""What a game supplies. The apps know games only through this."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Literal

from sixthworld.rules.blocks import Section
from sixthworld.rules.fields import Input, validate
from sixthworld.rules.layouts import Layout, Panel, Summary, Wizard
from sixthworld.rules.patches import Document
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.table import S, Table

Way = Literal["guided", "random", "paper"]


class Command(Input):
    """A named change to a sheet. Its fields are its arguments. It refuses by raising `Refusal`."""

    quiet: ClassVar[bool] = False  # in the sheet's history, but not in the table's log
    for_drafts: ClassVar[bool | None] = False  # None: for finished sheets too

    @abstractmethod
    def apply(self, table: Table[Any]) -> None: ...


class Drawer(Input):
    """A named panel over the sheet. Its fields are its arguments and the values of its inputs."""

    @abstractmethod
    def draw(self, table: Table[Any]) -> Panel: ...


@dataclass(frozen=True)
class Setting:
    """A rule that a campaign can switch. Off is the default."""

    id: str
    name: str
    off: str
    on: str


class Game(ABC, Generic[S]):
    id: str
    name: str
    folder: str  # in fixtures/
    sheet_type: type[S]
    commands: Mapping[str, type[Command]]
    drawers: Mapping[str, type[Drawer]]
    settings: Sequence[Setting] = ()

    @abstractmethod
    def blank(self) -> S: ...

    @abstractmethod
    def begin(self, table: Table[S], way: Way) -> None:
        """Turn a blank sheet into a draft, a random character, or one ready to be typed in."""

    @abstractmethod
    def summary(self, table: Table[S]) -> Summary: ...

    @abstractmethod
    def play(self, table: Table[S]) -> Layout: ...

    @abstractmethod
    def edit(self, table: Table[S]) -> Sequence[Section]: ...

    @abstractmethod
    def reference(self) -> Sequence[Section]:
        """The Rules page."""

    def wizard(self, table: Table[S], step: str) -> Wizard:
        """Only a game whose sheets can be drafts has one."""
        raise NotImplementedError

    def paper(self, table: Table[S], *, marks: bool) -> Layout:
        """What to print. Without `marks`, no number should count today's wounds or boons."""
        return self.play(table)

    def shares(self, sheet: S) -> list[Document]:
        """What this sheet offers to crewmates' rolls."""
        return []

    def open(self, document: Document) -> S:
        return validate(self.sheet_type, document)

    def run(self, table: Table[S], name: str, arguments: Mapping[str, Any]) -> Command:
        if name not in self.commands:
            raise Refusal(f"{self.name} has no command called “{name}”.")
        command = validate(self.commands[name], arguments)
        if command.for_drafts not in (None, table.sheet.is_draft):
            raise Refusal(
                "Finish creation first." if table.sheet.is_draft else "Creation is already finished."
            )
        command.apply(table)
        return command

    def draw(self, table: Table[S], name: str, arguments: Mapping[str, Any]) -> Panel:
        if name not in self.drawers:
            raise Refusal(f"{self.name} has no drawer called “{name}”.")
        return validate(self.drawers[name], arguments).draw(table)

    def setting(self, setting_id: str) -> Setting:
        for setting in self.settings:
            if setting.id == setting_id:
                return setting
        raise Refusal(f"{self.name} has no such setting.")
