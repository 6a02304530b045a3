"""Putting boons on a sheet, and the ways in which they end."""

from collections.abc import Iterable

from sixthworld.rules.sixth_world.catalogue import catalogue
from sixthworld.rules.sixth_world.effects import Boon, Until, holds
from sixthworld.rules.sixth_world.reading import Source
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.sheet import Active, Item, Seat


def keyed(table: Seat, key: str) -> list[Active]:
    return [active for active in table.sheet.actives if active.key == key]


def grant(table: Seat, boon: Boon, name: str, key: str) -> Active:
    """One source does not stack with itself, so this replaces an earlier boon with the same key."""
    active = Active(**{**boon.document(), "id": table.new_id(), "name": name, "key": key})
    replaced = keyed(table, key)
    table.sheet.actives.append(active)
    for earlier in replaced:
        end(table, earlier)
    return active


def tie_to_spell(caster: Seat, bearer: Seat, borne: Active) -> None:
    """Make a boon the other half of the spell that has just been sustained, so that it ends with it."""
    for spell in [active for active in caster.sheet.actives if active.key.startswith("sustain:")][-1:]:
        spell.partner, borne.key = bearer.id, f"{spell.id}:borne"


def end(table: Seat, active: Active) -> None:
    if active not in table.sheet.actives:
        return
    table.sheet.actives.remove(active)
    if not active.refill:
        table.sheet.essence_spent += active.committed
    if active.partner == table.id or active.partner in table.crew:
        bearer = table.seat(active.partner)
        for borne in keyed(bearer, f"{active.id}:borne"):
            end(bearer, borne)
            if bearer is not table:
                bearer.say(f"lost {borne.name}")
    lapse(table)


def end_keyed(table: Seat, key: str) -> None:
    for active in keyed(table, key):
        end(table, active)


def lapse(table: Seat) -> None:
    """Switch off the states that the runner has lost the means for."""
    for active in list(table.sheet.actives):
        state = catalogue().states.get(active.key)
        if state and active in table.sheet.actives and not holds(state.needs, Runner(table).tags):
            table.say(f"ended {active.name}")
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


def unlink(table: Seat, item: Item) -> None:
    """End whatever hangs on an item that is gone or has stopped working."""
    for active in [active for active in table.sheet.actives if active.item == item.id]:
        end(table, active)
    lapse(table)


def discard(table: Seat, item: Item) -> None:
    """Take an item off the sheet, with whatever it holds."""
    table.sheet.items.remove(item)
    unlink(table, item)
    for held in [held for held in table.sheet.items if held.host == item.id]:
        discard(table, held)
