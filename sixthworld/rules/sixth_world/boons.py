"""Putting boons on a sheet, and the ways in which they end."""

from collections.abc import Iterable

from sixthworld.rules.sixth_world.effects import Boon, Until
from sixthworld.rules.sixth_world.runner import Seat, Source
from sixthworld.rules.sixth_world.sheet import Active, Item


def grant(table: Seat, boon: Boon, name: str, key: str) -> Active:
    """One source does not stack with itself, so this replaces an earlier boon with the same key."""
    active = Active(**{**boon.document(), "id": table.new_id(), "name": name, "key": boon.key or key})
    end_keyed(table, active.key)
    table.sheet.actives.append(active)
    return active


def end(table: Seat, active: Active) -> None:
    if active not in table.sheet.actives:
        return
    table.sheet.actives.remove(active)
    if not active.refill:
        table.sheet.essence_spent += active.committed
    if active.partner == table.id or active.partner in table.crew:
        partner = table.seat(active.partner)
        for other in [other for other in partner.sheet.actives if other.key == f"{active.id}:borne"]:
            end(partner, other)
            if partner is not table:
                partner.say(f"lost {other.name}")


def end_keyed(table: Seat, key: str) -> None:
    for active in [active for active in table.sheet.actives if active.key == key]:
        end(table, active)


def expire(table: Seat, *events: Until) -> list[str]:
    """End the boons that last until one of these events, and return their names."""
    ending = [active for active in table.sheet.actives if active.until in events]
    for active in ending:
        end(table, active)
    return [active.name for active in ending]


def consume(table: Seat, applied: Iterable[Source]) -> None:
    """A forward goes with the first roll that it bears on."""
    for source in applied:
        if source.active and source.active.until == "roll":
            end(table, source.active)


def discard(table: Seat, item: Item) -> None:
    """Take an item off the sheet, with whatever it holds and whatever hangs on it."""
    table.sheet.items.remove(item)
    for active in [active for active in table.sheet.actives if active.item == item.id]:
        end(table, active)
    for held in [held for held in table.sheet.items if held.host == item.id]:
        discard(table, held)
