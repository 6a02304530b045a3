"""Spirits and fetishes."""

from typing import Annotated

from pydantic import Field

from sixthworld.rules.fields import Count, Id
from sixthworld.rules.game import Command
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world import resources, spirits
from sixthworld.rules.sixth_world.creation.build import preview
from sixthworld.rules.sixth_world.creation.picks import slots
from sixthworld.rules.sixth_world.kept import book_of
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.sheet import Item, Seat
from sixthworld.rules.things import find, maybe


class BuildSpirit(spirits.Design, Command):
    for_drafts = None

    def apply(self, table: Seat) -> None:
        spirit, draft = self.spirit(table.new_id()), table.sheet.draft
        if problems := self.problems(Runner(preview(table))):
            raise Refusal(problems[0])
        if draft:
            archetype = Runner(table).archetype
            if archetype is None or maybe(slots(book_of(table), archetype, draft), "spirits") is None:
                raise Refusal("Only an archetype that starts with spirits can build one now.")
            draft.inventions.append(spirit)
            draft.picks["spirits"] = [*draft.picks.get("spirits", []), spirit.id]
        else:
            table.sheet.items.append(spirit)
        table.say(f"learned to conjure {spirit.name}")


class Release(Command):
    """Send a conjured spirit away, or note that somebody else did."""

    item: Id
    forced: bool = False

    def apply(self, table: Seat) -> None:
        spirits.release(table, find(table.sheet.items_of("summon"), self.item), forced=self.forced)


def storable(runner: Runner, fetish: Item) -> list[Item]:
    return [item for item in runner.sheet.items if f"stores-{item.kind}" in fetish.tags]


class Invest(Command):
    """A blank fetish becomes a one-use copy of a spell or a spirit, which holds its Essence."""

    item: Id
    source: Id
    amount: Annotated[Count, Field(ge=1, le=30)] = 1

    def apply(self, table: Seat) -> None:
        sheet = table.sheet
        blank = find(sheet.items, self.item)
        source = find(storable(Runner(table), blank), self.source)
        essence = self.amount if source.kind == "spirit" or source.amount else source.essence
        resources.check_enough(table, "essence", essence)
        fetish = source.model_copy(deep=True)
        fetish.id, fetish.kind, fetish.name = blank.id, "talisman", source.name
        fetish.tags, fetish.amount = (*source.tags, "stored", f"stored-{source.kind}"), ""
        fetish.committed = fetish.services = essence
        sheet.items[sheet.items.index(blank)] = fetish
        table.say(f"stored {source.name} in a fetish, with {essence} Essence")
