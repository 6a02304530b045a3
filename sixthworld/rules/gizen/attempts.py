"""A move that is about to be made: what it rolls, what it costs and what it has to ask."""

from collections.abc import Iterator, Set
from typing import Annotated

from pydantic import Field

from sixthworld.rules import dice
from sixthworld.rules.fields import Id, Input, Label, Signed, joined, signed
from sixthworld.rules.gizen.entries import Move, StatName, Step
from sixthworld.rules.gizen.samurai import Source, move_of, sources, stat_of
from sixthworld.rules.gizen.sheet import Gear, Sheet
from sixthworld.rules.lazy import lazy
from sixthworld.rules.table import Record

NOBODY = "nobody"
STANDING = ("hands", "armor-boxes", "wound-boxes")  # effects that belong to no roll


class Answers(Input):
    move: Id
    stat: StatName | None = None
    ticks: Annotated[list[Id], Field(max_length=200)] = []
    situation: Signed = 0
    target: Id = ""
    amount: Annotated[Signed, Field(ge=1)] = 1


class Part(Record):
    label: Label
    amount: int
    one_use: bool = False


def terms(parts: list[Part]) -> str:
    return joined(*(f"{signed(part.amount)} {part.label}" for part in parts))


def bearing(sheet: Sheet, move: Move, stat: str | None, *kinds: str, band: str = "") -> Iterator[Source]:
    return (source for source in sources(sheet, *kinds) if source.effect.fits(move, stat, band))


class Attempt:
    def __init__(self, sheet: Sheet, answers: Answers) -> None:
        self.sheet, self.answers = sheet, answers
        self.known = move_of(sheet, answers.move)
        self.move = self.known.move
        self.stat = answers.stat if answers.stat in self.move.or_roll else self.move.roll

    @property
    def label(self) -> str:
        when = self.move.or_roll.get(self.stat) if self.stat else ""
        return f"{self.known.title}, {when}" if when else self.known.title

    def worth(self, source: Source) -> int:
        effect = source.effect
        if effect.cap is None or self.stat is None:
            return effect.add
        return min(effect.add, max(0, effect.cap - stat_of(self.sheet, self.stat)))

    @lazy
    def offered(self) -> list[Source]:
        found = bearing(self.sheet, self.move, self.stat, "roll", "d8", "advantage") if self.stat else ()
        return [source for source in found if self.worth(source)]

    @property
    def stowed(self) -> list[Gear]:
        """The weapons that would count, if they were in hand."""
        spare = [
            gear for gear in self.sheet.gear if gear.kind == "weapon" and not (gear.equipped or gear.empty)
        ]
        return [gear for gear in spare if any(effect.fits(self.move, self.stat) for effect in gear.effects)]

    @property
    def questions(self) -> list[Source]:
        return [source for source in self.offered if source.is_asked]

    @lazy
    def counted(self) -> list[Source]:
        return [each for each in self.offered if not each.is_asked or each.holder.id in self.answers.ticks]

    @lazy
    def parts(self) -> list[Part]:
        if self.stat is None:
            return []
        parts = [Part(label=self.stat.title(), amount=stat_of(self.sheet, self.stat))]
        parts += [
            Part(label=source.name, amount=self.worth(source), one_use=source.is_one_use)
            for source in self.counted
            if source.effect.modify == "roll"
        ]
        situation = self.answers.situation
        return parts + ([Part(label="Situation", amount=situation)] if situation else [])

    @lazy
    def expression(self) -> dice.Move:
        kinds = {source.effect.modify for source in self.counted}
        modifier = sum(part.amount for part in self.parts)
        return dice.Move(modifier, d8="d8" in kinds, advantage="advantage" in kinds)

    @property
    def price(self) -> list[Step]:
        """All that happens before the dice."""
        return [*self.known.price, *self.move.does, *(step for each in self.counted for step in each.price)]

    @property
    def helps(self) -> Set[str]:
        return {step.who for step in self.move.steps} & {"target", "ally"}

    @property
    def strikes_at_once(self) -> bool:
        return not self.stat and any(step.do == "injure" for step in self.move.does)

    @property
    def is_made(self) -> bool:
        """Otherwise it applies by itself, and a lent one is paid for on the roll that it changes."""
        on_a_roll = any(effect.modify not in STANDING for effect in self.move.effects)
        return bool(self.stat or self.move.does or self.move.options or (self.known.price and not on_a_roll))
