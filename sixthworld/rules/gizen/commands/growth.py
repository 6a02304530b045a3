"""Advancements, Shadow moves, augmentations and the heir."""

from sixthworld.rules.fields import Id, Label, Line, Price, joined
from sixthworld.rules.game import Command
from sixthworld.rules.gizen import duels, samurai
from sixthworld.rules.gizen.catalogue import Advancement, catalogue, look_up
from sixthworld.rules.gizen.creation import pair_id
from sixthworld.rules.gizen.entries import StatName
from sixthworld.rules.gizen.learning import has_yet_to_lend, learn, on_offer
from sixthworld.rules.gizen.rolls import close_latest
from sixthworld.rules.gizen.screens.words import subtitle
from sixthworld.rules.gizen.sheet import LIST_LIMIT, VERSION, Advance, Draft, Seat, Sheet
from sixthworld.rules.gizen.standing import change_credits, meet_fate
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.things import find


def raisable(sheet: Sheet, advancement: Advancement) -> dict[str, StatName]:
    return {stat: stat for stat in advancement.raises if samurai.stat_of(sheet, stat) < samurai.STAT_CAP}


def strike_out(sheet: Sheet, slot: str, name: str) -> None:
    look_up(samurai.unused(sheet), slot, "slot")
    sheet.advances.append(Advance(id=slot, name=name, struck=True))


def why_no_augmentation(sheet: Sheet) -> str:
    if len(samurai.from_list(sheet, "augmentation")) >= samurai.AUGMENTATION_LIMIT:
        return f"A body takes {samurai.AUGMENTATION_LIMIT} augmentations, and you have them all."
    return "" if samurai.unused(sheet) else "You have no unused advancement to strike out for it."


class TakeAdvancement(Command):
    slot: Id
    choice: Id = ""  # a move or a stat

    def apply(self, table: Seat) -> None:
        sheet = table.sheet
        if not sheet.advancements_owed:
            raise Refusal("You have no advancement to take. End a session with 6 Honor, or ask the GM.")
        advancement = look_up(samurai.unused(sheet), self.slot)
        advance = Advance(id=self.slot, name=advancement.name)
        if advancement.learns:
            advance.name = learn(table, look_up(on_offer(sheet, *advancement.learns), self.choice)).name
        elif advancement.raises:
            advance.stat = look_up(raisable(sheet, advancement), self.choice)
            advance.name = f"+1 {advance.stat.title()}"
        elif advancement.perk:
            learn(table, catalogue().moves[advancement.perk])
        sheet.advancements_owed -= 1
        sheet.advances.append(advance)
        table.say(f"advanced: {advance.name}")
        if advancement.retires:
            meet_fate(table, "retired")


class TakeShadowMove(Command):
    move: Id
    slot: Id = ""

    def apply(self, table: Seat) -> None:
        sheet = table.sheet
        if not sheet.shadow_moves_owed:
            raise Refusal("You have no Shadow move to take.")
        known = learn(table, look_up(on_offer(sheet, "shadow"), self.move))
        if samurai.unused(sheet):
            strike_out(sheet, self.slot, known.name)
        sheet.shadow_moves_owed -= 1
        table.say(f"gained a Shadow move: {known.name}")


class Augment(Command):
    move: Id
    slot: Id = ""
    name: Label = ""
    style: Line = ""
    price: Price = 0

    def apply(self, table: Seat) -> None:
        if why := why_no_augmentation(table.sheet):
            raise Refusal(why)
        known = learn(table, look_up(on_offer(table.sheet, "augmentation"), self.move))
        known.name, known.style = self.name or known.name, self.style
        strike_out(table.sheet, self.slot, known.name)
        table.say(f"was fitted with {known.name}")
        change_credits(table, -self.price)


class Borrow(Command):
    """Chooses the move that an augmentation, an asset, a cult or an Oni lends."""

    lender: Id
    move: Id

    def apply(self, table: Seat) -> None:
        lender = find(table.sheet.moves, self.lender)
        if not has_yet_to_lend(table.sheet, lender):
            raise Refusal(f"{lender.title} has no move left to give.")
        known = learn(table, look_up(on_offer(table.sheet, *lender.move.lends), self.move), lender)
        table.say(f"has {known.name} through {lender.title}")


class Succeed(Command):
    """The sheet becomes the heir's draft, so that its owner, notes and history carry on."""

    def apply(self, table: Seat) -> None:
        old = table.sheet
        if old.fate != "dead" or not old.honor:
            raise Refusal("Only a samurai who died with Honor leaves an heir.")
        close_latest(table)
        duels.leave(table, table.id)
        table.sheet = Sheet(
            version=VERSION,
            draft=Draft(heir=True, barred=pair_id(old.focus, old.vigilance)),
            name=old.name,
            family=old.family,
            notes=old.notes,
            honor=old.honor,
            shadow=old.shadow,
            shadow_peak=max(old.shadow_peak, old.shadow),
            shadow_moves_owed=samurai.shadow_moves(old),
            advancements_owed=old.advancements_owed + sum(not each.struck for each in old.advances),
            reckonings=old.reckonings,
            between_sessions=old.between_sessions,
            forebears=[*old.forebears, joined(old.name, subtitle(old))][-LIST_LIMIT:],
        )
        table.say("is succeeded by an heir of the same name")
