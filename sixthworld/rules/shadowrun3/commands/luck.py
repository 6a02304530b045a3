"""Karma spent on a test after its dice have fallen."""

from abc import abstractmethod
from dataclasses import replace

from sixthworld.rules.blocks import Block, Button, Do, Row, Submit, Text
from sixthworld.rules.fields import Id, Line
from sixthworld.rules.game import Command, Drawer
from sixthworld.rules.layouts import Panel
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.rolling import REAL_DICE, odds_of
from sixthworld.rules.shadowrun3 import contests, pools
from sixthworld.rules.shadowrun3.sheet import Seat
from sixthworld.rules.shadowrun3.throws import Throw, expression_for, values_of
from sixthworld.rules.table import Rolled


class Luck(Command):
    quiet = True

    roll: Id

    @abstractmethod
    def change(self, table: Seat, rolled: Rolled, throw: Throw) -> None: ...

    def apply(self, table: Seat) -> None:
        rolled, throw = contests.own_throw(table, self.roll)
        if throw.ended:
            raise Refusal("That result has been applied, so Karma can no longer change it.")
        if not rolled.card.pending and table.archive.latest_roll(table.id) != rolled.id:
            raise Refusal("Karma changes only the latest test, or one that is not settled yet.")
        self.change(table, rolled, throw)
        throw.karma_left, throw.has_karma = pools.karma_left(table.sheet), pools.permanent(table.sheet) > 0
        contests.keep(table, rolled, throw)


class Reroll(Luck, Drawer):
    faces: Line = ""

    def change(self, table: Seat, rolled: Rolled, throw: Throw) -> None:
        if not throw.can_reroll:
            raise Refusal("A botched test cannot be rerolled." if throw.botch else "No die failed.")
        pools.spend_karma(table.sheet, throw.reroll_cost)
        table.say(f"spent {throw.reroll_cost} Karma Pool on a reroll")
        failures = throw.failures
        again = table.throw(expression_for(len(failures), throw.target, throw.modifier), self.faces)
        note = f"Rerolled {' '.join(map(str, failures))} for {throw.reroll_cost} Karma"
        throw.notes.append(note + (", entered by hand." if self.faces else "."))
        throw.values = [value for value in throw.values if value not in failures] + values_of(again)
        throw.rerolls += 1
        faces = rolled.result.dice + again.dice
        # Only the first throw can botch.
        rolled.result = replace(again, dice=faces, flags=()) if throw.target is None else throw.result(faces)

    def draw(self, table: Seat) -> Panel:
        sheet, (_, throw) = table.sheet, contests.own_throw(table, self.roll)
        blocks: list[Block] = []
        buttons = []
        if throw.can_reroll:
            lost = "The first result is lost." if throw.target is None else "The successes are kept."
            blocks.append(Text(f"{lost} Each reroll costs one more than the last.", "Reroll."))
            if throw.target is not None and (table.is_gm or not throw.veiled):
                blocks.append(odds_of(expression_for(len(throw.failures), throw.target)))
            blocks.append(REAL_DICE)
            buttons.append(Button(throw.reroll_words, Submit(), True, f"{throw.reroll_cost} Karma"))
        if throw.botch:
            blocks.append(Text("A botched test cannot be rerolled."))
        if throw.botch == "stands":
            buttons.append(Button("Avoid the botch", Do("avoid-botch", {"roll": self.roll}), True, "1 Karma"))
        if throw.natural:
            burn = Do("buy-success", {"roll": self.roll}, confirm="Burn 1 Karma Pool for good?")
            detail = f"The point never comes back. The permanent pool is {pools.permanent(sheet)}."
            blocks.append(Row("One more success", detail, buttons=[Button("Burn 1", burn)]))
        left = f"{pools.karma_left(sheet)} / {pools.permanent(sheet)}"
        return Panel("Karma Pool", blocks, left, Do("reroll", rolls=True), buttons)


class AvoidBotch(Luck):
    def change(self, table: Seat, rolled: Rolled, throw: Throw) -> None:
        if throw.botch != "stands":
            raise Refusal("There is no botch to avoid.")
        pools.spend_karma(table.sheet, 1)
        table.say("spent 1 Karma Pool to avoid a botch")
        throw.botch, rolled.result = "avoided", replace(rolled.result, flags=())
        throw.notes.append("Botch avoided for 1 Karma. The dice stand.")


class BuySuccess(Luck):
    def change(self, table: Seat, rolled: Rolled, throw: Throw) -> None:
        if not throw.natural:
            raise Refusal("Karma buys successes only on top of one that was rolled.")
        pools.burn(table.sheet, 1)
        table.say("burned 1 Karma Pool for a success")
        throw.bought += 1
        rolled.result = throw.result(rolled.result.dice)
