"""Edit mode: changing the sheet without playing it out."""

from sixthworld.rules.editing import Edit, Nudge
from sixthworld.rules.fields import Id, Line, Signed
from sixthworld.rules.game import Command
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world import boons, overrides
from sixthworld.rules.sixth_world.catalogue import catalogue, look_up
from sixthworld.rules.sixth_world.creation.picks import prune
from sixthworld.rules.sixth_world.effects import STATS, StatName
from sixthworld.rules.sixth_world.entries import RATINGS
from sixthworld.rules.sixth_world.kept import book_of, campaign_book, keep
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.sheet import Seat
from sixthworld.rules.things import toggled


class EditSheet(Edit):
    editable = {
        **dict.fromkeys(["notes", "code", "items/#/text", "moves/#/text"], "prose"),
        **dict.fromkeys(["name", "real_name", "look", "items/#/name", "moves/#/name"], "line"),
        **dict.fromkeys(["contacts/#/name", "contacts/#/notes", "bonds/#/text", "ledger/#/note"], "line"),
        **dict.fromkeys(["items/#/damage", "items/#/minutes"], "value"),
    }


class NudgeSheet(Nudge):
    editable = dict.fromkeys(
        [
            *(f"stats/{stat}" for stat in STATS),
            *("karma_earned", "advances", "free_advances", "essence_lost"),
            *(f"contacts/#/{number}" for number in ("away", "favors", "failures")),
            *(f"items/#/{number}" for number in ("ammo", "armor", "essence", "capacity", "size")),
            *(f"items/#/ratings/{rating}" for rating in RATINGS),
        ],
        "value",
    )


def with_article(name: str) -> str:
    return f"an {name}" if name[0] in "AEIOU" else f"a {name}"


class SetArchetype(Command):
    quiet = True
    for_drafts = None

    archetype: Id

    def apply(self, table: Seat) -> None:
        # Choosing it again brings in the GM's changes to a homebrew archetype.
        latest = book_of(table).archetypes | campaign_book(table.homebrew).archetypes
        sheet, old, new = table.sheet, Runner(table).archetype, look_up(latest, self.archetype)
        sheet.archetype = new.id
        keep(table, new)
        book = book_of(table)
        table.say(f"is now {with_article(new.name)}")
        if sheet.draft:
            return prune(book, sheet, old, new)
        kept = [move for move in sheet.moves if move.id not in (*(old.moves if old else ()), *new.moves)]
        sheet.moves = [*(move.model_copy(deep=True) for move in book.moves_named(new.moves)), *kept]
        boons.lapse(table)


class SetMetatype(Command):
    quiet = True
    for_drafts = None

    metatype: Id

    def apply(self, table: Seat) -> None:
        metatype = look_up(catalogue().metatypes, self.metatype)
        table.sheet.metatype = metatype.id
        table.say(f"is now {with_article(metatype.name)}")
        boons.lapse(table)


class ToggleMove(Command):
    move: Id
    on: bool

    def apply(self, table: Seat) -> None:
        sheet = table.sheet
        known = [move for move in sheet.moves if move.id == self.move]
        if self.on and not known:
            move = look_up({move.id: move for move in book_of(table).learnable()}, self.move)
            sheet.moves.append(move.model_copy(deep=True))
            keep(table)
            table.say(f"learned {move.name}")
        elif known and not self.on:
            sheet.moves.remove(known[0])
            table.say(f"no longer has {known[0].name}")


class ToggleInjury(Command):
    injury: Id
    on: bool

    def apply(self, table: Seat) -> None:
        injury = look_up(catalogue().injuries, self.injury)
        table.sheet.injuries = toggled(table.sheet.injuries, injury.id, self.on)
        table.say(f"is {'' if self.on else 'no longer '}{injury.name}")


class ToggleRaised(Command):
    quiet = True

    stat: StatName
    on: bool

    def apply(self, table: Seat) -> None:
        table.sheet.raised = toggled(table.sheet.raised, self.stat, self.on)
        table.say(f"{'has' if self.on else 'has not'} raised {self.stat.title()} with an Advance")


def require_gm(table: Seat) -> None:
    if not table.is_gm:
        raise Refusal("Only a GM can do that.")


class Override(Command):
    number: Id
    value: Signed = 0
    clear: bool = False

    def apply(self, table: Seat) -> None:
        require_gm(table)
        name, _, least = overrides.figure(Runner(table), self.number)
        if self.clear:
            table.sheet.overrides.pop(self.number, None)
        elif least <= self.value <= overrides.MOST:
            table.sheet.overrides[self.number] = self.value
        else:
            raise Refusal(f"Choose a number from {least} to {overrides.MOST}.", "value")
        how = "by the rules again" if self.clear else f"set to {self.value} by the GM"
        table.say(f"has {name} {how}")


class Waive(Command):
    warning: Line

    def apply(self, table: Seat) -> None:
        require_gm(table)
        if self.warning not in table.sheet.waived:
            table.sheet.waived.append(self.warning)
        table.say(f"has a rule waived by the GM: {self.warning}")
