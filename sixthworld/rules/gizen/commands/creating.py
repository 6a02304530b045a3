"""The commands of guided creation."""

from typing import Literal

from sixthworld.rules.fields import Id
from sixthworld.rules.game import Command
from sixthworld.rules.gizen import creation
from sixthworld.rules.gizen.catalogue import look_up
from sixthworld.rules.gizen.sheet import Draft, Seat
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.things import toggled

ESSENTIALS = ("name", "playbook", "clan", "stats")


def draft_of(table: Seat) -> Draft:
    assert table.sheet.draft
    return table.sheet.draft


class Creating(Command):
    quiet = True
    for_drafts = True


class Choose(Creating):
    """One pick too many replaces the oldest."""

    slot: Id
    option: Id
    on: bool = True

    def apply(self, table: Seat) -> None:
        draft = draft_of(table)
        slot = look_up({slot.id: slot for slot in creation.slots(draft)}, self.slot)
        topic = look_up(slot.options, self.option)
        draft.picks[slot.id] = tuple(toggled(draft.picks.get(slot.id, ()), self.option, self.on))
        creation.tidy(draft)
        table.say(f"{'picked' if self.on else 'put back'} {topic.name}")


class Suggest(Creating):
    field: Literal["name", "family", "giri", "ninjo"]

    def apply(self, table: Seat) -> None:
        creation.suggest(table, self.field)
        table.say(f"took a suggestion for their {self.field}")


class FillIn(Creating):
    def apply(self, table: Seat) -> None:
        creation.fill_in(table, draft_of(table))
        table.say("had the rest filled in by chance")


class Finish(Creating):
    quiet = False

    def apply(self, table: Seat) -> None:
        found = creation.problems(table.sheet, draft_of(table))
        if missing := [found[each] for each in ESSENTIALS if each in found]:
            raise Refusal(" ".join(missing))
        creation.build(table, draft_of(table))
        table.say("enters the clan’s service")
