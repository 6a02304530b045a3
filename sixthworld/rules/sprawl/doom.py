"""The Doom bar: how near a peril is to its crisis, and every way that can change."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from sixthworld.rules.fields import plural
from sixthworld.rules.refusal import Refusal

BOXES = 5
START = 1
REMISSION_RUNS = 2

Change = Literal["mark", "reduce-1", "reduce-2", "stall", "reset", "run", "return"]


@dataclass(frozen=True)
class Doom:
    marked: int = START
    stalled: bool = False
    in_crisis: bool = False
    runs_left: int = 0  # of a remission

    @property
    def in_remission(self) -> bool:
        return self.marked == 0

    @property
    def on_the_brink(self) -> bool:
        return self.marked == BOXES and not (self.in_crisis or self.stalled)

    @property
    def earns_advance(self) -> bool:
        """The crew has just beaten it to zero, for which the GM is advised to give a free Advance."""
        return self.runs_left == REMISSION_RUNS

    @property
    def status(self) -> str:
        if self.in_crisis:
            return "The crisis has come"
        if self.runs_left:
            return f"In remission for {plural(self.runs_left, 'more run')}"
        if self.in_remission:
            return "Remission is over: it may return"
        if self.stalled:
            return f"Doom {self.marked} · stalled: next mark is skipped"
        return "One more mark brings the crisis" if self.on_the_brink else f"Doom {self.marked}"

    @property
    def changes(self) -> tuple[Change, ...]:
        """What makes sense now."""
        if self.in_crisis:
            return ("reset",)
        if self.in_remission:
            return ("run",) if self.runs_left else ("return",)
        return ("reduce-2", "reduce-1", "mark") if self.stalled else ("reduce-2", "reduce-1", "stall", "mark")


Outcome = tuple[Doom, str]


def apply(doom: Doom, change: Change) -> Outcome:
    """The new bar, and what happened in words that follow the peril's name."""
    if change not in doom.changes:
        raise Refusal(why_not(doom, change))
    return RULES[change](doom)


def why_not(doom: Doom, change: Change) -> str:
    if doom.in_crisis:
        return "Its crisis has come, so its Doom is frozen. Reset it, or retire the peril."
    if doom.runs_left:
        return f"It is in remission for {plural(doom.runs_left, 'more run')}. Count those off first."
    if doom.in_remission:
        return f"Its remission is over. Bring it back at Doom {START}, or replace it."
    if change == "stall":
        return "It is stalled already: its next mark will be skipped."
    return "Only a peril in crisis can be reset." if change == "reset" else "It is not in remission."


def mark(doom: Doom) -> Outcome:
    if doom.stalled:
        return replace(doom, stalled=False), f"was held at Doom {doom.marked} by its setback"
    if doom.marked == BOXES:
        return replace(doom, in_crisis=True), "reached its crisis"
    return Doom(doom.marked + 1), f"rose to Doom {doom.marked + 1}"


def reduce(doom: Doom, by: int) -> Outcome:
    if doom.marked <= by:
        return Doom(0, runs_left=REMISSION_RUNS), "fell to Doom 0 and went into remission"
    return replace(doom, marked=doom.marked - by), f"fell to Doom {doom.marked - by}"


def stall(doom: Doom) -> Outcome:
    return replace(doom, stalled=True), f"was stalled at Doom {doom.marked}"


def sit_out_run(doom: Doom) -> Outcome:
    left = doom.runs_left - 1
    summary = f"has {plural(left, 'run')} of remission left" if left else "has sat out its remission"
    return replace(doom, runs_left=left), summary


RULES: dict[Change, Callable[[Doom], Outcome]] = {
    "mark": mark,
    "reduce-1": partial(reduce, by=1),
    "reduce-2": partial(reduce, by=2),
    "stall": stall,
    "run": sit_out_run,
    "reset": lambda _: (Doom(), f"starts over at Doom {START}"),
    "return": lambda _: (Doom(), f"returned at Doom {START}"),
}
