"""The vocabulary in which a game describes a sheet. The screen, the crew list and the PDF all draw it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from sixthworld.latest import fingerprint
from sixthworld.rules.lazy import lazy

Arguments = Mapping[str, str | int]
Tone = Literal["", "accent", "harm", "arcane", "chrome", "good"]


@dataclass
class Do:
    """A tap that runs a command. One that rolls dice is sent at once or not at all."""

    command: str
    arguments: Arguments = field(default_factory=dict)
    rolls: bool = False
    confirm: str = ""


@dataclass
class Open:
    """A tap that opens a drawer."""

    drawer: str
    arguments: Arguments = field(default_factory=dict)


@dataclass
class Submit:
    """A tap that sends the drawer's form, with one more value if it has a name."""

    name: str = ""
    value: str = ""
    confirm: str = ""


Tap = Do | Open | Submit


@dataclass
class Button:
    label: str
    tap: Tap
    primary: bool = False
    note: str = ""
    spoken: str = ""  # its name for a screen reader, where the label needs its row to make sense
    closes: bool = False  # even a drawer that stays


@dataclass
class Buttons:
    buttons: Sequence[Button]
    label: str = ""
    keypad: bool = False


@dataclass
class Stat:
    label: str
    value: str
    tap: Tap | None = None
    tone: Tone = ""


@dataclass
class Track:
    """Boxes from the left: filled, hatched, empty, gone. A tap adds `by` to the command."""

    label: str
    filled: int
    size: int
    mark: Do | None = None
    hatched: int = 0
    gone: int = 0
    caption: str = ""
    tone: Tone = "accent"
    shape: Literal["large", "small", "round"] = "small"
    explain: Open | None = None
    button: Button | None = None


@dataclass
class Counter:
    """A number with a step down and a step up, which add `by` to the command."""

    label: str
    value: str
    step: Do
    note: str = ""


@dataclass
class Chip:
    lead: str
    text: str = ""
    tap: Tap | None = None
    tone: Tone = "accent"


@dataclass
class Chips:
    label: str
    chips: Sequence[Chip]
    add: Button | None = None


@dataclass
class Odds:
    """Each outcome's chance in per cent, best first."""

    chances: tuple[tuple[str, float], ...]


@dataclass
class RollRow:
    name: str
    note: str
    tap: Tap
    read: Open
    modifier: str = ""
    odds: Odds | None = None
    also_called: str = ""
    text: Sequence[str] = ()  # in full, for paper


@dataclass
class Row:
    """One thing in a list."""

    name: str
    detail: str = ""
    aside: str = ""
    text: str = ""  # follows the name on its line
    badge: Chip | None = None
    tap: Tap | None = None
    track: Track | None = None
    buttons: Sequence[Button] = ()
    nested: bool = False
    muted: bool = False
    keywords: str = ""  # more for a filter to match
    # Paper has no taps, so it shows these in their place.
    rule: str = ""
    printed: str = ""


@dataclass
class Text:
    text: str
    lead: str = ""
    tone: Tone = ""
    muted: bool = False


@dataclass
class Notice:
    """Something that waits for the player: a roll owed, a rule broken."""

    lead: str
    text: str
    buttons: Sequence[Button] = ()
    tone: Tone = "harm"
    cue: str = ""  # if play stops until it is answered: a word or two, for a screen that shows something else


@dataclass
class Field:
    """A value of the sheet that saves as it is typed."""

    label: str
    path: str
    value: str
    shape: Literal["line", "prose", "number"] = "line"
    hint: str = ""


@dataclass
class Option:
    label: str
    tap: Tap
    chosen: bool = False
    detail: str = ""
    aside: str = ""


@dataclass
class Options:
    label: str
    options: Sequence[Option]
    note: str = ""
    compact: bool = False


@dataclass
class Typed:
    """A text input of a drawer's form. A folded one waits behind a button with its label."""

    name: str
    label: str
    value: str = ""
    hint: str = ""
    numeric: bool = False
    folded: bool = False


@dataclass
class Pick:
    """One of several values, each with its label."""

    name: str
    label: str
    options: Mapping[str, str]
    value: str = ""


@dataclass
class Tick:
    name: str
    label: str
    value: str = "true"
    checked: bool = False
    note: str = ""


@dataclass
class Stepper:
    name: str
    label: str
    value: int
    low: int
    high: int
    key: str = ""  # tells apart steppers that share a list's name


@dataclass
class Filter:
    """A search box over the sections beside it. It passes over a row that is in none."""

    hint: str


class Remembered:
    @lazy
    def fingerprint(self) -> bytes:
        """For remembering how it was drawn. A layout that is used again need not be read again."""
        return fingerprint(self)


@dataclass
class Section(Remembered):
    title: str
    blocks: Sequence["Block"]
    buttons: Sequence[Button] = ()
    aside: str = ""
    half: bool = False
    prints: bool = True
    front: bool = False  # on paper: on the first page, with what play needs
    cue: str = ""  # in the shared scene: what it wants of this player, for a phone that shows something else


Block = (
    Buttons | Stat | Track | Counter | Chips | Odds | RollRow | Row | Text | Notice | Field | Options
    | Typed | Pick | Tick | Stepper | Filter | Section
)  # fmt: skip
