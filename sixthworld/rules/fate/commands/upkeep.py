"""Marks made by hand: stress, consequences, conditions, Fate points and the state of the kit."""

from typing import Literal

from sixthworld.rules.fate import calendar, invokes, stress
from sixthworld.rules.fate.commands.absorbing import fill, told
from sixthworld.rules.fate.sheet import NO_EDGE, Consequence, Seat, Slot, Stress
from sixthworld.rules.fields import Id, Name, Signed, plural
from sixthworld.rules.game import Command
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.things import find


class Mark(Command):
    track: Stress
    by: Signed
    edge_only: bool = False

    def apply(self, table: Seat) -> None:
        (stress.add_edge_stress if self.edge_only else stress.add_stress)(table.sheet, self.track, self.by)
        table.say(f"{'marked' if self.by > 0 else 'cleared'} {abs(self.by)} {self.track} stress")


class FatePoints(Command):
    by: Signed
    compel: Id = ""  # an aspect, or the slot of a consequence

    def apply(self, table: Seat) -> None:
        if self.by < 0:
            invokes.spend(table, -self.by)
        else:
            table.sheet.fate += self.by
        line = f"{'gained' if self.by > 0 else 'spent'} {plural(abs(self.by), 'Fate point')}"
        if self.compel:
            name = find([*table.sheet.aspects, *stress.real_consequences(table.sheet)], self.compel).name
            line = f"{'accepted' if self.by > 0 else 'refused'} a compel on {name} and {line}"
        table.say(line)


class BringIn(Command):
    aspect: Id
    child: Id

    def apply(self, table: Seat) -> None:
        aspect = find(table.sheet.aspects, self.aspect)
        child = find(aspect.children, self.child)
        invokes.spend(table, cost := invokes.entry_cost(aspect, child.id))
        aspect.live = child.id
        table.say(f"brought {child.name} into play{' for a Fate point' * cost}")


class UseEdge(Command):
    quiet = True

    edge: Id = NO_EDGE

    def apply(self, table: Seat) -> None:
        table.sheet.edge = self.edge
        name = "no Edge" if self.edge == NO_EDGE else find(table.sheet.edges, self.edge).name
        table.say(f"rolls with {name}")


class Suffer(Command):
    slot: Slot
    name: Name
    kind: Literal[Stress, "social"] = "physical"

    def apply(self, table: Seat) -> None:
        if any(each.id == self.slot for each in stress.real_consequences(table.sheet)):
            raise Refusal("That slot is filled already.")
        consequence = Consequence(id=self.slot, name=self.name, kind=self.kind, free=True, fresh=True)
        fill(table, consequence)
        table.say(f"took {told(consequence)}")


class Recover(Command):
    slot: Slot
    treated: bool = False  # rather than cleared at once

    def apply(self, table: Seat) -> None:
        consequence = find(table.sheet.consequences, self.slot)
        if self.treated:
            consequence.healing = calendar.ENDS_TO_HEAL
        else:
            table.sheet.consequences.remove(consequence)
        table.say(f"{'was treated for' if self.treated else 'recovered from'} {consequence.name}")


class Disturb(Command):
    pay: bool = False

    def apply(self, table: Seat) -> None:
        if not stress.has_virtual(table.sheet):
            raise Refusal("There is no virtual stress to wipe.")
        invokes.spend(table, int(self.pay))
        stress.wipe_virtual(table.sheet)
        table.say(f"{'spent a Fate point and ' * self.pay}escaped the setup: the virtual stress is gone")


class SetCondition(Command):
    condition: Id
    marked: bool

    def apply(self, table: Seat) -> None:
        condition = find(table.sheet.conditions, self.condition)
        condition.marked = self.marked
        table.say(f"{'marked' if self.marked else 'cleared'} {condition.name}")


class SetStanding(Command):
    out: Literal["", "taken out", "dead"] = ""

    def apply(self, table: Seat) -> None:
        table.sheet.out = self.out
        table.say(f"is {self.out or 'back in the action'}")


class Reload(Command):
    weapon: Id

    def apply(self, table: Seat) -> None:
        weapon = find(table.sheet.weapons, self.weapon)
        weapon.reload()
        table.say(f"reloaded {weapon.name}")


class Wear(Command):
    armor: Id
    stowed: bool

    def apply(self, table: Seat) -> None:
        piece = find(table.sheet.armor, self.armor)
        piece.stowed = self.stowed
        table.say(f"{'is without' if self.stowed else 'is protected by'} {piece.name}")


class Rest(Command):
    """For a sheet that is away from the GM's clock."""

    span: Literal["scene", "session", "story arc"]

    def apply(self, table: Seat) -> None:
        table.say(f"ended their {self.span}")
        if self.span == "story arc":
            calendar.break_through(table)
        else:
            calendar.pass_time(table, self.span)
