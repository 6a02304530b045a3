"""What the two sides of a duel do, and what the GM does for an NPC."""

from typing import Any

from sixthworld.rules import dice
from sixthworld.rules.fields import Id, Input, Line
from sixthworld.rules.game import Command
from sixthworld.rules.gizen import calendar, duels
from sixthworld.rules.gizen.attempts import Answers, Attempt, terms
from sixthworld.rules.gizen.duels import Duel, Rule, Stakes, Wager
from sixthworld.rules.gizen.sheet import Seat
from sixthworld.rules.gizen.steps import use_up
from sixthworld.rules.layouts import Card
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.table import Table


class Terms(Input):
    challenger: Id = ""  # for the GM to say
    opponent: Id = ""
    rule: Rule = "cut"
    stakes: Stakes = "honor"
    wager: Wager = 1
    matter: Line = ""


class Challenge(Terms, Command):
    def apply(self, table: Table[Any]) -> None:
        challenger = self.challenger if table.chair == "scene" else table.id
        if not (challenger and self.opponent):
            raise Refusal("Choose who fights.", "opponent")
        agreed = self.model_dump(include={"rule", "stakes", "wager", "matter"})
        duel = Duel(id=table.new_id(), sides=[challenger, self.opponent], **agreed)
        duels.open_duel(table, duel)
        if table.chair == "character":
            calendar.resume(table)
        table.reach(challenger).say(f"challenged {table.cast[self.opponent]} to a duel {duel.terms}")


class Accept(Command):
    duel: Id = ""  # the one whose terms they read

    def apply(self, table: Seat) -> None:
        duel = duels.own_duel(table)
        if table.id not in duel.undecided or self.duel not in ("", duel.id):
            raise Refusal("That challenge no longer stands.")
        calendar.resume(table)
        duel.undecided.remove(table.id)
        table.say(f"accepted the duel with {table.cast[duel.other(table.id)]}")


class Withdraw(Command):
    def apply(self, table: Seat) -> None:
        duel = duels.own_duel(table)
        if duel.winner:
            raise Refusal("The duel is decided, and its winner has the last word.")
        table.scene.duels.remove(duel)
        verb = "declined" if table.id in duel.undecided else "walked away from"
        table.say(f"{verb} the duel with {table.cast[duel.other(table.id)]}")


class Initiative(Command):
    faces: Line = ""

    def apply(self, table: Seat) -> None:
        duel, attempt = duels.own_duel(table), Attempt(table.sheet, Answers(move="void"))
        if not duel.is_joined or duel.striker or table.id in duel.initiative:
            raise Refusal("You have no Initiative to roll just now.")
        rolled = table.log_roll("Initiative", dice.parse(f"2d6{attempt.expression.modifier:+}"), self.faces)
        rolled.card = Card(terms=terms(attempt.parts))
        for source in attempt.counted:
            use_up(table, source)
        totals = duel.initiative
        totals[table.id] = rolled.result.total
        if len(totals) < len(duel.sides):
            return
        if len({*totals.values()}) == 1:
            duel.initiative, rolled.card.text = {}, "A tie. Both roll again."
        else:
            duel.striker = max(totals, key=totals.__getitem__)
            rolled.card.text = f"{table.cast[duel.striker]} has the Initiative."


class Conclude(Command):
    """The winner's, or the GM's for anybody."""

    ending: Rule
    side: Id = ""

    def apply(self, table: Table[Any]) -> None:
        is_gm = table.chair == "scene"
        duel = duels.duel_of(table, self.side if is_gm else table.id)
        if duel is None or not duel.winner or not (is_gm or duel.winner == table.id):
            raise Refusal("Only the winner of a duel decides how it ends.")
        duels.conclude(table, duel, self.ending)


class CallOff(Command):
    side: Id

    def apply(self, table: Table[Any]) -> None:
        if (duel := duels.duel_of(table, self.side)) is None:
            raise Refusal("That duel is over.")
        table.scene.duels.remove(duel)
        table.say("has a duel called off")
