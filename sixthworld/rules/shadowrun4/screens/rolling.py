"""The drawers before a roll: the pool's parts, its odds, and the questions that apply."""

from collections.abc import Iterator
from typing import Any

from sixthworld.rules import dice
from sixthworld.rules.blocks import (
    Block,
    Button,
    Chip,
    Do,
    Open,
    Pick,
    Row,
    Stepper,
    Submit,
    Text,
    Tick,
)
from sixthworld.rules.dice import limits
from sixthworld.rules.dice.sr4 import Sr4
from sixthworld.rules.fields import Id, Signed, fold, joined
from sixthworld.rules.forms import title_of
from sixthworld.rules.game import Drawer
from sixthworld.rules.layouts import Panel
from sixthworld.rules.rolling import REAL_DICE, odds_against, odds_of
from sixthworld.rules.shadowrun4.calls import Answering, Calling, crew_sheet
from sixthworld.rules.shadowrun4.catalogue import catalogue
from sixthworld.rules.shadowrun4.commands import blank
from sixthworld.rules.shadowrun4.pools import GROUP_BONUS_LIMIT, Pool, Test, initiative_pool
from sixthworld.rules.shadowrun4.scene import AVERAGE_THRESHOLD, chair_of
from sixthworld.rules.shadowrun4.sheet import ATTRIBUTES, Sheet
from sixthworld.rules.shadowrun4.testing import Attempt, Resisting
from sixthworld.rules.shadowrun4.throws import dice_in, hits
from sixthworld.rules.table import Table

ROLL = Button("Roll", Submit(), primary=True)
AT_AVERAGE = Button(f"Average ({AVERAGE_THRESHOLD})", Submit("average", "true"))
GM_ONLY = Chip("GM only", tone="arcane")
ATTRIBUTE_NAMES: dict[str, str] = {each: each.title() for each in ATTRIBUTES}


def roll_panel(pool: Pool, blocks: list[Block], command: Do, *buttons: Button) -> Panel:
    return Panel(pool.name, [*blocks, REAL_DICE], dice_in(pool), command, [*buttons, ROLL])


def roll_buttons(command: str, arguments: dict[str, str], name: str) -> list[Button]:
    return [
        Button("Roll", Do(command, arguments, rolls=True), spoken=f"Roll for {name}"),
        Button("…", Open(command, arguments), spoken=f"Modifiers and real dice for {name}"),
    ]


def parts(pool: Pool) -> Text:
    flags = dice.odds(Sr4(pool.dice)).flags
    return Text(joined(pool.terms, f"{float(flags['glitch']):.1%} to glitch"), muted=True)


def modifier_input(value: int, label: str = "Modifier", name: str = "modifier") -> Stepper:
    return Stepper(name, label, value, -99, 99)


def threshold_input(value: int) -> Stepper:
    return Stepper("threshold", "Threshold", value, limits.THRESHOLD.lowest, limits.THRESHOLD.highest)


def leads(sheet: Sheet) -> dict[str, str]:
    """The sheet's skills, the attributes, and the skills that it would default on."""
    own = {skill.id: joined(title_of(skill), skill.specialty) for skill in sheet.skills}
    known = {fold(skill.name) for skill in sheet.skills}
    others = {name: f"{name} (defaulting)" for name in catalogue().skills if fold(name) not in known}
    return own | ATTRIBUTE_NAMES | others


def leads_by_name(sheet: Sheet) -> dict[str, str]:
    skills = sorted({*catalogue().skills, *(skill.name for skill in sheet.skills if skill.name)}, key=fold)
    return {name: name for name in skills} | ATTRIBUTE_NAMES


def choice_of(test: Test, options: dict[str, str], label: str, prefix: str = "") -> Iterator[Block]:
    yield Pick(f"{prefix}test", label, options | {test.lead: options.get(test.lead, test.lead)}, test.lead)
    if test.lead:
        nothing = "Nothing" if test.attribute else "Its linked attribute"
        yield Pick(f"{prefix}plus", "Plus", {"": nothing} | ATTRIBUTE_NAMES, test.plus)


