"""What is kept with a roll. Its outcome and each pick are applied at once and remembered as patches, so that
a later spend or a changed mind can take them back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from sixthworld.rules import patches
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world.deeds import Deed, Playing
from sixthworld.rules.sixth_world.effects import Effect, Phase, Step, holds
from sixthworld.rules.sixth_world.entries import Move
from sixthworld.rules.sixth_world.sheet import Seat, Sheet
from sixthworld.rules.sixth_world.steps import play
from sixthworld.rules.sixth_world.totals import Part
from sixthworld.rules.table import Archive, Node, Record, Rolled

OUTCOME = "outcome"
XP = ["xp"]


class Applied(Record):
    changes: dict[str, list[patches.Change]] = {}  # by runner
    notes: list[str] = []
    offers: list[str] = []
    waiting: list[Step] = []  # for real dice


class Memory(Record):
    """A damage roll has no move."""

    deed: Deed
    move: Move | None = None
    parts: list[Part] = []
    triggers: list[tuple[str, Effect]] = []  # effects that wait for the outcome, with their sources' names
    paid: list[str] = []
    applied: dict[str, Applied] = {}  # the outcome, and each pick as `move/option`
    picks: list[str] = []  # in the order made
    dealt: bool = False
    pierce: int = 0
    struck: dict[str, int | None] = {}  # by threat, the wounds that this damage has made, once it lands

    @property
    def phase(self) -> Phase:
        return "roll" if self.move else "damage"

    @property
    def waiting(self) -> list[Step]:
        return [step for applied in self.applied.values() for step in applied.waiting]

    def has_changed(self, runner_id: str, path: list[str]) -> bool:
        return any(patches.touches(each.changes.get(runner_id, []), path) for each in self.applied.values())


@dataclass
class Witness:
    """An archive that notes how each sheet stood when it was fetched: a step can reach a crewmate whom it
    does not name, as when a knockout ends the spell that they bear."""

    archive: Archive
    before: dict[str, patches.Document] = field(default_factory=dict)

    def sheet(self, sheet_id: str) -> Any:
        sheet = self.archive.sheet(sheet_id)
        self.before[sheet_id] = sheet.document()
        return sheet

    def roll(self, roll_id: str) -> Rolled | None:
        return self.archive.roll(roll_id)

    def latest_roll(self, sheet_id: str) -> str:
        return self.archive.latest_roll(sheet_id)

    def foes(self, *, shown: bool = True) -> Mapping[str, Any]:
        return self.archive.foes()

    def nodes(self) -> Sequence[Node]:
        return self.archive.nodes()

    def scene(self) -> Any:
        return self.archive.scene()


def carry_out(table: Seat, deed: Deed, tags: set[str], steps: list[Step]) -> Applied:
    if not any(holds(step.when, {*deed.tags, *tags}) for step in steps):
        return Applied()
    witness = Witness(table.archive, {each: sheet.document() for each, sheet in table.sheets.items()})
    playing = Playing(replace(table, archive=witness), deed, tags)
    play(playing, steps)
    applied = Applied(notes=playing.notes, offers=playing.offers, waiting=playing.waiting)
    for runner_id, before in witness.before.items():
        if patch := patches.diff(before, table.sheets[runner_id].document()):
            applied.changes[runner_id] = patch
    return applied


def take_back(table: Seat, applied: Applied) -> None:
    for runner_id, patch in applied.changes.items():
        seat = table.seat(runner_id)
        try:
            reverted = patches.revert(seat.sheet.document(), [rebased(each, seat.sheet) for each in patch])
        except patches.Conflict:
            raise Refusal(f"Too late: {seat.sheet.name}’s sheet has moved on from that result.") from None
        seat.sheet = Sheet(**reverted)
        only_xp = [change["path"] for change in patch] == [XP]
        seat.say("gave the miss’s XP back" if only_xp else "had the earlier result taken back")


def rebased(change: patches.Change, sheet: Sheet) -> patches.Change:
    """XP marked for something else since a miss does not stand in the way of giving the miss's back."""
    if change["path"] != XP or sheet.xp <= change["after"]:
        return change
    marked = change["after"] - (change["before"] or 0)
    return {"path": XP, "before": sheet.xp - marked, "after": sheet.xp}
