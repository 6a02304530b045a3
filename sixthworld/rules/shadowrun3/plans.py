"""A test before it is thrown: its dice, its target number, and what may be added to them."""

from dataclasses import dataclass, field
from typing import get_args

from sixthworld.rules.dice import Expression
from sixthworld.rules.editions import named_in
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.shadowrun3 import pools, wounds
from sixthworld.rules.shadowrun3.sheet import Attribute, Contest, Pool, Sheet, Weapon
from sixthworld.rules.shadowrun3.throws import Part
from sixthworld.rules.things import maybe

ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
FIGHTING: tuple[Pool, ...] = ("combat", "control")
CASTING: tuple[Pool, ...] = ("spell", "astral")
# The pools that could have a use in a test of the bare attribute.
FEEDS: dict[str, tuple[Pool, ...]] = {
    "body": (*FIGHTING, *CASTING),
    "quickness": FIGHTING,
    "strength": FIGHTING,
    "charisma": (),
    "intelligence": ("task", "hacking", "control", *CASTING),
    "willpower": ("hacking", *CASTING),
}


@dataclass(frozen=True)
class Trait:
    """An attribute or a skill."""

    name: str
    rating: int
    pools: tuple[Pool, ...] = ()  # that feed it


def traits(sheet: Sheet) -> dict[str, str]:
    skills = {skill.id: skill.name or "Unnamed skill" for skill in sheet.skills}
    return skills | {attribute: attribute.title() for attribute in ATTRIBUTES}


def trait_of(sheet: Sheet, key: str) -> Trait:
    if key in ATTRIBUTES:
        return Trait(key.title(), getattr(sheet, key), FEEDS[key])
    if skill := maybe(sheet.skills, key):
        return Trait(skill.name, skill.rating, (skill.pool,) if skill.pool else ())
    raise Refusal("Choose one of the sheet’s skills or attributes.", "trait")


def weapon_skill(sheet: Sheet, weapon: Weapon) -> str:
    return weapon.skill or named_in(weapon.name, (skill.name for skill in sheet.skills))


def skill_or(sheet: Sheet, name: str, attribute: Attribute) -> str:
    """The key of the skill of that name, or of the attribute that stands in for a missing one."""
    skill = sheet.skill_named(name)
    return skill.id if skill else attribute


@dataclass
class Plan:
    label: str
    trait: Trait
    target: int | None  # None in an open test
    modifiers: dict[str, int] = field(default_factory=dict)  # of the target number
    bonus: dict[str, int] = field(default_factory=dict)  # dice
    pools: tuple[Pool, ...] = ()  # in place of the trait's own
    capped: bool = True  # pool dice, at the trait's rating
    feels_wounds: bool = True
    typed_target: bool = False  # so the drawer need not ask for a modifier too
    veiled: bool = False  # the target number is one of an NPC's figures
    rival: Expression | None = None  # what the other side of an opposed test rolls if it adds nothing
    contest: Contest | None = None
    holder: str = ""
    part: Part = "lead"

    def usable(self, sheet: Sheet) -> list[Pool]:
        return [pool for pool in self.pools or self.trait.pools if pools.size(sheet, pool)]

    def most_from(self, sheet: Sheet, pool: Pool) -> int:
        return min(pools.left(sheet, pool), self.trait.rating) if self.capped else pools.left(sheet, pool)

    def all_modifiers(self, sheet: Sheet) -> dict[str, int]:
        return self.modifiers | {"wounds": wounds.penalty(sheet) if self.feels_wounds else 0}
