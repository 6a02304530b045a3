"""A Fate roll: four dice and a skill, with red dice that add stress and blue dice that absorb it."""

from collections import Counter
from dataclasses import dataclass
from itertools import product
from typing import ClassVar, Literal, Self

from sixthworld.rules.dice import counting, limits, outcomes
from sixthworld.rules.dice.counting import Ways
from sixthworld.rules.dice.errors import DiceError
from sixthworld.rules.dice.faces import FATE, Faces, draw
from sixthworld.rules.dice.results import Die, Group, Odds, Result
from sixthworld.rules.dice.tokens import Tokens

DICE = 4
DICE_PER_SHIFT = 3
EARNS_FATE_POINT = -3

Colour = Literal["", "red", "blue"]
COLOURS: tuple[Colour, ...] = ("red", "blue")


def _stress(shifts: int, added: int, absorbed: int) -> int:
    return max(0, shifts + added - absorbed) if shifts > 0 else 0


@dataclass(frozen=True)
class Side:
    skill: int
    colour: Colour = ""
    rating: int = 0

    @classmethod
    def parse(cls, tokens: Tokens) -> Self:
        skill = tokens.modifier()
        for colour in COLOURS:
            if tokens.take(colour):
                rating = tokens.number(limits.RATING)
                return cls(skill, colour if rating else "", rating)
        return cls(skill)

    def __str__(self) -> str:
        return f"{self.skill:+} {self.colour} {self.rating}" if self.colour else f"{self.skill:+}"

    @property
    def automatic(self) -> int:
        """Shifts traded for dice, until no more are coloured than are thrown."""
        return len(range(DICE, self.rating, DICE_PER_SHIFT))

    @property
    def coloured(self) -> int:
        return self.rating - DICE_PER_SHIFT * self.automatic

    def effect(self, dice: tuple[int, ...]) -> int:
        """The stress that red dice add, or that blue dice absorb."""
        return self.automatic + dice[: self.coloured].count(1 if self.colour == "red" else -1)

    def draw(self, dice: tuple[int, ...]) -> tuple[Die, ...]:
        return tuple(
            draw(FATE, face, self.colour if at < self.coloured else "") for at, face in enumerate(dice)
        )

    def ways(self) -> Counter[tuple[int, int]]:
        """The ways to reach each pair of total and effect."""
        plain = counting.summed(DICE - self.coloured, FATE)
        ways: Counter[tuple[int, int]] = Counter()
        for coloured in product(FATE, repeat=self.coloured):
            total, effect = self.skill + sum(coloured), self.effect(coloured)
            for rest, count in plain.items():
                ways[total + rest, effect] += count
        return ways


@dataclass(frozen=True)
class Fate:
    kind: ClassVar[str] = "fate"

    side: Side
    opponent: Side | None = None

    @classmethod
    def parse(cls, tokens: Tokens) -> Self:
        start, side = tokens.position, Side.parse(tokens)
        if not tokens.at("vs"):
            return cls(side)
        if side.colour == "blue":
            raise DiceError(f"{tokens.since(start)} is a defence: blue dice go after “vs”.", start)
        tokens.take("vs")
        if not (tokens.at("+", "-") or tokens.at_number()):
            raise tokens.expected("the opposing skill")
        start, opponent = tokens.position, Side.parse(tokens)
        if opponent.colour == "red":
            raise DiceError(f"{tokens.since(start)} is an attack: red dice go before “vs”.", start)
        return cls(side, opponent)

    def __str__(self) -> str:
        return f"fate {self.side} vs {self.opponent}" if self.opponent else f"fate {self.side}"

    def resolve(self, faces: Faces) -> Result:
        dice = faces.throw(DICE, FATE)
        total, effect, drawn = self.side.skill + sum(dice), self.side.effect(dice), self.side.draw(dice)
        if self.opponent is None:
            remark = {"": "", "red": f"+{effect} stress on a hit", "blue": f"absorbs {effect} stress"}
            detail = _detail(remark[self.side.colour], dice)
            return Result(faces.thrown, total, groups=(Group("", drawn),), detail=detail)
        other = faces.throw(DICE, FATE)
        shifts = total - self.opponent.skill - sum(other)
        stress = _stress(shifts, effect, self.opponent.effect(other))
        return Result(
            dice=faces.thrown,
            total=shifts,
            outcome=outcomes.against_opponent(shifts),
            groups=outcomes.both_sides(drawn, self.opponent.draw(other)),
            detail=_detail(f"{stress} stress" if shifts > 0 else "", dice),
            stress=stress,
        )

    def odds(self) -> Odds:
        if self.opponent is None:
            return Odds(counting.chances(counting.summed(DICE, FATE), self.side.skill))
        shifts: Ways = {}
        stress: Ways = {}
        defences = self.opponent.ways().items()
        for (attack, added), attack_ways in self.side.ways().items():
            for (defence, absorbed), defence_ways in defences:
                net, ways = attack - defence, attack_ways * defence_ways
                dealt = _stress(net, added, absorbed)
                shifts[net] = shifts.get(net, 0) + ways
                stress[dealt] = stress.get(dealt, 0) + ways
        return Odds(
            counting.chances(shifts), outcomes.opposed_chances(shifts), stress=counting.chances(stress)
        )


def _detail(remark: str, dice: tuple[int, ...]) -> str:
    fate_point = "earns a Fate point" if sum(dice) <= EARNS_FATE_POINT else ""
    return "; ".join(filter(None, (remark, fate_point)))
