"""Honor, Shadow and credits by hand, oaths, and the questions that end a scene or a session."""

from typing import Annotated, Literal

from pydantic import Field

from sixthworld.rules.fields import Id, Input, Name, Price, Signed, plural
from sixthworld.rules.game import Command
from sixthworld.rules.gizen import calendar
from sixthworld.rules.gizen.catalogue import catalogue
from sixthworld.rules.gizen.entries import Step
from sixthworld.rules.gizen.samurai import ADVANCING_HONOR
from sixthworld.rules.gizen.sheet import HONOR_LIMIT, LIST_LIMIT, Oath, Reckoning, Seat, Sheet
from sixthworld.rules.gizen.standing import change_credits, change_honor, change_shadow, require_in_play
from sixthworld.rules.gizen.steps import COUNTERS, last_honor
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.things import find


class Mark(Command):
    what: Literal["honor", "shadow", "credits"]
    by: Signed
    sure: bool = False

    def apply(self, table: Seat) -> None:
        if last_honor(table.sheet, [Step(do=self.what, by=self.by)]) and table.sheet.honor and not self.sure:
            raise Refusal("That is the last of your Honor. Open Honor to give it up.")
        COUNTERS[self.what](table, self.by)


class GiveCredits(Command):
    to: Id
    amount: Annotated[Price, Field(ge=1)] = 1

    def apply(self, table: Seat) -> None:
        if self.to == table.id:
            raise Refusal("Choose somebody else.", "to")
        other = table.seat(self.to)
        change_credits(table, -self.amount)
        table.lines[table.id] = [f"gave {plural(self.amount, 'credit')} to {other.known_as}"]
        change_credits(other, self.amount)


class Swear(Command):
    oath: Name

    def apply(self, table: Seat) -> None:
        require_in_play(table.sheet)
        oath = Oath(id=table.new_id(), name=self.oath)
        if table.sheet.between_sessions:
            oath.sessions = 1  # the next session is the one that it opens
        calendar.resume(table)
        table.sheet.oaths.append(oath)
        table.say(f"swore an oath: {self.oath}")
        change_honor(table, 1)


class EndOath(Command):
    oath: Id
    kept: bool

    def apply(self, table: Seat) -> None:
        oath = find(table.sheet.oaths, self.oath)
        table.sheet.oaths.remove(oath)
        table.say(f"{'kept' if self.kept else 'broke'} an oath: {oath.name}")
        change_honor(table, 0 if self.kept else -1)


class SettleFavor(Command):
    favor: Id

    def apply(self, table: Seat) -> None:
        favor = find(table.sheet.favors, self.favor)
        table.sheet.favors.remove(favor)
        table.say(
            f"{'repaid a favor to' if favor.way == 'I owe them' else 'called in a favor from'} {favor.name}"
        )


class AnswerShadow(Command):
    touched: bool

    def apply(self, table: Seat) -> None:
        if not table.sheet.asked_about_shadow:
            raise Refusal("That has been answered.")
        table.sheet.asked_about_shadow = False
        table.say(f"was {'touched' if self.touched else 'untouched'} by the Shadow")
        change_shadow(table, int(self.touched))


class StartSession(Command):
    def apply(self, table: Seat) -> None:
        if not table.sheet.between_sessions:
            raise Refusal("Your session has started already.")
        calendar.resume(table)


class EndSession(Command):
    """For a samurai with no GM's clock."""

    def apply(self, table: Seat) -> None:
        require_in_play(table.sheet)
        if table.sheet.reckonings:
            raise Refusal("Answer the last session’s questions first.")
        calendar.pass_time(table, "session", 1)


class Replies(Input):
    yes: Annotated[list[Id], Field(max_length=20)] = []
    broken: Annotated[list[Id], Field(max_length=LIST_LIMIT)] = []
    touched: bool = False
    reckoning: Id = ""  # with none, the oldest

    def open_in(self, table: Seat) -> Reckoning:
        for each in table.sheet.reckonings:
            if self.reckoning in ("", each.id):
                return each
        raise Refusal("Those questions have been answered.")

    def honor_for(self, sheet: Sheet, reckoning: Reckoning) -> int:
        earned = sum(question in self.yes for question in catalogue().questions)
        lost = sum(oath.id in self.broken for oath in reckoning.oaths)
        return max(0, sheet.ended_on(reckoning) + earned - lost)


class Reckon(Replies, Command):
    def apply(self, table: Seat) -> None:
        sheet, reckoning = table.sheet, self.open_in(table)
        honor = self.honor_for(sheet, reckoning)
        sheet.reckonings.remove(reckoning)
        for oath in reckoning.oaths:
            table.say(f"{'broke' if oath.id in self.broken else 'kept'} an oath: {oath.name}")
        table.say(f"answered for the session, and reached {honor} Honor")
        if honor >= ADVANCING_HONOR:
            sheet.advancements_owed += 1
            table.say("has an advancement to take")
        if not honor:
            change_honor(table, -sheet.honor)
        elif reckoning.honor is None:
            sheet.honor = min(honor, HONOR_LIMIT)
        change_shadow(table, int(self.touched))
