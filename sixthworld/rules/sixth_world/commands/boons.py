"""Adding and ending effects by hand."""

from typing import Annotated, Literal

from pydantic import Field

from sixthworld.rules.fields import Count, Id, Label, Signed, signed
from sixthworld.rules.game import Command
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world import boons
from sixthworld.rules.sixth_world.catalogue import catalogue, look_up
from sixthworld.rules.sixth_world.deeds import Deed, Playing
from sixthworld.rules.sixth_world.effects import Boon, Effect, Until, holds
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.sheet import Seat
from sixthworld.rules.sixth_world.steps import play
from sixthworld.rules.things import find

Sort = Literal["forward", "ongoing", "hold", "boosted", "glitched", "damage", "armor"]


class AddEffect(Command):
    sort: Sort = "forward"
    amount: Signed = 1
    name: Label = ""
    scope: Id = ""  # a move's id
    lasts: Literal["", "roll", "scene", "minutes", "rest", "removed"] = ""
    minutes: Annotated[Count, Field(ge=1)] = 60

    def apply(self, table: Seat) -> None:
        is_clamp = self.sort in ("boosted", "glitched")
        if (self.sort == "hold" and self.amount < 1) or not (self.amount or is_clamp):
            raise Refusal("Choose an amount other than 0; hold needs 1 or more.", "amount")
        boon = Boon(effects=(self.effect(Runner(table)),), until=self.until)
        if boon.until == "minutes":
            boon.minutes = self.minutes
        active = boons.grant(table, boon, self.name or "By hand", table.new_id())
        if self.sort == "hold":
            active.hold = self.amount
        what = self.sort if is_clamp else f"{signed(self.amount)} {self.sort}"
        table.say(f"gained {what} ({self.name})" if self.name else f"gained {what}")

    @property
    def until(self) -> Until:
        usual: Until = "removed" if self.sort in ("ongoing", "hold", "armor") else "roll"
        if self.sort in ("forward", "hold") or self.lasts == "roll":
            return usual
        return self.lasts or usual

    def effect(self, runner: Runner) -> Effect:
        moves = (look_up(runner.book.moves | runner.moves, self.scope, "scope").id,) if self.scope else ()
        scoped = Effect(moves=moves)
        match self.sort:
            case "boosted" | "glitched":
                scoped.grant = self.sort
            case "hold":
                scoped.modify, scoped.add, scoped.after, scoped.cost = "roll", 1, True, "hold"
            case "damage" | "armor":
                return Effect(modify=self.sort, add=self.amount)
            case _:
                scoped.modify, scoped.add = "roll", self.amount
        return scoped


class EndEffect(Command):
    active: Id

    def apply(self, table: Seat) -> None:
        active = find(table.sheet.actives, self.active)
        table.say(f"ended {active.name}")
        boons.end(table, active)


class Switch(Command):
    state: Id
    on: bool = True

    def apply(self, table: Seat) -> None:
        state = look_up(catalogue().states, self.state)
        if not self.on:
            boons.end_keyed(table, state.id)
            return table.say(f"ended {state.name}")
        if not holds(state.needs, Runner(table).tags):
            raise Refusal(f"{state.name} is not open to this runner.")
        if state.boon:
            boons.grant(table, state.boon, state.name, state.id)
            table.say(state.said)
        play(Playing(table, Deed(key=state.id, name=state.name)), state.does)
