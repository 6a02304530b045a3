"""Marks made by hand: wounds, pools and Karma, and the Hand of God."""

from typing import Annotated, Literal

from pydantic import Field

from sixthworld.rules.dice.text import counted
from sixthworld.rules.fields import Count, Signed, signed
from sixthworld.rules.game import Command
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.shadowrun3 import contests, pools, wounds
from sixthworld.rules.shadowrun3.sheet import Contest, Damage, Harm, Karma, Level, Pool, Seat


class Mark(Command):
    what: Literal[Harm, "overflow"]
    by: Signed

    def apply(self, table: Seat) -> None:
        track: Harm = "stun" if self.what == "stun" else "physical"
        boxes, over = self.by, wounds.overflow(table.sheet)
        if self.what == "physical" and boxes < 0:
            boxes -= over  # the tap was on the track itself, which ends before the overflow
        boxes = max(boxes, -getattr(table.sheet, track))
        if boxes:
            words = f"{'marked' if boxes > 0 else 'healed'} {counted(abs(boxes), 'box', 'boxes')} of {track}"
            wounds.mark(table, track, boxes, words)


class Wound(Command):
    level: Level
    track: Harm = "physical"

    def apply(self, table: Seat) -> None:
        wounds.take(table, self.level, self.track)


class Suffer(Command):
    """Damage to resist that comes from no sheet: a fall, a trap, drain."""

    power: Annotated[Count, Field(ge=1, le=50)]
    level: Level
    track: Harm = "physical"
    form: Literal["ranged", "blast", "spell"] = "blast"
    successes: Count = 0

    def apply(self, table: Seat) -> None:
        damage = Damage(power=self.power, level=self.level, track=self.track, form=self.form)
        contests.post(
            table, Contest(id=table.new_id(), kind="attack", successes=self.successes, damage=damage)
        )
        table.say(f"faces {damage.code}")


class Stabilize(Command):
    def apply(self, table: Seat) -> None:
        if wounds.condition(table.sheet) != "dying":
            raise Refusal("Only the dying need to be stabilized.")
        table.sheet.stable = True
        table.say("is stable")


class MarkPool(Command):
    quiet = True

    pool: Literal[Pool, "karma"]
    by: Signed

    def apply(self, table: Seat) -> None:
        sheet = table.sheet
        if self.pool == "karma":
            most = pools.permanent(sheet)
            sheet.karma_spent = most - min(most, max(0, pools.karma_left(sheet) + self.by))
        else:
            pools.spend(sheet, self.pool, -self.by)
        table.say(f"marked {signed(self.by)} on their {self.pool.title()} Pool")


class Refresh(Command):
    quiet = True

    what: Literal["pools", "karma"]

    def apply(self, table: Seat) -> None:
        if self.what == "karma":
            table.sheet.karma_spent = 0
        else:
            table.sheet.spent = {}
        table.say(f"refreshed their {'Karma Pool' if self.what == 'karma' else 'dice pools'}")


class ChangeKarma(Command):
    way: Literal["earn", "spend"]
    amount: Annotated[Karma, Field(ge=1)]

    def apply(self, table: Seat) -> None:
        sheet = table.sheet
        if self.way == "earn":
            earn(table, self.amount)
        elif self.amount > sheet.karma:
            raise Refusal(f"There is only {sheet.karma:,} unspent Karma.", "amount")
        else:
            sheet.karma -= self.amount
            table.say(f"spent {self.amount:,} Karma")


def earn(table: Seat, amount: int) -> None:
    sheet, before = table.sheet, pools.permanent(table.sheet)
    sheet.karma += amount
    sheet.total_karma += amount
    table.say(f"earned {amount:,} Karma")
    if pools.permanent(sheet) > before:
        table.say(f"has a Karma Pool of {pools.permanent(sheet)}")


class HandOfGod(Command):
    """A player asks, and the GM allows or denies it."""

    step: Literal["ask", "allow", "deny"]

    def apply(self, table: Seat) -> None:
        sheet = table.sheet
        if sheet.hand_of_god == "used":
            raise Refusal("The Hand of God comes once in a lifetime.")
        if self.step == "deny":
            sheet.hand_of_god = "unused"
            table.say("goes without the Hand of God")
        elif not pools.permanent(sheet):
            raise Refusal("The Hand of God takes the whole Karma Pool, and none is left to burn.")
        elif self.step == "ask":
            sheet.hand_of_god = "asked"
            table.say("asks the GM for the Hand of God")
        elif not table.is_gm:
            raise Refusal("Only the GM can allow the Hand of God.")
        else:
            pools.burn(sheet, pools.permanent(sheet))
            sheet.hand_of_god, sheet.physical = "used", min(sheet.physical, wounds.TRACK)
            sheet.stable = sheet.physical == wounds.TRACK
            table.say("survives by the Hand of God")
