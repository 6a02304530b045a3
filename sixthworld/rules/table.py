"""Everything that a command or a layout may reach: its own sheet, the crew, the dice and past rolls."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, Generic, Literal, Protocol, Self, TypeVar

from pydantic import BaseModel, ConfigDict

from sixthworld.rules import dice
from sixthworld.rules.fields import Label, Prose
from sixthworld.rules.layouts import Card
from sixthworld.rules.patches import Document
from sixthworld.rules.refusal import Refusal


class Record(BaseModel):
    """A part of a stored sheet. Defaults are left out of the document, so a default must never change."""

    model_config = ConfigDict(extra="forbid")

    def document(self) -> Document:
        return self.model_dump(mode="json", exclude_defaults=True)


class BaseSheet(Record):
    version: int
    name: Label = ""
    notes: Prose = ""

    @property
    def is_draft(self) -> bool:
        return False


S = TypeVar("S", bound=BaseSheet)


@dataclass(frozen=True)
class Crewmate:
    name: str
    shares: Sequence[Document] = ()  # what their sheet offers the whole crew


@dataclass(frozen=True)
class Node:
    """Of a Matrix system that the players can see."""

    id: str
    name: str
    kind: str


@dataclass
class Rolled:
    """A roll in the log. `memory` is whatever the game needs for later taps on its card."""

    id: str
    sheet_id: str
    label: str
    notation: str
    result: dice.Result
    by_hand: bool = False
    memory: Document = field(default_factory=dict)
    card: Card = field(default_factory=Card)


class Archive(Protocol):
    """Stored things, fetched only when a command asks."""

    def sheet(self, sheet_id: str) -> Any: ...

    def roll(self, roll_id: str) -> Rolled | None: ...

    def latest_roll(self, sheet_id: str) -> str: ...

    def foes(self, *, shown: bool = True) -> Mapping[str, Any]:
        """The sheets of the revealed foes in the scene, or the hidden, by id. A command may change them."""

    def nodes(self) -> Sequence[Node]:
        """Those that are yet to be hacked."""

    def scene(self) -> Any: ...


@dataclass
class Table(Generic[S]):
    """A command changes the sheets here, which are its own copies, and says what happened."""

    id: str
    sheets: dict[str, S]  # by id: this one, and each crewmate's once it has been asked for
    archive: Archive
    source: Random
    crew: Mapping[str, Crewmate] = field(default_factory=dict)
    settings: Mapping[str, bool] = field(default_factory=dict)
    is_gm: bool = False
    homebrew: Any = None  # the catalogue of a campaign that has entries of its own, never to be changed
    chair: Literal["character", "foe", "hidden foe", "scene"] = "character"  # whose sheet this is
    unnamed: str = ""  # what pages call a character who has no name yet
    quiet: bool = False  # what happened goes in the history, but not in the table's log
    rolls: dict[str, Rolled] = field(default_factory=dict)
    lines: dict[str, list[str]] = field(default_factory=dict)

    @property
    def sheet(self) -> S:
        return self.sheets[self.id]

    @sheet.setter
    def sheet(self, sheet: S) -> None:
        self.sheets[self.id] = sheet

    @property
    def surroundings(self) -> object:
        """All that a layout may depend on apart from its sheet."""
        return list(self.crew.items()), self.settings, self.homebrew

    @property
    def scene(self) -> Any:
        """The one sheet that the whole table shares, in a game that has one. Change it in place."""
        return self.archive.scene()

    @property
    def cast(self) -> dict[str, str]:
        """By id, the name of each character and revealed foe in the scene, this one included."""
        own = {self.id: self.known_as} if self.chair == "character" else {}
        crew = {sheet_id: mate.name for sheet_id, mate in self.crew.items()}
        return own | crew | {foe_id: foe.name for foe_id, foe in self.archive.foes().items()}

    @property
    def known_as(self) -> str:
        """What to call this sheet anywhere that players can read."""
        return "Something unseen" if self.chair == "hidden foe" else self.sheet.name or self.unnamed

    @property
    def directs(self) -> bool:
        """Whether this is the GM at the scene, and not an onlooker or a sheet."""
        return self.chair == "scene" and self.is_gm

    def seat(self, sheet_id: str) -> Self:
        """The same table from a crewmate's chair."""
        if sheet_id == self.id:
            return self
        if sheet_id not in self.crew:
            raise Refusal("They are no longer in the crew.")
        if sheet_id not in self.sheets:
            self.sheets[sheet_id] = self.archive.sheet(sheet_id)
        return self.moved_to(sheet_id, "character")

    def reach(self, sheet_id: str) -> "Table[Any]":
        """The same table from the chair of anybody in the cast."""
        if sheet_id == self.id or sheet_id in self.crew:
            return self.seat(sheet_id)
        if sheet_id not in self.archive.foes():
            raise Refusal("They are no longer in the scene.")
        self.sheets.setdefault(sheet_id, self.archive.foes()[sheet_id])
        return self.moved_to(sheet_id, "foe")

    def hidden_foes(self) -> list["Table[Any]"]:
        """The same table from each one's chair. Nobody but a GM finds any."""
        hidden = self.archive.foes(shown=False) if self.is_gm else {}
        for foe_id, foe in hidden.items():
            self.sheets.setdefault(foe_id, foe)
        return [self.moved_to(foe_id, "hidden foe") for foe_id in hidden]

    def moved_to(self, sheet_id: str, chair: Literal["character", "foe", "hidden foe"]) -> Self:
        own = {self.id: Crewmate(self.known_as)} if self.chair == "character" else {}
        others = {other: mate for other, mate in self.crew.items() if other != sheet_id}
        return replace(self, id=sheet_id, crew=own | others, chair=chair)

    def say(self, line: str) -> None:
        """Add to this sheet's history. A line reads on from the name."""
        self.lines.setdefault(self.id, []).append(line)

    def note(self, line: str) -> None:
        """What to say, in the history alone, if nothing else has been said."""
        if not self.lines:
            self.quiet = True
            self.say(line)

    def new_id(self) -> str:
        return f"{self.source.getrandbits(64):016x}"

    def throw(self, expression: dice.Expression, faces: str = "") -> dice.Result:
        """The server's dice, or the faces that the player typed in."""
        try:
            return dice.read(expression, faces) if faces else dice.roll(expression, self.source)
        except dice.DiceError as error:
            raise Refusal(error.message, "faces") from None

    def log_roll(self, label: str, expression: dice.Expression, faces: str = "") -> Rolled:
        result = self.throw(expression, faces)
        rolled = Rolled(self.new_id(), self.id, label, str(expression), result, by_hand=bool(faces))
        self.rolls[rolled.id] = rolled
        return rolled

    def own_roll(self, roll_id: str) -> Rolled:
        """One of this sheet's that can be followed up."""
        rolled = self.roll(roll_id)
        if rolled.sheet_id != self.id or not rolled.memory:
            raise Refusal("That is not one of this sheet’s rolls.")
        return rolled

    def roll(self, roll_id: str) -> Rolled:
        rolled = self.rolls.get(roll_id) or self.archive.roll(roll_id)
        if rolled is None:
            raise Refusal("That roll has been taken back, or was made before an import or a move.")
        return self.rolls.setdefault(roll_id, rolled)
