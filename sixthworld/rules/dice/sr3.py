"""A Shadowrun 3 test: sixes roll again and add, in a targeted, opposed or open test."""

from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar, Self

from sixthworld.rules.dice import counting, limits, outcomes
from sixthworld.rules.dice.counting import Ways
from sixthworld.rules.dice.faces import D6, Faces, draw
from sixthworld.rules.dice.results import Die, Group, Mark, Odds, Result
from sixthworld.rules.dice.terms import Term
from sixthworld.rules.dice.text import counted, signed, spaced
from sixthworld.rules.dice.tokens import Tokens

LOWEST_TARGET = 2
# An open test has no highest result, so its odds count five sixes in a row, and beyond, as one.
OPEN_CUT_OFF = 31


def _throw(count: int, faces: Faces) -> tuple[int, ...]:
    values = list(faces.throw(count, D6))
    while sixes := [at for at, value in enumerate(values) if value % 6 == 0]:
        for at in sixes:
            values[at] += faces.throw_again(D6)
    return tuple(values)


def _reach(value: int) -> Fraction:
    """The chance that one die comes to `value` or more: so many sixes, then a face that is high enough."""
    sixes, too_low = divmod(value - 1, 6)
    return Fraction(6 - too_low, 6 ** (sixes + 1))


def _flags(values: tuple[int, ...]) -> tuple[str, ...]:
    return ("botch",) if set(values) == {1} else ()


def _flag_chances(count: int) -> dict[str, Fraction]:
    return {"botch": Fraction(1 if count else 0, 6**count)}


@dataclass(frozen=True)
class Pool:
    count: int
    target: int

    @classmethod
    def parse(cls, tokens: Tokens, count: int, meaning: str) -> Self:
        if not tokens.take("tn"):
            raise tokens.expected(meaning)
        return cls(count, max(LOWEST_TARGET, tokens.number(limits.TARGET)))

    def __str__(self) -> str:
        return f"{self.count} tn {self.target}"

    def score(self, values: tuple[int, ...]) -> tuple[int, tuple[Die, ...]]:
        dice = tuple(draw(D6, value, self._mark(value)) for value in values)
        return sum(die.mark == "hit" for die in dice), dice

    def ways(self) -> Ways:
        hitting, every = _reach(self.target).as_integer_ratio()
        return counting.hits(self.count, hitting, every - hitting)

    def _mark(self, value: int) -> Mark:
        if value == 1:
            return "one"
        return "hit" if value >= self.target else ""


@dataclass(frozen=True)
class Sr3:
    kind: ClassVar[str] = "sr3"

    pool: Pool
    opponent: Pool | None = None

    @classmethod
    def parse(cls, tokens: Tokens) -> "Self | Sr3Open":
        position = tokens.position
        count = tokens.number(limits.POOL)
        if tokens.take("open"):
            # The sign is required: a bare 2 could as well be meant as a penalty.
            modifier = tokens.modifier() if tokens.at("+", "-") else 0
            return Sr3Open(limits.COUNT.check(count, position), modifier)
        pool = Pool.parse(tokens, count, "“tn” and a target number, or “open”")
        if not tokens.take("vs"):
            return cls(pool)
        return cls(pool, Pool.parse(tokens, tokens.number(limits.POOL), "“tn” and a target number"))

    def __str__(self) -> str:
        return f"sr3 {self.pool} vs {self.opponent}" if self.opponent else f"sr3 {self.pool}"

    def resolve(self, faces: Faces) -> Result:
        values = _throw(self.pool.count, faces)
        successes, dice = self.pool.score(values)
        detail = counted(successes, "success", "successes")
        if self.opponent is None:
            outcome = outcomes.against_threshold(successes, 1)
            return Result(faces.thrown, successes, outcome, _flags(values), (Group("", dice),), detail)
        other_values = _throw(self.opponent.count, faces)
        other_successes, other_dice = self.opponent.score(other_values)
        net = successes - other_successes
        detail += f" against {other_successes}" + ("; opposing botch" if _flags(other_values) else "")
        groups = outcomes.both_sides(dice, other_dice)
        return Result(faces.thrown, net, outcomes.against_opponent(net), _flags(values), groups, detail)

    def odds(self) -> Odds:
        successes, flags = self.pool.ways(), _flag_chances(self.pool.count)
        if self.opponent is None:
            return Odds(counting.chances(successes), outcomes.threshold_chances(successes, 1), flags)
        net = counting.minus(successes, self.opponent.ways())
        return Odds(counting.chances(net), outcomes.opposed_chances(net), flags)


@dataclass(frozen=True)
class Sr3Open:
    kind: ClassVar[str] = "sr3"

    count: int
    modifier: int = 0

    def __str__(self) -> str:
        return spaced(f"sr3 {self.count} open", signed(self.modifier))

    def resolve(self, faces: Faces) -> Result:
        values = _throw(self.count, faces)
        best, dice = Term(self.count, D6, keep=1).score(values)
        return Result(
            dice=faces.thrown,
            total=best + self.modifier,
            flags=_flags(values),
            groups=(Group("", dice),),
            detail=f"highest die {best}" if self.modifier else "",
        )

    def odds(self) -> Odds:
        every = _reach(OPEN_CUT_OFF).denominator
        ways, all_lower = {}, 0
        for best in range(1, OPEN_CUT_OFF):
            beating, out_of = _reach(best + 1).as_integer_ratio()
            none_higher = (every - beating * every // out_of) ** self.count
            ways[best], all_lower = none_higher - all_lower, none_higher
        ways[OPEN_CUT_OFF] = every**self.count - all_lower
        last = OPEN_CUT_OFF + self.modifier
        return Odds(
            totals=counting.chances(ways, self.modifier),
            flags=_flag_chances(self.count),
            note=f"Sixes can roll again without end, so {last} stands for {last} or more.",
        )
