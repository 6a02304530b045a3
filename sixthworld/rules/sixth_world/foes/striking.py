"""A runner's damage or Banish lands on the threats in the scene."""

from collections.abc import Iterable

from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world.deeds import Deed, Playing
from sixthworld.rules.sixth_world.effects import Step
from sixthworld.rules.sixth_world.foes.sheet import Foe, harm_to, serve, wound
from sixthworld.rules.sixth_world.memory import OUTCOME, Memory
from sixthworld.rules.sixth_world.sheet import Seat
from sixthworld.rules.table import Rolled


def reaches(deed: Deed, foe: Foe) -> bool:
    """A program hurts only what is in the Matrix, and nothing else hurts what is only there."""
    only_there = "program" in foe.tags or "node" in foe.tags
    if "kind:program" in deed.tags:
        return only_there or any("matrix" in attack.tags for attack in foe.attacks)
    return not only_there


def standing(table: Seat, deed: Deed) -> dict[str, Foe]:
    """Those that the deed could hurt."""
    foes = table.archive.foes().items()
    return {foe_id: foe for foe_id, foe in foes if foe.harm < foe.wounds and reaches(deed, foe)}


def target(table: Seat, deed: Deed, foe_id: str) -> Foe:
    foe = standing(table, deed).get(foe_id)
    if foe is None:
        raise Refusal("That threat is down, out of reach, or no longer in the scene.")
    return foe


def land(table: Seat, rolled: Rolled, memory: Memory) -> None:
    """Bring each threat that the roll has struck up to its total, which Karma may since have raised."""
    foes = table.archive.foes()
    for foe_id, before in memory.struck.items():
        if foe_id in foes:
            through, working = harm_to(foes[foe_id], rolled.result.total, {*memory.deed.tags}, memory.pierce)
            if before is None or through > before:
                said = wound(foes[foe_id], through - (before or 0))
                table.lines[foe_id] = [said] if working == str(through) else [said, working]
                memory.struck[foe_id] = through


def banish(table: Seat, memory: Memory, steps: Iterable[Step]) -> None:
    """A result is only ever lifted, so this strips whatever the last one did not."""
    foe_id = memory.deed.foe
    foe = table.archive.foes().get(foe_id) if foe_id else None
    if foe is None:
        return
    losses = [step.amount for step in steps if (step.do, step.what) == ("lose", "services")]
    stripped = sum(map(Playing(table, memory.deed).evaluate, losses))
    if (more := stripped - (memory.struck.get(foe_id) or 0)) > 0:
        said = serve(foe, -more)
        table.lines[foe_id] = [said]
        memory.applied[OUTCOME].notes.append(f"{foe.name} {said}.")
        memory.struck[foe_id] = stripped
