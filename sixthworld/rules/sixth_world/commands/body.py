"""Marking boxes, taking hits, and what follows from them."""

from typing import Literal

from sixthworld.rules import dice
from sixthworld.rules.fields import Count, Id, Input, Line, Signed, validate
from sixthworld.rules.game import Command
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world import hits, resources, spirits, wounds
from sixthworld.rules.sixth_world.catalogue import catalogue, look_up
from sixthworld.rules.sixth_world.effects import Resource
from sixthworld.rules.sixth_world.entries import Damage
from sixthworld.rules.sixth_world.runner import Runner, Seat
from sixthworld.rules.sixth_world.sheet import Active, Condition, Item, find
from sixthworld.rules.sixth_world.steps import suffer


class Mark(Command):
    """A tap on a track or a stepper. `on` names the item or the boon that the track belongs to."""

    what: Resource | Literal["wounds", "lethal", "stun", "harm"]
    by: Signed
    on: Id = ""

    def apply(self, table: Seat) -> None:
        holders: list[Item | Active] = [*table.sheet.items, *table.sheet.actives]
        holder = find(holders, self.on) if self.on else None
        if self.what == "wounds" or self.what == "lethal" or self.what == "stun":
            return self.mark_wounds(table)
        if self.what == "harm" and isinstance(holder, Item) and self.by > 0:
            table.say(f"had {holder.name} take {self.by}")
            return hits.batter(table, holder, self.by)
        what: Resource = "system" if self.what == "harm" else self.what
        by = -self.by if self.what == "harm" else self.by
        if not (change := resources.adjust(table, what, by, holder)):
            raise Refusal(f"There is no {'room for more' if by > 0 else 'more'} {resources.NAMES[what]}.")
        table.say(resources.describe(what, change, holder))
        if isinstance(holder, Item) and holder.kind == "summon" and not holder.services:
            spirits.release(table, holder)

    def mark_wounds(self, table: Seat) -> None:
        sheet, stun = table.sheet, self.what == "stun"
        if self.by > 0:
            table.say(f"took {self.by} {'stun' if stun else 'damage'}")
            return suffer(table, *((0, self.by) if stun else (self.by, 0)))
        most = {"stun": sheet.stun, "lethal": sheet.lethal}.get(self.what, sheet.wounds)
        # The last boxes of the track are the stun ones, so those are what a tap rubs out.
        healed = wounds.heal(table, min(-self.by, most), stun_first=self.what != "lethal")
        if sheet.wounds < min(wounds.MAJOR_TRAUMA, Runner(table).boxes.value):
            sheet.gut_check = ""
        table.say(f"healed {healed}")


class Size(Input):
    attack: Count


class Dice(Input):
    attack: Damage


class TakeHit(hits.Hit, Command):
    damage: Count | None = None
    attack: Line = ""  # a number or dice, for a hit that the keypad lacks

    def apply(self, table: Seat) -> None:
        impact = hits.Impact(Runner(table), self)
        hits.take(table, impact, self.damage if self.damage is not None else self.size(table, impact))

    def size(self, table: Seat, impact: hits.Impact) -> int:
        if "d" not in self.attack.lower():
            return validate(Size, {"attack": self.attack}).attack
        expression = dice.parse(validate(Dice, {"attack": self.attack}).attack)
        robust = impact.item is not None and "robust" in impact.item.tags and "weakness" not in self.traits
        total = max(0, min(table.throw(expression).total for _ in range(1 + robust)))
        table.say(f"was hit for {expression}{', the worse of two rolls' * robust}")
        return min(total, 999)


class TakeInjury(Command):
    """The price of having been Bleeding Out, or of shrugging it off."""

    injury: Id

    def apply(self, table: Seat) -> None:
        sheet, injury = table.sheet, look_up(catalogue().injuries, self.injury)
        if injury.id in sheet.injuries:
            raise Refusal(f"You are {injury.name} already. Pick another.")
        if not sheet.injury_owed and not wounds.can_shrug_off(Runner(table)):
            raise Refusal("No chronic injury is owed. Add one in Edit.")
        table.say(f"has a chronic injury: {injury.name}")
        sheet.injuries.append(injury.id)
        if sheet.injury_owed:
            sheet.injury_owed = False
        else:
            wounds.forget_excess(table)
            wounds.become(table, "")


class SetCondition(Command):
    """For what the fiction decides: an NPC's first aid, an anti-ship missile."""

    condition: Condition

    def apply(self, table: Seat) -> None:
        if self.condition == "stable" and table.sheet.condition in wounds.DYING:
            wounds.stabilize(table)
        else:
            wounds.become(table, self.condition)


class Dismiss(Command):
    """Put a reminder away, taking the XP if it offers some and the player says so."""

    prompt: Id
    xp: bool = False

    def apply(self, table: Seat) -> None:
        sheet = table.sheet
        if self.prompt == "gut-check":
            sheet.gut_check = ""
            return table.say("skipped a Gut Check")
        prompt = find(sheet.prompts, self.prompt)
        sheet.prompts.remove(prompt)
        if self.xp and prompt.what == "xp" and resources.adjust(table, "xp", 1):
            table.say("went along with it and marked XP")
