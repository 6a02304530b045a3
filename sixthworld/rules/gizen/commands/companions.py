"""What a companion's card does, from its owner's sheet or from the GM screen."""

from typing import Any

from sixthworld.rules.fields import Id, Input, Signed
from sixthworld.rules.game import Command
from sixthworld.rules.gizen import companions
from sixthworld.rules.gizen.commands.rolling import victim
from sixthworld.rules.gizen.injuries import injure
from sixthworld.rules.gizen.sheet import Blow, Companion, Seat
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.table import Table
from sixthworld.rules.things import find


class Which(Input):
    companion: Id
    owner: Id = ""  # for the GM to say

    def found(self, table: Table[Any]) -> tuple[Seat, Companion]:
        owner = table.seat(self.owner) if table.chair == "scene" else table
        if owner.chair != "character":
            raise Refusal("Say whose companion it is.", "owner")
        return owner, find(owner.sheet.companions, self.companion)


class MarkCompanion(Which, Command):
    by: Signed

    def apply(self, table: Table[Any]) -> None:
        companions.hurt(*self.found(table), self.by)


class CompanionAttack(Which, Command):
    """Like any NPC it never rolls: the GM says whom it Injures, and that may be its owner."""

    target: Id

    def apply(self, table: Table[Any]) -> None:
        _, companion = self.found(table)
        if not companion.in_play:
            raise Refusal(f"{companion.name} is slain.")
        injure(victim(table, self.target), Blow(id="", name=companion.name))
