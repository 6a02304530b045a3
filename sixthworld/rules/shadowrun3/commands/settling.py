"""The end of a contest: the wound taken, the price paid, or the whole thing called off."""

from sixthworld.rules.fields import Id
from sixthworld.rules.game import Command
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.shadowrun3 import contests, deals, wounds
from sixthworld.rules.shadowrun3.sheet import Contest, Seat
from sixthworld.rules.shadowrun3.verdicts import closing_button, standing, wound_of


class Ending(Command):
    contest: Id = ""
    on: Id = ""  # the sheet that it waits on, if not this one

    def find(self, table: Seat) -> tuple[Seat, Contest]:
        holder = table.reach(self.on or table.id)
        contest = contests.waiting_on(holder, self.contest)
        if holder.id != table.id and contest.by_id != table.id:
            contests.own_throw(table, contest.id)
        return holder, contest


class Settle(Ending):
    net: int | None = None  # as the button showed it

    def apply(self, table: Seat) -> None:
        holder, contest = self.find(table)
        if closing_button(contest, holder.id, leads=holder.id != table.id) is None:
            raise Refusal("That is for the other side to settle, once both have rolled.")
        if any(throw.ended for _, throw in contests.throws_of(holder, contest)):
            raise Refusal("The other side called that off while this NPC was hidden. Call it off here too.")
        if self.net not in (None, contest.net):
            raise Refusal(f"The result has just changed. {standing(contest)}")
        if contest.kind == "haggle":
            deals.pay(table, holder if holder.id != table.id else table.reach(contest.by_id), contest)
        elif contest.kind == "attack" and (level := wound_of(contest)):
            wounds.take(table, level, contest.damage.track)
        else:
            table.say(
                "took no damage" if contest.kind == "attack" else f"settled a test: {standing(contest)}"
            )
        contests.end(holder, contest, standing(contest))


class CallOff(Ending):
    def apply(self, table: Seat) -> None:
        if self.on in ("", table.id) or self.on in table.cast:
            holder, contest = self.find(table)
            contests.end(holder, contest, "No deal." if contest.kind == "haggle" else "Called off.")
            if holder.id == table.id:
                table.say("walked away from a deal" if contest.kind == "haggle" else "called off a roll")
        else:  # the other side has left the scene
            rolled, throw = contests.own_throw(table, self.contest)
            contests.write(rolled, throw.model_copy(update={"ended": throw.ended or "Called off."}))
