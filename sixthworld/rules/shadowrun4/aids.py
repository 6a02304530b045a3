"""A specialization and a smartlink. The quick start has no figure for either, so their dice are ours."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from sixthworld.rules.fields import Input, fold
from sixthworld.rules.shadowrun4.catalogue import catalogue, listed_skill
from sixthworld.rules.shadowrun4.kit import Holder, Weapon
from sixthworld.rules.shadowrun4.pools import Pool, Test
from sixthworld.rules.shadowrun4.sheet import Sheet


@dataclass(frozen=True)
class Aid:
    name: str  # of its tick box
    label: str
    dice: int


def aids_for(sheet: Sheet, test: Test) -> Iterator[Aid]:
    """Those that could bear on the test. Whether they do is for the table to say."""
    if test.attribute:
        return
    skill = test.skill_on(sheet)
    if skill.specialty and skill.rating and sheet.specialization_dice:
        yield Aid("specialization", f"Specialization: {skill.specialty}", sheet.specialization_dice)
    shoots = listed_skill(skill.name) in catalogue().shooting or "exotic ranged" in fold(skill.name)
    if shoots and sheet.smartlink_dice:
        yield Aid("smartlink", "Smartlink", sheet.smartlink_dice)


class Aided(Input):
    specialization: bool = False
    smartlink: bool = False

    def aided(self, pool: Pool, sheet: Sheet, test: Test) -> Pool:
        for aid in aids_for(sheet, test):
            pool = pool.plus(aid.name, aid.dice if getattr(self, aid.name) else 0)
        return pool


def names_any(things: Iterable[Holder], word: str) -> bool:
    return any(word in fold(thing.name) or names_any(thing.children, word) for thing in things)


def usual_aids(sheet: Sheet, weapon: Weapon, test: Test) -> Aided:
    """A smartlink helps only with a smartgun."""
    wearables = (*sheet.implants, *sheet.gear, *(armor for armor in sheet.armor if armor.worn))
    return Aided(
        specialization=fold(test.skill_on(sheet).specialty) == fold(weapon.name) != "",
        smartlink=names_any([weapon], "smartgun") and names_any(wearables, "smartlink"),
    )
