"""What a ticked box or a tapped button costs."""

from collections.abc import Iterable

from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world import resources
from sixthworld.rules.sixth_world.reading import Source
from sixthworld.rules.sixth_world.sheet import Seat


def pay_for(table: Seat, sources: Iterable[Source], paid: list[str]) -> None:
    """Pay for ticked boxes or a tapped button, and add what was paid to `paid`."""
    for source in sources:
        if cost := source.effect.cost:
            if is_used_up(source, paid):
                raise Refusal(f"A roll takes only one {resources.NAMES[cost]} like that.")
            resources.spend(table, cost, 1, source.holder)
            table.say(resources.describe(cost, -1, source.holder))
            paid.append(receipt_for(source))


def receipt_for(source: Source) -> str:
    return f"hold:{source.name}" if source.effect.cost == "hold" else str(source.effect.cost)


def is_used_up(source: Source, paid: list[str]) -> bool:
    return source.effect.once and receipt_for(source) in paid
