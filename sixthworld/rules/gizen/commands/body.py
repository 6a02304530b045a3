"""Injuries, rest, gear in hand and passing effects."""

from typing import Literal

from sixthworld.rules.fields import Count, Id, Label, Signed
from sixthworld.rules.game import Command
from sixthworld.rules.gizen import calendar, injuries, standing, steps
from sixthworld.rules.gizen.catalogue import catalogue, look_up
from sixthworld.rules.gizen.entries import Effect, Gift
from sixthworld.rules.gizen.samurai import boxes, free_boxes, marked, next_blow, sources
from sixthworld.rules.gizen.sheet import Blow, Fate, Seat
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.things import find, maybe

DEATH, DODGE = "death", "dodge"


class TakeInjury(Command):
    """Answers a waiting `blow`, or takes one that the GM has only spoken."""

    box: Id
    blow: Id = ""

    def apply(self, table: Seat) -> None:
        sheet = table.sheet
        blow = find(sheet.blows, self.blow) if self.blow else Blow(id="")
        sheet.blows = [each for each in sheet.blows if each is not blow]
        free = free_boxes(sheet, blow)
        if self.box == DEATH and not free:
            standing.meet_fate(table, "dead")
        elif self.box == DODGE and (dodge := next(sources(sheet, "dodge"), None)):
            steps.use_up(table, dodge)
        elif box := maybe(free, self.box):
            injuries.mark_box(table, box)
        else:
            raise Refusal("That box cannot take this Injury. Choose another.")


class Heal(Command):
    box: Id

    def apply(self, table: Seat) -> None:
        injuries.clear_box(table, find(marked(table.sheet), self.box))


class MarkInjuries(Command):
    """The track fills from the mildest box, and empties from the worst."""

    by: Signed

    def apply(self, table: Seat) -> None:
        for _ in range(min(abs(self.by), len(boxes(table.sheet)))):
            if self.by < 0 and (taken := marked(table.sheet)):
                injuries.clear_box(table, taken[-1])
            elif self.by > 0:
                blow = next_blow(table.sheet)
                if not (free := free_boxes(table.sheet, blow)):
                    raise Refusal("No box can take that Injury. Open Injuries to face it.")
                TakeInjury(box=free[0].id, blow=blow.id).apply(table)


class MeetFate(Command):
    fate: Fate = ""

    def apply(self, table: Seat) -> None:
        standing.meet_fate(table, self.fate)


class Recover(Command):
    after: Literal["fight", "rest"]

    def apply(self, table: Seat) -> None:
        calendar.end_fight(table.sheet)
        table.say("rested" if self.after == "rest" else "is out of the fight")
        if self.after == "rest":
            calendar.rest(table)


class Equip(Command):
    quiet = True

    gear: Id
    on: bool = True

    def apply(self, table: Seat) -> None:
        gear = find(table.sheet.gear, self.gear)
        gear.equipped = False
        if self.on:
            for other in table.sheet.gear:
                other.displaced &= other.kind != gear.kind
            steps.equip(table.sheet, gear)
        table.say(f"{'readied' if self.on else 'put away'} their {gear.name}")


class TakeGear(Command):
    ref: Id

    def apply(self, table: Seat) -> None:
        table.say(f"gained {steps.receive(table, look_up(catalogue().gear, self.ref)).name}")


class AddBoon(Command):
    kind: Literal["forward", "ongoing", "hold"] = "forward"
    amount: Signed = 1
    name: Label = ""
    asks: bool = False

    def apply(self, table: Seat) -> None:
        name = self.name or "the GM"
        if self.amount == 0 or (self.kind == "hold" and self.amount < 0):
            raise Refusal("Hold starts at 1, and a bonus cannot be 0.", "amount")
        if self.kind == "hold":
            return steps.grant(table, Gift(kind="hold"), name, self.amount)
        effect = Effect(modify="roll", add=self.amount, ask="It applies here" if self.asks else "")
        steps.grant(table, Gift(kind=self.kind, effects=(effect,)), name)


class SpendHold(Command):
    boon: Id
    option: Count = 0
    target: Id = ""

    def apply(self, table: Seat) -> None:
        boon = find(table.sheet.boons, self.boon)
        choice = dict(enumerate(boon.options)).get(self.option)
        standing.require_in_play(table.sheet)
        boon.count -= 1
        if boon.count <= 0:
            table.sheet.boons.remove(boon)
        table.say(f"spent 1 hold from {boon.name}{f': {choice.text}' if choice else ''}")
        steps.play(table, steps.Deed(name=boon.name, target=self.target), choice.does if choice else ())


class DropBoon(Command):
    boon: Id

    def apply(self, table: Seat) -> None:
        boon = find(table.sheet.boons, self.boon)
        table.sheet.boons.remove(boon)
        table.say(f"no longer has {steps.boon_lead(boon)} from {boon.name}")