class RollDrawer(Attempt, Drawer):
    def draw(self, table: Table[Any]) -> Panel:
        pool, others = self.pool(table), {key: name for key, name in table.cast.items() if key != table.id}
        blocks = [
            *self.odds(table, pool),
            parts(pool),
            *choice_of(self.chosen, leads(table.sheet), "Skill or attribute"),
            modifier_input(self.modifier),
        ]
        if others or self.opposed:
            kinds = {"false": "A threshold", "true": "Somebody"}
            blocks.append(Pick("opposed", "Against", kinds, str(self.opposed).lower()))
        if self.opposed:
            return roll_panel(pool, [*blocks, *self.other_side(table, others)], Do("roll", rolls=True))
        return roll_panel(
            pool, [*blocks, threshold_input(self.threshold)], Do("roll", rolls=True), AT_AVERAGE
        )

    def odds(self, table: Table[Any], pool: Pool) -> Iterator[Block]:
        opponents = self.opponents(table)
        if not self.opposed:
            yield odds_of(Sr4(pool.dice, self.threshold))
        elif opponents and (table.is_gm or all(each in table.crew for each in opponents)):
            yield odds_of(Sr4(pool.dice, opponent=self.their_pool(table).dice))

    def other_side(self, table: Table[Any], others: dict[str, str]) -> Iterator[Block]:
        opponents = self.opponents(table)
        yield from (Tick("against[]", name, key, key in opponents) for key, name in others.items())
        if len(opponents) > 1:
            rule = f"its best pool, and a die for each other member on their feet, up to {GROUP_BONUS_LIMIT}"
            yield Text(f"The group rolls once: {rule}.", muted=True)
        options = {"": self.usual_answer(table).name} | leads_by_name(table.sheet)
        yield from choice_of(Test(lead=self.their_test, plus=self.their_plus), options, "They roll", "their_")
        yield modifier_input(self.shared, "Modifier on both sides", "shared")
        if table.chair == "hidden foe":
            yield Text("Both sides roll now, for your eyes only. Real dice: this NPC’s first.", muted=True)


class ResistDrawer(Resisting, Drawer):
    def draw(self, table: Table[Any]) -> Panel:
        contest, chair, pool = self.side(table)
        options = {"": contest.test.name} | leads_by_name(blank())
        if len(contest.against) == 1:
            options = {"": contest.test.name} | leads(chair.sheet)
        blocks = [
            Text(f"has {hits(contest.hits)}.", table.cast[contest.actor]),
            odds_against(Sr4(pool.dice), contest.hits),
            parts(pool),
            *choice_of(Test(lead=self.test, plus=self.plus), options, "Skill or attribute"),
            modifier_input(self.modifier),
        ]
        return roll_panel(pool, blocks, Do("resist", {"contest": contest.id}, rolls=True))


class AnswerDrawer(Answering, Drawer):
    def draw(self, table: Table[Any]) -> Panel:
        call, asked = self.waiting(table)
        pool = self.pool(table, call)
        blocks: list[Block] = [Text("Only the GM knows the threshold, so there are no odds.")]
        if not call.hidden:
            blocks = [odds_of(Sr4(pool.dice, call.threshold)), Row("Threshold", aside=str(call.threshold))]
        blocks += [parts(pool), modifier_input(self.modifier)]
        return roll_panel(pool, blocks, Do("answer", {"call": call.id, "who": asked.id}, rolls=True))


class InitiativeDrawer(Drawer):
    who: Id = ""
    modifier: Signed = 0

    def draw(self, table: Table[Any]) -> Panel:
        sheet = chair_of(table, self.who).sheet
        pool = initiative_pool(sheet).plus("modifier", self.modifier)
        blocks: list[Block] = [
            Text(f"The score is Initiative {sheet.initiative} plus the hits.", "Our default."),
            parts(pool),
            Row("Passes", aside=str(sheet.passes)),
            modifier_input(self.modifier),
        ]
        return roll_panel(pool, blocks, Do("initiative", {"who": self.who}, rolls=True))


class CallDrawer(Calling, Drawer):
    def draw(self, table: Table[Any]) -> Panel:
        test = self.called(table)
        blocks: list[Block] = [
            *choice_of(self.chosen, leads_by_name(crew_sheet(table)), "Skill or attribute"),
            modifier_input(self.modifier),
            threshold_input(self.threshold),
            Tick("hidden", "Hide the threshold", checked=self.hidden, note="You announce the result"),
            Text("Tick who rolls, or nobody to ask all who are on their feet.", muted=True),
        ]
        for key, mate in table.crew.items():
            pool = test.pool(table.seat(key).sheet).plus("from the GM", self.modifier)
            chance = dict(odds_of(Sr4(pool.dice, self.threshold)).chances)["success"]
            blocks.append(
                Tick("who[]", mate.name, key, key in self.who, joined(dice_in(pool), f"{chance:.0f}%"))
            )
        call = Button("Call for it", Submit(), primary=True)
        return Panel(test.name, blocks, submits=Do("call"), buttons=[AT_AVERAGE, call])
