"""What can be told from an item alone."""

from functools import cache

from sixthworld.rules.sixth_world.catalogue import catalogue
from sixthworld.rules.sixth_world.sheet import Item, own

MACHINES = ("vehicle", "drone")


@cache
def fists() -> Item:
    return own(catalogue().gear["fists"], "fists")


def armor_type(item: Item) -> str:
    usual = "inherent" if item.kind == "implant" else "worn"
    return next((tag for tag in ("inherent", "mystic", "shield") if tag in item.tags), usual)


def essence_paid(implant: Item) -> int:
    return 0 if implant.host else implant.essence


def toughness(item: Item) -> int:
    """How much harm it takes: a deck's System, a machine's Frame, a spirit's wounds."""
    return next(
        (item.ratings[rating] for rating in ("system", "frame", "wounds") if rating in item.ratings), 0
    )


def is_dry(item: Item) -> bool:
    return 0 < item.ratings.get("fuel", 0) <= item.fuel_used


def is_wrecked(item: Item) -> bool:
    return 0 < toughness(item) <= item.harm
