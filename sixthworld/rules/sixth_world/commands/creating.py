"""The commands of guided creation."""

from typing import Literal

from sixthworld.rules import dice
from sixthworld.rules.fields import Id, Label, Line, Name, yen
from sixthworld.rules.game import Command
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world.creation import chance
from sixthworld.rules.sixth_world.creation.build import preview
from sixthworld.rules.sixth_world.creation.checks import problems
from sixthworld.rules.sixth_world.creation.picks import looks, picked, slots, tidy
from sixthworld.rules.sixth_world.entries import Archetype
from sixthworld.rules.sixth_world.kept import book_of, keep
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.sheet import Draft, Item, Seat
from sixthworld.rules.things import maybe, toggled


class Creating(Command):
    quiet = True
    for_drafts = True

    def drafting(self, table: Seat) -> tuple[Archetype, Draft]:
        archetype = Runner(table).archetype
        if archetype is None or table.sheet.draft is None:
            raise Refusal("Choose an archetype first.")
        return archetype, table.sheet.draft


class Choose(Creating):
    """Pick from one of the lists. With a `name`, the pick is a totem of the player's own."""

    slot: Id
    option: Id = ""
    on: bool = True
    name: Label = ""
    text: Line = ""

    def apply(self, table: Seat) -> None:
        archetype, draft = self.drafting(table)
        if self.slot == "totem" and not self.option:
            if not self.name:
                raise Refusal("Name your totem.", "name")
            self.option = table.new_id()
            draft.inventions.append(Item(id=self.option, kind="totem", name=self.name, text=self.text))
        book = book_of(table)
        slot = maybe(slots(book, archetype, draft), self.slot)
        option = next((option for option in slot.options if option.id == self.option), None) if slot else None
        if slot is None or option is None:
            raise Refusal("That is no longer on offer.")
        replaces = self.on and slot.count == 1
        draft.picks[slot.id] = toggled([] if replaces else picked(draft, slot), option.id, self.on)
        tidy(book, archetype, draft)
        keep(table)
        table.say(f"{'picked' if self.on else 'put back'} {option.name}")


class ToggleLook(Creating):
    phrase: Name
    on: bool = True

    def apply(self, table: Seat) -> None:
        archetype, _ = self.drafting(table)
        row = next((row for row in archetype.look.values() if self.phrase in row), (self.phrase,))
        others = [each for each in looks(table.sheet) if each not in row]
        table.sheet.look = ", ".join(toggled(others, self.phrase, self.on))
        table.say("changed their look")


class Suggest(Creating):
    field: Literal["name", "real_name", "stats"]

    def apply(self, table: Seat) -> None:
        chance.SUGGESTIONS[self.field](table)
        table.say(f"took a suggestion for their {self.field.replace('_', ' ')}")


class RollFunds(Creating):
    faces: Line = ""

    def apply(self, table: Seat) -> None:
        archetype, draft = self.drafting(table)
        if draft.funds:
            raise Refusal("Your funds have been rolled.")
        rolled = table.log_roll("Starting funds", dice.parse(f"3d6 x {archetype.funds}"), self.faces)
        draft.funds = sum(rolled.result.dice)
        table.say(f"starts with {yen(rolled.result.total)}")


class FillIn(Creating):
    def apply(self, table: Seat) -> None:
        chance.fill_in(table)
        table.say("had the rest filled in by chance")


class Finish(Creating):
    quiet = False

    def apply(self, table: Seat) -> None:
        self.drafting(table)
        if not table.sheet.name or not table.sheet.metatype:
            raise Refusal("Your runner needs a street name and a metatype.")
        breaches = [problem.text for problem in problems(table) if problem.is_breach]
        table.sheet = preview(table).sheet
        table.sheet.breaches = breaches
        keep(table)
        table.say("is ready to run")
