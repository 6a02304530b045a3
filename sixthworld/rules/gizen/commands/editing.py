"""Changes that no rule guards: typing in a paper sheet, restyling a move, putting a mistake right."""

from typing import Literal

from sixthworld.rules.editing import Edit, Nudge, Shape
from sixthworld.rules.fields import Id
from sixthworld.rules.forms import editable_paths
from sixthworld.rules.game import Command
from sixthworld.rules.gizen import samurai
from sixthworld.rules.gizen.catalogue import catalogue, look_up
from sixthworld.rules.gizen.entries import STATS
from sixthworld.rules.gizen.learning import forget, learn, on_offer
from sixthworld.rules.gizen.sheet import Advance, Seat, Sheet
from sixthworld.rules.things import find, maybe

TYPED: dict[str, Shape] = {
    "moves/#/name": "line",
    "moves/#/style": "prose",
    "moves/#/variant": "value",
    "boons/#/name": "line",
}
STEPPED = (
    *(*STATS, "shadow", "shadow_peak", "shadow_moves_owed", "advancements_owed"),
    *(f"companions/#/{number}" for number in ("boxes", "focus", "vigilance", "honor", "shadow")),
)


class EditSheet(Edit):
    editable = editable_paths(Sheet) | TYPED | {"draft/own_focus": "line"}

    def apply(self, table: Seat) -> None:
        for known in samurai.common_moves():
            if self.path.startswith(f"moves/#{known.id}/") and not maybe(table.sheet.moves, known.id):
                table.sheet.moves.append(known.model_copy())
        super().apply(table)


class NudgeSheet(Nudge):
    editable = dict.fromkeys(STEPPED, "value")


class Belong(Command):
    """The old playbook's or clan's move makes way for the new one's."""

    quiet = True

    what: Literal["playbook", "clan"]
    to: Id

    def apply(self, table: Seat) -> None:
        book, sheet = catalogue(), table.sheet
        shelf = book.playbooks if self.what == "playbook" else book.clans
        origins = {key: origin.move for key, origin in shelf.items()}
        old, new = origins.get(getattr(sheet, self.what)), look_up(origins, self.to)
        if old != new and (known := maybe(samurai.from_list(sheet, self.what), old or "")):
            forget(sheet, known)
        if new in on_offer(sheet, self.what):
            learn(table, book.moves[new])
        setattr(sheet, self.what, self.to)
        table.say(f"changed their {self.what} to {shelf[self.to].name}")


def learnable() -> list[str]:
    return [source for source in catalogue().lists if source not in ("basic", "plain", "augmentation")]


class Learn(Command):
    move: Id

    def apply(self, table: Seat) -> None:
        move = look_up(on_offer(table.sheet, *learnable()), self.move)
        table.say(f"learned {move.name}")
        learn(table, move)


class Forget(Command):
    move: Id

    def apply(self, table: Seat) -> None:
        known = find(samurai.learned(table.sheet), self.move)
        forget(table.sheet, known)
        table.say(f"no longer has {known.title}")


class TickAdvancement(Command):
    """Only the box, and the stat if it names one. A move is learned or forgotten apart."""

    quiet = True

    slot: Id
    on: bool
    stat: Id = ""

    def apply(self, table: Seat) -> None:
        sheet, advancement = table.sheet, look_up(samurai.advancements(table.sheet), self.slot)
        sheet.advances = [each for each in sheet.advances if each.id != self.slot]
        if self.on:
            stat = next((each for each in advancement.raises if each == self.stat), None)
            name = f"+1 {stat.title()}" if stat else advancement.name
            sheet.advances.append(Advance(id=self.slot, name=name, stat=stat))
        table.say(f"{'marked' if self.on else 'cleared'} an advancement: {advancement.name}")
