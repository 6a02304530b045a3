"""Rolling damage, and landing it on threats."""

from sixthworld.rules.fields import Id, Line
from sixthworld.rules.game import Command
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world import damage, rolls
from sixthworld.rules.sixth_world.attempts import Attempt
from sixthworld.rules.sixth_world.commands.rolling import (
    keep,
    own_roll,
)
from sixthworld.rules.sixth_world.deeds import Deed, Playing
from sixthworld.rules.sixth_world.effects import Step
from sixthworld.rules.sixth_world.foes import striking
from sixthworld.rules.sixth_world.intents import Answers
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.sheet import Seat
from sixthworld.rules.sixth_world.steps import play

OFFERS_DAMAGE = Step(do="offer", what="damage")


class Strike(Answers):
    """Damage that follows a roll, or that needs none because the target is helpless."""

    move: Id = "rock-and-roll"
    roll: Id = ""
    foe: Id = ""

    def aim(self, table: Seat, deed: Deed) -> set[str]:
        if not self.foe:
            return set()
        return {"foe", *(f"foe:{tag}" for tag in striking.target(table, deed, self.foe).tags)}

    def blow(self, table: Seat) -> damage.Blow:
        if self.roll:
            rolled, memory = own_roll(table, self.roll)
            if "damage" not in rolls.offers(rolled, memory):
                raise Refusal("That damage has been dealt." if memory.dealt else "That roll deals no damage.")
            tags = rolls.result_tags(rolled, memory) | self.aim(table, memory.deed)
            return damage.Blow(Runner(table), memory.deed, tags, self.ticks)
        attempt = Attempt(Runner(table), self)
        attacks = OFFERS_DAMAGE in attempt.move.outcome("strong").does
        if attempt.obstacle() or not (attacks and attempt.item and attempt.item.damage):
            raise Refusal(attempt.obstacle() or "That deals no damage.")
        deed = rolls.deed_of(attempt)
        return damage.Blow(attempt.runner, deed, self.aim(table, deed), self.ticks)


class Deal(Strike, Command):
    faces: Line = ""

    def apply(self, table: Seat) -> None:
        blow = self.blow(table)
        if self.roll:
            rolled, memory = own_roll(table, self.roll)
            if rolls.owes_a_pick(rolls.menus(table, rolled, memory), memory):
                raise Refusal("Make your pick first: it may change the damage.")
            memory.dealt = True
            keep(table, rolled, memory)
        else:
            move = Runner(table).moves[self.move]
            play(Playing(table, blow.deed), [*move.does, *move.outcome("strong").does])
        rolled, memory = damage.deal(table, blow, self.faces)
        if self.foe:
            memory.struck[self.foe] = None
            striking.land(table, rolled, memory)
        keep(table, rolled, memory)


class Spread(Command):
    """Damage that has been rolled lands on one more threat."""

    roll: Id
    foe: Id

    def apply(self, table: Seat) -> None:
        rolled, memory = own_roll(table, self.roll)
        striking.target(table, memory.deed, self.foe)
        if memory.move or self.foe in memory.struck:
            raise Refusal("That roll has no damage left for it.")
        memory.struck[self.foe] = None
        striking.land(table, rolled, memory)
        keep(table, rolled, memory)
