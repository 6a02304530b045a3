"""What comes back from a roll, and from asking its odds."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

Mark = Literal["", "hit", "one", "dropped", "red", "blue"]


@dataclass(frozen=True)
class Die:
    """One die to draw. A Fate die has three sides, and a rerolled six is one die that shows its sum."""

    text: str
    mark: Mark
    sides: int


@dataclass(frozen=True)
class Group:
    label: str
    dice: tuple[Die, ...]


@dataclass(frozen=True)
class Result:
    """`dice` are the faces in throwing order. In an opposed test, `flags` are the first side's."""

    dice: tuple[int, ...]
    total: int
    outcome: str | None = None
    flags: tuple[str, ...] = ()
    groups: tuple[Group, ...] = ()
    detail: str = ""
    stress: int | None = None


@dataclass(frozen=True)
class Odds:
    """`totals` and `stress` ascend and omit the impossible; `outcomes` go from best to worst."""

    totals: dict[int, Fraction]
    outcomes: dict[str, Fraction] = field(default_factory=dict)
    flags: dict[str, Fraction] = field(default_factory=dict)
    stress: dict[int, Fraction] = field(default_factory=dict)
    note: str = ""
