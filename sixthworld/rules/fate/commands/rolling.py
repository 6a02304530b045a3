"""Rolls to overcome or to create an advantage, and the later taps on any roll's card."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from sixthworld.rules.fate import cards, exchange, invokes, kit
from sixthworld.rules.fate.scene import is_npc, place
from sixthworld.rules.fate.sheet import LIST_LIMIT, Seat, Sheet
from sixthworld.rules.fate.throws import Throw
from sixthworld.rules.fields import Id, Input, Label, Line, Signed, plural
from sixthworld.rules.game import Command
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.things import maybe

INVOKE_BONUS = 2
Difficulty = Annotated[Signed | None, BeforeValidator(lambda typed: str(typed).strip() or None)]


class Effort(Input):
    """What every roll adds up, for its command and for its drawer."""

    skill: Label = ""
    edge: Id = ""
    stunts: Annotated[list[Id], Field(max_length=LIST_LIMIT)] = []
    modifier: Signed = 0
    faces: Line = ""

    def terms(self, sheet: Sheet, skill: str) -> kit.Terms:
        stunts = [
            (each.name, each.bonus) for each in kit.bonus_stunts(sheet, skill) if each.id in self.stunts
        ]
        other = [("other", self.modifier)] if self.modifier else []
        return [*kit.skill_terms(sheet, skill or "No skill", sheet.edge_for(self.edge)), *stunts, *other]


class Attempt(Effort):
    action: Literal["overcome", "advantage"] = "overcome"
    difficulty: Difficulty = None
    aspect: Label = ""


class Roll(Attempt, Command):
    def apply(self, table: Seat) -> None:
        throw = Throw(action=self.action, terms=self.terms(table.sheet, self.skill), against=self.difficulty)
        label = throw.terms[0][0]
        if self.action == "advantage":
            if not self.aspect:
                raise Refusal("Name the aspect that this would create.", "aspect")
            if self.difficulty is None:
                raise Refusal("An advantage needs a number to beat.", "difficulty")
            throw.aspect, label = self.aspect, f"Create {self.aspect}"
        exchange.write(exchange.log(table, label, throw, self.faces), throw)


class Place(Command):
    """Settles a roll to create an advantage, or takes the boost for overcoming with style."""

    roll: Id

    def apply(self, table: Seat) -> None:
        rolled, throw = exchange.open_roll(table, self.roll)
        overcame = throw.action == "overcome" and throw.has_style
        if not (throw.aspect or overcame) or throw.shifts is None:
            raise Refusal("That roll creates no advantage.")
        if throw.shifts < 0:
            throw.ending = "No advantage comes of it."
        else:
            name, boost = throw.aspect or "Momentum", overcame or throw.shifts == 0
            free = 1 if boost else cards.free_invokes(throw)
            place(table, name, free, boost=boost, for_gm=is_npc(table))
            made = f"{name}, {'a boost' if boost else 'with ' + plural(free, 'free invoke')}"
            throw.ending = f"{cards.verdict(throw)} Created {made}." if overcame else f"Created {made}."
            table.say(f"created {made}")
        exchange.write(rolled, throw)


class Invoke(Command):
    roll: Id
    aspect: Id = ""
    effect: Literal["bonus", "reroll"] = "bonus"
    faces: Line = ""

    def apply(self, table: Seat) -> None:
        rolled, throw = exchange.open_roll(table, self.roll)
        if throw.hit:
            exchange.aimed_at(table, throw)
        if (aspect := maybe(invokes.invocables(table, throw), self.aspect)) is None:
            raise Refusal("Choose an aspect that this roll has not paid for yet.", "aspect")
        if self.effect == "reroll":
            if throw.offer == "taken":
                raise Refusal("These dice have earned a Fate point, so they stand.")
            throw.rerolled.append(throw.faces)
            throw.faces, throw.offer = list(table.throw(throw.expression, self.faces).dice), ""
            rolled.by_hand |= bool(self.faces)
            if throw.fire in kit.EMPTYING_RUN:
                exchange.check_ammo(table, rolled, throw)
        paid = f" for {plural(aspect.cost, 'Fate point')}" if aspect.cost else " for free"
        invokes.use(table, throw, aspect)
        throw.invokes.append((aspect.name, INVOKE_BONUS if self.effect == "bonus" else 0))
        table.say(f"invoked {aspect.name}{paid}")
        exchange.update(table, rolled, throw)


class AnswerOffer(Command):
    """The Fate point for dice that come to −3 or −4."""

    roll: Id
    take: bool = True

    def apply(self, table: Seat) -> None:
        rolled, throw = exchange.own_roll(table, self.roll)
        if not throw.is_offered:
            raise Refusal("That roll has no Fate point on offer.")
        throw.offer = "taken" if self.take else "declined"
        if self.take:
            table.sheet.fate += 1
            table.say("took a Fate point for the bad dice")
        exchange.write(rolled, throw)
