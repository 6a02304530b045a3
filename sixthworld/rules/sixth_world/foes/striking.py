"""A runner's damage roll lands on the threats in the scene."""

from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world.foes.sheet import Foe, harm_to, wound
from sixthworld.rules.sixth_world.memory import Memory
from sixthworld.rules.sixth_world.runner import Seat
from sixthworld.rules.table import Rolled


def standing(table: Seat) -> dict[str, Foe]:
    return {foe_id: foe for foe_id, foe in table.archive.foes().items() if foe.harm < foe.wounds}


def target(table: Seat, foe_id: str) -> Foe:
    foe = standing(table).get(foe_id)
    if foe is None:
        raise Refusal("That threat is down, or no longer in the scene.")
    return foe


def land(table: Seat, rolled: Rolled, memory: Memory) -> None:
    """Bring each threat that the roll has struck up to its total, which Karma may since have raised."""
    foes = table.archive.foes()
    for foe_id, before in memory.struck.items():
        if foe_id in foes:
            through, working = harm_to(foes[foe_id], rolled.result.total, {*memory.deed.tags}, memory.pierce)
            if before is None or through > before:
                table.lines[foe_id] = [wound(foes[foe_id], through - (before or 0)), working]
                memory.struck[foe_id] = through
