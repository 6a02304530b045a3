"""Puts rolls in the journal."""

from collections.abc import Set

from sixthworld.campaigns.journal import Act
from sixthworld.dice.models import CARD, RESULT, Roll
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.table import Rolled


def fill(roll: Roll, rolled: Rolled) -> None:
    roll.notation, roll.memory = rolled.notation, rolled.memory
    roll.result = RESULT.dump_python(rolled.result, mode="json")
    roll.card = CARD.dump_python(rolled.card, mode="json")


def add_roll(act: Act, roll: Roll) -> None:
    roll.campaign, roll.roller_id = act.campaign, act.viewer.user_id
    act.add(roll, f"rolled {roll.label or roll.notation}: {roll.result['total']}")


def add_sheet_roll(act: Act, rolled: Rolled, name: str, owner_id: int | None) -> None:
    roll = Roll(id=rolled.id, sheet_id=rolled.sheet_id, label=rolled.label, by_hand=rolled.by_hand)
    roll.roller_name, roll.sheet_owner_id = name, owner_id
    fill(roll, rolled)
    add_roll(act, roll)


def update_roll(act: Act, roll: Roll, rolled: Rolled) -> None:
    before = roll.memory
    fill(roll, rolled)
    roll.taps += roll.memory != before
    act.record(roll, f"followed up on {roll.label}", quiet=True)


def after_roll_change(act: Act, roll: Roll, changed: Set[str]) -> None:
    if roll.binned and roll.taps:
        raise Refusal("Undo the later taps on that roll first. They are in the journal.")
