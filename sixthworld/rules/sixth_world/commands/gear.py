"""Looking after what a runner owns."""

from sixthworld.rules.fields import Id, Price
from sixthworld.rules.game import Command
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world import boons, programs
from sixthworld.rules.sixth_world.catalogue import catalogue, look_up
from sixthworld.rules.sixth_world.commands.shopping import charge
from sixthworld.rules.sixth_world.equipment import MACHINES, essence_paid
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.sheet import Seat
from sixthworld.rules.things import find, toggled

STOWING = {
    "armor": ("put on", "took off"),
    "program": ("loaded", "unloaded"),
    "deck": ("switched to", "put away"),
}


class Stow(Command):
    item: Id
    stowed: bool

    def apply(self, table: Seat) -> None:
        item = find(table.sheet.items, self.item)
        if item.kind not in STOWING:
            raise Refusal("Only armor, decks and programs are put away.")
        loading = item.kind == "program" and item.stowed and not self.stowed
        if loading and (reason := programs.cannot_load(Runner(table), item)):
            raise Refusal(reason)
        if item.kind == "deck" and not self.stowed:
            for deck in table.sheet.items_of("deck"):
                deck.stowed = True
        item.stowed = self.stowed
        using, stowing = STOWING[item.kind]
        table.say(f"{stowing if self.stowed else using} {item.name}")
        programs.unload_excess(table)
        boons.lapse(table)


class Reload(Command):
    item: Id

    def apply(self, table: Seat) -> None:
        weapon = find(table.sheet.items, self.item)
        if not weapon.ammo:
            raise Refusal(f"{weapon.name} takes no ammo.")
        weapon.fired = 0
        table.say(f"reloaded {weapon.name}")


class Repair(Command):
    """In downtime, at whatever price the GM names."""

    item: Id
    price: Price = 0

    def apply(self, table: Seat) -> None:
        item = find(table.sheet.items_of("deck", *MACHINES), self.item)
        if not item.harm and not item.fuel_used:
            raise Refusal(f"{item.name} needs no work.")
        item.harm = item.fuel_used = 0
        table.say(f"had {item.name} seen to")
        charge(table, self.price, f"Upkeep: {item.name}")


class Discard(Command):
    """As if it had never been theirs: an implant's Essence comes back."""

    item: Id

    def apply(self, table: Seat) -> None:
        item = find(table.sheet.items, self.item)
        boons.discard(table, item)
        table.say(f"no longer has {item.name}")
        programs.unload_excess(table)


class Extract(Command):
    """Surgery takes an implant out, and refunds nothing."""

    item: Id

    def apply(self, table: Seat) -> None:
        implant = find(table.sheet.items_of("implant"), self.item)
        table.sheet.essence_lost += 0 if implant.stowed else essence_paid(implant)
        boons.discard(table, implant)
        table.say(f"had {implant.name} taken out")


class TagItem(Command):
    quiet = True

    item: Id
    tag: Id
    on: bool

    def apply(self, table: Seat) -> None:
        item, tag = find(table.sheet.items, self.item), look_up(catalogue().tags, self.tag)
        item.tags = tuple(toggled(item.tags, tag.id, self.on))
        table.say(f"gave {tag.name} to {item.name}" if self.on else f"took {tag.name} from {item.name}")
