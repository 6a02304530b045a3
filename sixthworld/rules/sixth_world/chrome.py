"""Implants: where they fit, what they cost in Essence, and how long the surgery takes."""

from collections.abc import Callable

from sixthworld.rules.fields import NAME_LIMIT
from sixthworld.rules.sixth_world.catalogue import Catalogue
from sixthworld.rules.sixth_world.entries import Gear
from sixthworld.rules.sixth_world.equipment import essence_paid
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.sheet import Item, own

DAYS_AN_ESSENCE = 3
LEAST_ESSENCE = 1


def room_used(items: list[Item], host: Item) -> int:
    return sum(item.essence for item in items if item.host == host.id and not item.built_in)


def fits_in(implant: Gear, *refs: str) -> bool:
    return any(ref in implant.fits for ref in refs)


def hosts_with_room(items: list[Item], implant: Gear) -> list[Item]:
    hosts = [item for item in items if fits_in(implant, item.ref, item.counts_as)]
    return [host for host in hosts if room_used(items, host) + implant.essence <= host.capacity]


def with_included(book: Catalogue, implant: Item, new_id: Callable[[], str]) -> list[Item]:
    included = [own(gear, new_id()) for gear in book.gear_named(implant.includes)]
    for item in included:
        item.host, item.built_in, item.stowed = implant.id, True, implant.stowed
    return [implant, *included]


def gun_models(book: Catalogue, implant: Gear, groups: tuple[str, ...] = ()) -> list[Gear]:
    wanted = groups or implant.models
    return [gun for gun in book.gear_of("weapon") if gun.group in wanted]


def build_in(implant: Item, gun: Gear) -> None:
    implant.name = f"{implant.name} ({gun.name})"[:NAME_LIMIT].strip()
    implant.damage, implant.ammo, implant.range = gun.damage, gun.ammo, gun.range
    implant.tags = tuple(dict.fromkeys([*gun.tags, *implant.tags]))


def essence_after_surgery(runner: Runner) -> int:
    waiting = [implant for implant in runner.sheet.items_of("implant") if implant.stowed]
    return runner.essence.value - sum(map(essence_paid, waiting))


def leaves_essence(implant: Item, essence: int) -> bool:
    cost = essence_paid(implant)
    return not cost or essence - cost >= LEAST_ESSENCE


def surgery_days(implant: Item) -> int:
    return max(1, DAYS_AN_ESSENCE * essence_paid(implant))
