"""Dice that are neither a move's 2d6 nor damage: what Center gives back, how long a contact sulks."""

from sixthworld.rules import dice
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world.attempts import Attempt
from sixthworld.rules.sixth_world.deeds import Deed, Playing, has_dice
from sixthworld.rules.sixth_world.effects import holds
from sixthworld.rules.sixth_world.memory import Memory, carry_out
from sixthworld.rules.sixth_world.rolls import result_tags
from sixthworld.rules.sixth_world.sheet import Seat
from sixthworld.rules.table import Rolled


def thrown_for(attempt: Attempt) -> str:
    """The dice of a move that has no roll, if it has any."""
    steps = () if attempt.move.roll else (*attempt.move.does, *attempt.asker.does)
    tags = attempt.situation.tags
    return next((str(step.amount) for step in steps if has_dice(step) and holds(step.when, tags)), "")


def throw_first(table: Seat, deed: Deed, amount: str, label: str, faces: str) -> Rolled:
    """In the open and before any step, so that steps can ask what came up."""
    rolled = table.log_roll(label, dice.parse(Playing(table, deed).notation(amount)), faces)
    deed.side_rolls[amount] = rolled.result.total
    deed.tags.append(f"threw:{rolled.result.total}")
    return rolled


def owed(table: Seat, memory: Memory) -> str:
    """The next dice that a roll made by hand is waiting for."""
    if not memory.waiting:
        raise Refusal("Those dice have been thrown.")
    return Playing(table, memory.deed).notation(memory.waiting[0].amount)


def throw_owed(table: Seat, rolled: Rolled, memory: Memory, faces: str) -> None:
    """What the waiting steps do joins their outcome or pick, to be taken back with it."""
    notation = owed(table, memory)
    total = table.throw(dice.parse(notation), faces).total
    memory.deed.side_rolls[str(memory.waiting[0].amount)] = total
    waiter = next(applied for applied in memory.applied.values() if applied.waiting)
    waiter.notes.append(f"{notation} came to {total}.")
    for applied in memory.applied.values():
        late = carry_out(table, memory.deed, result_tags(rolled, memory), applied.waiting)
        applied.waiting = late.waiting
        applied.notes += late.notes
        for runner_id, patch in late.changes.items():
            applied.changes[runner_id] = patch + applied.changes.get(runner_id, [])
