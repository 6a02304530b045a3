"""What a game supplies. The apps know games only through this."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal

from sixthworld.rules.blocks import Section
from sixthworld.rules.fields import Input, validate
from sixthworld.rules.layouts import Layout, Panel, Summary, Wizard
from sixthworld.rules.patches import Document
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.table import S, Table
from sixthworld.rules.versions import Upgrade, upgraded

if TYPE_CHECKING:
    from sixthworld.rules.foes import Attack, Foes
    from sixthworld.rules.homebrew import Workshop

Way = Literal["guided", "random", "paper"]
Span = Literal["minutes", "scene", "session", "days"]  # a scene or a game session ends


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


@dataclass(frozen=True)
class Reward:
    """What a runner takes away from a run or a game session."""

    pay: int = 0
    xp: int = 0
    free_advance: bool = False
    note: str = ""


@dataclass(frozen=True)
class Tie:
    """Something unsettled between a character and somebody else."""

    id: str
    other_id: str  # empty if they are not in the crew
    other_name: str
    owes: bool  # the character is the one who owes
    text: str


@dataclass(frozen=True)
class Words:
    """What a game calls the things that shared pages name. An empty one is a thing that it lacks."""

    character: str = "runner"
    rolls: str = "Moves"
    find_roll: str = "Find a move"
    people: str = "People"  # the phone's third tab
    money: str = "{:,}¥"
    xp: str = "XP"
    free_advance: str = "a free Advance"
    crib: str = "Moves"
    guidance: str = "Agenda and moves"
    ties: str = "Who owes whom"
    blank: str = "playbook"  # a sheet to fill in by hand

    @property
    def unnamed(self) -> str:
        return f"A new {self.character}"


WITHOUT_MOVES = Words(rolls="Tests", free_advance="", crib="Rules", guidance="Advice", ties="", blank="sheet")


@dataclass(frozen=True)
class Converted(Generic[S]):
    """A character read from another program's file."""

    sheet: S
    portrait: bytes = b""  # as it was in the file
    left_out: Sequence[str] = ()


class Commanded(ABC, Generic[S]):
    """One kind of stored document, with the commands that change it and the drawers that ask for them."""

    name: str
    sheet_type: type[S]
    commands: Mapping[str, type[Command]]
    drawers: Mapping[str, type[Drawer]]
    upgrades: Sequence[Upgrade] = ()

    @abstractmethod
    def blank(self) -> S: ...

    def open(self, document: Document) -> S:
        return validate(self.sheet_type, upgraded(document, self.upgrades, self.name))

    def pass_time(self, table: Table[S], span: Span, amount: int = 1) -> None:
        """The GM's clock, which runs for the crew, the foes in the scene and the scene itself.

        A session starts with a scene whose `amount` is 0: it clears up, though none was played."""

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


class Sheets(Commanded[S]):
    """A game's characters, or its foes."""

    @abstractmethod
    def summary(self, table: Table[S]) -> Summary: ...

    @abstractmethod
    def edit(self, table: Table[S]) -> Sequence[Section]: ...


class Scenes(Commanded[S]):
    """What a whole table shares, such as an order of turns. Its own commands and drawers are the GM's.

    Any sheet's commands may change it too. Players never get the document, so it may hold a secret. It
    names people by id alone, and `table.cast` says which of them may be shown."""

    @abstractmethod
    def show(self, table: Table[Any]) -> Sequence[Section]:
        """From a character's chair, with that sheet's taps, or from the scene's own, with the GM's."""

    def recount(self, before: S, after: S) -> str:
        """For the history, when a change has no line of its own. It reads on from the campaign's name."""
        return f"has {self.name.lower()} brought up to date"


class Game(Sheets[S]):
    id: str
    folder: str  # in fixtures/
    settings: Sequence[Setting] = ()
    foes: "Foes[Any]"
    scenes: Scenes[Any] | None = None
    workshop: "Workshop | None" = None
    ways: Mapping[Way, str] = {
        "guided": "Build step by step",
        "random": "Make one for me",
        "paper": "Type in a paper sheet",
    }
    words = Words()
    accent: Literal["amber", "coral", "lime", "sky", "rose"] = "amber"
    tray_tab: Literal["sum", "move", "sr4", "sr3", "fate"] = "sum"  # where the dice tray opens
    has_timers = False  # whether anything lasts a number of minutes
    save_suffix = ""  # of the files that `convert` reads

    @abstractmethod
    def begin(self, table: Table[S], way: Way) -> None:
        """Turn a blank sheet into a draft, a random character, or one ready to be typed in."""

    @abstractmethod
    def play(self, table: Table[S]) -> Layout:
        """It is reused while the sheet, the settings and the crew's `shares` stay equal, so reads no more."""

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

    def playbooks(self, table: Table[S]) -> Mapping[str, Layout]:
        """Blank sheets to fill in by hand, by name. The table holds a blank sheet."""
        return {self.name: self.play(table)}

    def crib(self, table: Table[S]) -> Sequence[Section]:
        """The rules that everybody needs at hand, on one leaf."""
        return ()

    def guidance(self) -> Sequence[Section]:
        """Advice for the GM."""
        return ()

    def convert(self, save: bytes) -> Converted[S] | None:
        """None for a file that is not of this game's kind. A damaged one is refused."""
        return None

    def ledger(self, sheet: S) -> Sequence[tuple[int, str]]:
        """Each payment's amount and note, oldest first, in a game whose sheets keep them."""
        return ()

    def is_alive(self, sheet: S) -> bool:
        """The dead get no share of a run's pay."""
        return True

    def reward(self, table: Table[S], reward: Reward) -> None: ...

    def ties(self, table: Table[S]) -> Sequence[Tie]:
        return ()

    def settle(self, table: Table[S], tie_id: str) -> None: ...

    def suffer(
        self, table: Table[S], attack: "Attack", mob: int, faces: str, others: Sequence[str] = ()
    ) -> None:
        """A foe's attack, with `mob` more joining in, and the GM's own dice if they threw any. The one roll
        also hits the `others` of the crew."""
        raise NotImplementedError

    def setting(self, setting_id: str) -> Setting:
        for setting in self.settings:
            if setting.id == setting_id:
                return setting
        raise Refusal(f"{self.name} has no such setting.")
