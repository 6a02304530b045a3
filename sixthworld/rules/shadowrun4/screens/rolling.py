"""The drawers before a roll: the pool's parts, its odds, and the questions that apply."""

from collections.abc import Iterator
from typing import Any

from sixthworld.rules.blocks import (
    Block,
    Button,
    Do,
    Pick,
    Row,
    Submit,
    Text,
    Tick,
)
from sixthworld.rules.dice.sr4 import Sr4
from sixthworld.rules.editions import dice_words
from sixthworld.rules.fields import Id, Signed, joined
from sixthworld.rules.game import Drawer
from sixthworld.rules.layouts import Panel
from sixthworld.rules.rolling import odds_against, odds_of
from sixthworld.rules.shadowrun4.calls import Answering, Calling, crew_sheet
from sixthworld.rules.shadowrun4.commands import blank
from sixthworld.rules.shadowrun4.pools import GROUP_BONUS_LIMIT, Pool, Test, initiative_pool
from sixthworld.rules.shadowrun4.scene import chair_of
from sixthworld.rules.shadowrun4.screens.asking import (
    aid_inputs,
    at_average,
    choice_of,
    leads,
    leads_by_name,
    modifier_input,
    parts,
    roll_panel,
    threshold_input,
)
from sixthworld.rules.shadowrun4.testing import Attempt, Resisting
from sixthworld.rules.shadowrun4.throws import hits
from sixthworld.rules.shadowrun4.turns import Order
from sixthworld.rules.table import Table
from sixthworld.rules.things import maybe


class RollDrawer(Attempt, Drawer):
    def take_aim(self, table: Table[Any]) -> None:
        """A weapon starts out pointed at the other side, and at whoever stands there alone."""
        others = table.archive.foes() if table.chair == "character" else table.crew
        targets = [each for each in Order(table).standing if each in others]
        self.opposed, self.against = bool(targets), targets if len(targets) == 1 else []

    def draw(self, table: Table[Any]) -> Panel:
        if maybe(table.sheet.weapons, self.using) and "opposed" not in self.model_fields_set:
            self.take_aim(table)
        pool, others = self.pool(table), {key: name for key, name in table.cast.items() if key != table.id}
        blocks = [
            *self.odds(table, pool),
            parts(pool),
            *aid_inputs(self, table.sheet, self.chosen),
            *choice_of(self.chosen, leads(table.sheet), "Skill or attribute"),
            modifier_input(self.modifier),
        ]
        if others or self.opposed:
            kinds = {"false": "A threshold", "true": "Somebody"}
            blocks.append(Pick("opposed", "Against", kinds, str(self.opposed).lower()))
        if self.opposed:
            return roll_panel(pool, [*blocks, *self.other_side(table, others)], Do("roll", rolls=True))
        return roll_panel(
            pool, [*blocks, threshold_input(self.threshold)], Do("roll", rolls=True), at_average("Roll")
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
        alone = len(contest.against) == 1
        options = {"": contest.test.name} | (leads(chair.sheet) if alone else leads_by_name(blank()))
        blocks = [
            Text(f"has {hits(contest.hits)}.", table.cast[contest.actor]),
            odds_against(Sr4(pool.dice), contest.hits),
            parts(pool),
            *(aid_inputs(self, chair.sheet, self.test_for(contest)) if alone else ()),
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
        sheet = chair_of(table, self.who).sheet
        blocks += [parts(pool), *aid_inputs(self, sheet, call.test), modifier_input(self.modifier)]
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
                Tick(
                    "who[]", mate.name, key, key in self.who, joined(dice_words(pool.dice), f"{chance:.0f}%")
                )
            )
        call = Button("Call for it", Submit(), primary=True)
        return Panel(test.name, blocks, submits=Do("call"), buttons=[at_average("Call"), call])
