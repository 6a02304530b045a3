"""Hold, Prep and Karma that are added to a roll after it has been seen."""

from dataclasses import replace

from sixthworld.rules import dice
from sixthworld.rules.sixth_world import resources
from sixthworld.rules.sixth_world.costs import is_used_up
from sixthworld.rules.sixth_world.memory import Memory
from sixthworld.rules.sixth_world.reading import Source
from sixthworld.rules.sixth_world.rolls import EXCEPTIONAL, result_tags, settle
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.sheet import Seat
from sixthworld.rules.sixth_world.situation import Situation, can_pay
from sixthworld.rules.sixth_world.totals import Part
from sixthworld.rules.table import Rolled


def spend_name(source: Source) -> str:
    return source.name if source.active or source.effect.cost is None else resources.NAMES[source.effect.cost]


def can_improve(rolled: Rolled, memory: Memory) -> bool:
    """Whether a higher total could still change anything."""
    if "detached" in memory.deed.tags or memory.dealt:
        return False
    if memory.move is None or rolled.result.outcome == "miss":
        return True
    if expression_of(rolled).glitched:
        return False
    waits_for_12 = any("12+" in effect.when for _, effect in memory.triggers)
    return rolled.result.outcome == "weak" or (waits_for_12 and rolled.result.total < EXCEPTIONAL)


def spends(table: Seat, rolled: Rolled, memory: Memory) -> dict[str, Source]:
    """What the runner could still add, by a key that a button can carry."""
    if not can_improve(rolled, memory):
        return {}
    runner, found = Runner(table), dict[str, Source]()
    for source in Situation.of(runner, memory.phase, result_tags(rolled, memory)).matching:
        if not source.effect.after or not can_pay(runner, source) or is_used_up(source, memory.paid):
            continue
        if source.active is None:
            cost = str(source.effect.cost)
            found[f"{cost}:{len(found)}" if cost in found else cost] = source
        elif not memory.has_changed(table.id, ["actives", f"#{source.active.id}"]):
            # A roll cannot spend the hold that it has just given.
            found[source.active.id] = source
    return found


def expression_of(rolled: Rolled) -> dice.Move:
    expression = dice.parse(rolled.notation)
    assert isinstance(expression, dice.Move)
    return expression


def raise_total(table: Seat, rolled: Rolled, memory: Memory, part: Part) -> None:
    """Add to a move's total after the fact, and apply the new outcome if it has changed."""
    move, before = expression_of(rolled), result_tags(rolled, memory)
    raised = replace(move, modifier=min(move.modifier + part.amount, 99))
    rolled.notation, rolled.result = str(raised), dice.read(raised, " ".join(map(str, rolled.result.dice)))
    memory.parts.append(part)
    if result_tags(rolled, memory) != before:
        settle(table, rolled, memory)
