"""A threat's stored sheet, and what damage does to it."""

from collections.abc import Set
from functools import cache
from typing import Annotated

from pydantic import Field

from sixthworld.rules.fields import Count, Id, Label, Line, Name, Prose, plural
from sixthworld.rules.fixtures import read_fixture
from sixthworld.rules.packs import as_stored
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world.catalogue import catalogue, entries
from sixthworld.rules.sixth_world.effects import halved
from sixthworld.rules.sixth_world.entries import Damage, Topic
from sixthworld.rules.table import BaseSheet, Record

VERSION = 1

Tags = Annotated[list[Id], Field(max_length=200)]


class FoeAttack(Record):
    id: Id
    name: Name
    damage: Damage = ""
    range: Annotated[list[Label], Field(max_length=10)] = []
    tags: Tags = []
    inflicts: Id = ""  # a state
    text: Line = ""


class Foe(BaseSheet):
    group: Label = ""
    text: Prose = ""
    instinct: Line = ""
    moves: Prose = ""  # one to a line
    wounds: Annotated[Count, Field(ge=1, le=60)]
    armor: Count = 0
    services: Count = 0  # a spirit's, for Banish to strip
    tags: Tags = []
    attacks: Annotated[list[FoeAttack], Field(max_length=20)] = []
    harm: Count = 0

    @property
    def can_be_banished(self) -> bool:
        return "summoned" in self.tags and self.harm < self.wounds


@cache
def bestiary() -> dict[str, Foe]:
    return {
        entry["id"]: Foe(**as_stored(Foe, entry), version=VERSION)
        for entry in read_fixture("sixth_world/threats")
    }


@cache
def foe_tags() -> dict[str, Topic]:
    return entries(Topic, "threat_tags")


def attack_tags() -> dict[str, Topic]:
    return foe_tags() | catalogue().tags


def check_names(foe: Foe) -> None:
    """Of a threat from a pack."""
    named = [("tags", tag) for tag in foe.tags]
    for number, attack in enumerate(foe.attacks, 1):
        named += [(f"attacks {number}, tags", tag) for tag in attack.tags]
        if attack.inflicts and attack.inflicts not in catalogue().states:
            raise Refusal(f"There is no state “{attack.inflicts}”.", f"attacks {number}, inflicts")
    for field, tag in named:
        if tag not in attack_tags():
            raise Refusal(f"There is no tag “{tag[:40]}”.", field)
    if len({attack.id for attack in foe.attacks}) < len(foe.attacks):
        raise Refusal("Two of these have the same id.", "attacks")


def harm_to(foe: Foe, damage: int, tags: Set[str], pierce: int = 0) -> tuple[int, str]:
    """The wounds that an attack with these tags makes, and the working. Threats count stun as wounds."""
    if "immune-to-stun" in foe.tags and "stun" in tags and "lethal" not in tags:
        return 0, f"{damage} stun, to which it is immune"
    through, working = damage, str(damage)
    if "insubstantial" in foe.tags:
        through, working = halved(through), f"{working} halved"
    if armor := armor_against(foe, tags, pierce):
        through, working = max(0, through - armor), f"{working} − {armor} armor"
    if through and "forceful" in tags:
        through, working = through + 1, f"{working} + 1 forceful"
    return through, working


def armor_against(foe: Foe, tags: Set[str], pierce: int) -> int:
    if "spirit" in foe.tags:
        is_mana = "ignores-armor" in tags and not tags.isdisjoint({"kind:spell", "stored-spell"})
        return 0 if is_mana else foe.armor
    return 0 if "ignores-armor" in tags else max(0, foe.armor - pierce)


def serve(foe: Foe, by: int) -> str:
    """Change the services that a spirit owes, and say so. With none left, it is gone."""
    foe.services = max(0, foe.services + by)
    if foe.services:
        return f"has {plural(foe.services, 'service')} left"
    foe.harm = foe.wounds
    return "is banished"


def wound(foe: Foe, by: int) -> str:
    """Mark or clear wound boxes, and say so."""
    foe.harm = max(0, min(foe.harm + by, foe.wounds))
    if by < 0:
        return f"healed {-by}"
    return f"took {by} and is down" if foe.harm == foe.wounds else f"took {by}"
