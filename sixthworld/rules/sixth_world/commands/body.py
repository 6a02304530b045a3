"""Marking boxes, taking hits, and what follows from them."""

from typing import Literal

from sixthworld.rules import dice
from sixthworld.rules.fields import Count, Id, Input, Line, Signed, validate
from sixthworld.rules.game import Command
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world import hits, resources, wear, wounds
from sixthworld.rules.sixth_world.catalogue import catalogue, look_up
from sixthworld.rules.sixth_world.effects import Resource
from sixthworld.rules.sixth_world.entries import Damage
from sixthworld.rules.sixth_world.equipment import toughness
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.sheet import Active, Condition, Item, Seat
from sixthworld.rules.sixth_world.steps import take_damage
from sixthworld.rules.things import find


class Mark(Command):
    """A tap on a track or a stepper. `on` names the item or the boon that the track belongs to."""

    what: Literal[Resource, "wounds", "lethal", "stun", "harm"]
    by: Signed
    on: Id = ""

    def apply(self, table: Seat) -> None:
        holders: list[Item | Active] = [*table.sheet.items, *table.sheet.actives]
        holder = find(holders, self.on) if self.on else None
        if not self.by:
            raise Refusal("Choose an amount other than 0.", "by")
        if self.what == "wounds" or self.what == "lethal" or self.what == "stun":
            self.mark_wounds(table)
        elif self.what == "harm":
            self.mark_harm(table, holder)
        elif not wear.change(table, self.what, self.by, holder):
            name = resources.NAMES[self.what]
            raise Refusal(
                f"There is no room for more {name}." if self.by > 0 else f"There is no more {name}."
            )

    def mark_harm(self, table: Seat, item: resources.Holder) -> None:
        if not isinstance(item, Item) or not toughness(item):
            raise Refusal("That has no track to mark.")
        if self.by > 0:
            table.say(f"had {item.name} take {self.by}")
            wear.batter(table, item, self.by)
        elif mended := resources.adjust(table, "system", -self.by, item):
            table.say(f"had {item.name} get back {mended}")
        else:
            raise Refusal(f"{item.name} is unharmed.")

    def mark_wounds(self, table: Seat) -> None:
        sheet = table.sheet
        if self.by > 0:
            return take_damage(table, self.by, stun=self.what == "stun")
        marked = {"stun": sheet.stun, "lethal": sheet.lethal}.get(self.what, sheet.wounds)
        if not marked:
            raise Refusal("There is nothing to heal.")
        # The last boxes of the track are the stun ones, so those are what a tap rubs out.
        healed = wounds.heal(table, min(-self.by, marked), stun_first=self.what != "lethal")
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
        total = table.throw(expression).total
        if robust:
            total = min(total, table.throw(expression).total)
        table.say(
            f"was hit for {expression}, the worse of two rolls" if robust else f"was hit for {expression}"
        )
        return max(0, min(total, resources.PLENTY))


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
            sheet.injury_owed, sheet.fresh_injury = False, injury.id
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
            wounds.stand(table)
            return table.say("skipped a Gut Check")
        prompt = find(sheet.prompts, self.prompt)
        sheet.prompts.remove(prompt)
        if self.xp and prompt.what == "xp" and resources.adjust(table, "xp", 1):
            table.say("went along with it and marked XP")
