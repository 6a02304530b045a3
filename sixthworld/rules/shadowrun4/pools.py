"""From a test, such as Hardware + Logic, to the dice that a sheet or a group rolls for it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from sixthworld.rules.dice import limits
from sixthworld.rules.fields import Label, fold, signed
from sixthworld.rules.forms import title_of
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.shadowrun4.catalogue import catalogue, listed_skill
from sixthworld.rules.shadowrun4.monitors import condition, wound_penalty
from sixthworld.rules.shadowrun4.sheet import ATTRIBUTES, Attribute, Sheet, Skill
from sixthworld.rules.table import Record, Table
from sixthworld.rules.things import maybe

DEFAULTING = -1
GROUP_BONUS_LIMIT = 5

Part = tuple[str, int]
Plus = Attribute | Literal[""]


@dataclass(frozen=True)
class Pool:
    name: str
    parts: Sequence[Part]

    @property
    def dice(self) -> int:
        return min(limits.POOL.highest, max(0, sum(dice for _, dice in self.parts)))

    @property
    def terms(self) -> str:
        return ", ".join(
            f"{label} {dice}" if at == 0 or label[0].isupper() else f"{signed(dice)} {label}"
            for at, (label, dice) in enumerate(self.parts)
        )

    def plus(self, label: str, dice: int) -> "Pool":
        return Pool(self.name, [*self.parts, (label, dice)]) if dice else self


class Test(Record):
    """`lead` is an attribute, or a skill's id or name. `plus` is the attribute to add to it."""

    lead: Label
    plus: Plus = ""

    @property
    def attribute(self) -> Attribute | None:
        return next((each for each in ATTRIBUTES if each == self.lead), None)

    def skill_on(self, sheet: Sheet) -> Skill:
        """Somebody who lacks the skill has it at 0."""
        named = (skill for skill in sheet.skills if fold(skill.name) == fold(self.lead))
        if skill := maybe(sheet.skills, self.lead) or max(named, key=lambda each: each.rating, default=None):
            return skill
        name = listed_skill(self.lead)
        if not (attribute := catalogue().skills.get(name) or self.plus):
            raise Refusal("That skill is not on the sheet. Choose another, or an attribute for it.", "test")
        return Skill(id="", name=name or self.lead, rating=0, attribute=attribute)

    def pool(self, sheet: Sheet) -> Pool:
        return self.unwounded(sheet).plus("wounds", wound_penalty(sheet))

    def unwounded(self, sheet: Sheet) -> Pool:
        if self.attribute:
            parts = [attribute_part(sheet, each) for each in (self.attribute, self.plus) if each]
            return Pool(" + ".join(label for label, _ in parts), parts)
        skill = self.skill_on(sheet)
        name, linked = title_of(skill), attribute_part(sheet, self.plus or skill.attribute)
        parts = [(name, skill.rating), linked] if skill.rating else [linked, ("defaulting", DEFAULTING)]
        return Pool(f"{name} + {linked[0]}", parts).plus("other dice", skill.bonus)

    def for_anybody(self, sheet: Sheet) -> "Test":
        """The same test without anything that only this sheet would understand."""
        if self.attribute:
            return self
        skill = self.skill_on(sheet)
        return Test(lead=title_of(skill), plus=self.plus or skill.attribute)

    @property
    def name(self) -> str:
        """Of a test that is for anybody."""
        return " + ".join(
            filter(None, [self.lead.title() if self.attribute else self.lead, self.plus.title()])
        )


def attribute_part(sheet: Sheet, attribute: Attribute) -> Part:
    return attribute.title(), sheet.rating(attribute)


def initiative_pool(sheet: Sheet) -> Pool:
    pool = Pool("Initiative", [attribute_part(sheet, "reaction"), attribute_part(sheet, "intuition")])
    return pool.plus("extra Initiative", sheet.reflexes).plus("wounds", wound_penalty(sheet))


def best_of(group: Sequence[Table[Any]], test: Test) -> tuple[Table[Any], Pool]:
    """A group rolls once: the member with the best pool, and that pool with a die for each of the others."""
    group = [member for member in group if not condition(member.sheet)] or group
    best = max(group, key=lambda member: test.pool(member.sheet).dice)
    pool = test.pool(best.sheet)
    if len(group) > 1:
        pool = Pool(pool.name, [(f"Best pool of {len(group)}:", pool.dice)])
    return best, pool.plus("for the group", min(GROUP_BONUS_LIMIT, len(group) - 1))
