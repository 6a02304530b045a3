"""Puts rolls in the journal."""

from collections.abc import Set
from random import SystemRandom
from typing import Any

from sixthworld.campaigns.journal import Act, action
from sixthworld.dice.forms import Throw
from sixthworld.dice.models import CARD, RESULT, Roll
from sixthworld.rules import dice
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.table import Rolled

DICE = SystemRandom()


@action
def throw(act: Act, expression: dice.Expression, form: Throw) -> None:
    by_hand = bool(form.faces.strip())
    try:
        result = dice.read(expression, form.faces) if by_hand else dice.roll(expression, DICE)
    except dice.DiceError as error:
        raise Refusal(error.message, "faces") from None
    roll = Roll(roller_name=act.viewer.name, audience=form.audience, label=form.label, by_hand=by_hand)
    roll.notation, roll.result = str(expression), RESULT.dump_python(result, mode="json")
    add_roll(act, roll)


def fill(roll: Roll, rolled: Rolled) -> None:
    roll.notation, roll.memory = rolled.notation, rolled.memory
    roll.result = RESULT.dump_python(rolled.result, mode="json")
    roll.card = CARD.dump_python(rolled.card, mode="json")


def add_roll(act: Act, roll: Roll) -> None:
    roll.campaign, roll.roller_id = act.campaign, act.viewer.user_id
    act.add(roll, f"rolled {roll.label or roll.notation}: {roll.result['total']}")


def add_sheet_roll(act: Act, rolled: Rolled, **whose: Any) -> None:
    roll = Roll(id=rolled.id, sheet_id=rolled.sheet_id, label=rolled.label, by_hand=rolled.by_hand, **whose)
    fill(roll, rolled)
    add_roll(act, roll)


def update_roll(act: Act, roll: Roll, rolled: Rolled) -> None:
    before = roll.memory
    fill(roll, rolled)
    roll.taps += roll.memory != before
    act.record(roll, f"followed up on {roll.label}", quiet=True)


def after_roll_change(act: Act, roll: Roll, changed: Set[str]) -> None:
    if roll.binned and roll.taps:
        raise Refusal("Undo the later taps on that roll first. They are in the history.")
