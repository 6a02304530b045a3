"""The roll of a weapon or a spell, on a sheet and on an NPC's card."""

from dataclasses import dataclass

from sixthworld.rules.blocks import Button, Open, RollRow
from sixthworld.rules.editions import dice_words, named_in
from sixthworld.rules.fields import fold, joined
from sixthworld.rules.forms import title_of
from sixthworld.rules.shadowrun4.aids import Aided, usual_aids
from sixthworld.rules.shadowrun4.catalogue import catalogue, listed_skill
from sixthworld.rules.shadowrun4.kit import Spell, Weapon
from sixthworld.rules.shadowrun4.pools import Pool, Test
from sixthworld.rules.shadowrun4.sheet import Sheet


@dataclass(frozen=True)
class Use:
    thing: Weapon | Spell
    tap: Open
    pool: Pool | None = None  # none until a skill is chosen

    @property
    def button(self) -> Button:
        name = title_of(self.thing)
        if self.pool is None:
            return Button("Roll…", self.tap, spoken=f"{name}: choose a skill, or default")
        dice = dice_words(self.pool.dice)
        return Button(dice, self.tap, spoken=f"{name}: {self.pool.name}, {dice}")

    @property
    def row(self) -> RollRow:
        note = joined(self.thing.effect, self.pool.terms if self.pool else "No skill")
        return RollRow(
            title_of(self.thing), note, self.tap, self.tap, str(self.pool.dice) if self.pool else ""
        )


def skill_for(weapon: Weapon) -> str:
    skills = {kind: skill for skill, kinds in catalogue().weapon_skills.items() for kind in (skill, *kinds)}
    return weapon.skill or skills.get(named_in(weapon.name, skills), "")


def use_of(sheet: Sheet, thing: Weapon | Spell) -> Use:
    name = skill_for(thing) if isinstance(thing, Weapon) else "Spellcasting"
    if not name or not (listed_skill(name) or any(fold(each.name) == fold(name) for each in sheet.skills)):
        return Use(
            thing, Open("roll", {"test": name or title_of(thing), "plus": "agility", "using": thing.id})
        )
    test = Test(lead=name)
    aids = usual_aids(sheet, thing, test) if isinstance(thing, Weapon) else Aided()
    ticked = {aid: "true" for aid, on in aids if on}
    tap = Open("roll", {"test": test.skill_on(sheet).id or name, "using": thing.id, **ticked})
    return Use(thing, tap, aids.aided(test.pool(sheet), sheet, test))
