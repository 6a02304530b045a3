"""What follows when a thing runs out: a spirit goes, a machine stops, a deck is fried."""

from sixthworld.rules.sixth_world import boons, resources, spirits
from sixthworld.rules.sixth_world.effects import Resource
from sixthworld.rules.sixth_world.equipment import is_dry, is_wrecked
from sixthworld.rules.sixth_world.sheet import Item, Seat


def change(table: Seat, what: Resource, by: int, holder: resources.Holder = None) -> int:
    """Change a resource as far as its limits allow, say so, and return the change."""
    changed = resources.adjust(table, what, by, holder)
    if changed:
        table.say(resources.describe(what, changed, holder))
    if changed < 0 and isinstance(holder, Item) and what not in resources.OWN:
        give_out(table, holder)
    return changed


def batter(table: Seat, item: Item, amount: int) -> None:
    """Harm against a spirit's wounds, a machine's Frame or a deck's System."""
    if resources.adjust(table, "system", -amount, item):
        give_out(table, item)


def give_out(table: Seat, item: Item) -> None:
    if item.kind == "summon":
        if is_wrecked(item) or not item.services:
            spirits.release(table, item, forced=is_wrecked(item))
    elif is_wrecked(item):
        stop(table, item, "fried" if item.kind == "deck" else "wrecked")
    elif is_dry(item):
        stop(table, item, "out of Fuel")


def stop(table: Seat, item: Item, state: str) -> None:
    table.say(f"{item.name} is {state}")
    item.services = 0
    boons.unlink(table, item)
