"""Whole screens, made of blocks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from sixthworld.rules.blocks import (
    Block,
    Button,
    Do,
    Notice,
    Open,
    Option,
    Pick,
    Remembered,
    Section,
    Stat,
    Stepper,
    Tick,
    Typed,
)


@dataclass
class Tab:
    id: str
    label: str
    on_phone: Literal["gear", "people", "more"]  # a phone has room for five tabs, so these share
    sections: Sequence[Section]


@dataclass
class Summary(Remembered):
    """What the crew list shows of a character, and what stays in view on the sheet."""

    subtitle: str
    vitals: Sequence[Block]

    @property
    def waits(self) -> bool:
        """Whether play has stopped for an answer from this sheet."""
        return any(isinstance(block, Notice) and block.cue for block in self.vitals)


@dataclass
class Face:
    """What players see of a foe."""

    name: str
    text: str
    harm: int
    toughness: int
    track: str = "Wounds"  # what the game calls those boxes
    out: bool | None = None  # in a game where that is not a matter of filling them

    @property
    def is_down(self) -> bool:
        return self.harm >= self.toughness if self.out is None else self.out


@dataclass
class Layout:
    summary: Summary
    tiles: Sequence[Stat]
    notices: Sequence[Notice]
    rolls: Sequence[Section]
    tabs: Sequence[Tab]


@dataclass
class Step:
    id: str
    label: str
    problems: Sequence[str]


@dataclass
class Wizard:
    """One step of guided creation, with the state of the others."""

    steps: Sequence[Step]
    current: Step
    sections: Sequence[Section]
    summary: str


@dataclass
class Panel:
    """A drawer. With `submits` it is a form for that command, and its inputs redraw it as they change."""

    title: str
    blocks: Sequence[Block]
    aside: str = ""
    submits: Do | None = None
    buttons: Sequence[Button] = ()
    stays: bool = False  # open after a button is tapped
    then: Open | None = None  # the drawer that takes its place once its form is accepted

    @property
    def inputs(self) -> set[str]:
        return {block.name for block in self.blocks if isinstance(block, Typed | Pick | Tick | Stepper)}


@dataclass
class Card:
    """What a roll shows in the log beside its dice."""

    terms: str = ""
    text: str = ""
    prompt: str = ""
    options: Sequence[Option] = ()
    notes: Sequence[str] = ()
    buttons: Sequence[Button] = ()
    pending: bool = False  # a choice, damage or other dice are still owed
