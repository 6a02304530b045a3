"""A Shadowrun 4 test: a pool that hits on fives and sixes, against a threshold or another pool."""

from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar, Self

from sixthworld.rules.dice import counting, limits, outcomes
from sixthworld.rules.dice.counting import Ways
from sixthworld.rules.dice.faces import D6, Faces, draw
from sixthworld.rules.dice.results import Die, Group, Mark, Odds, Result
from sixthworld.rules.dice.text import counted
from sixthworld.rules.dice.tokens import Tokens

MARKS: dict[int, Mark] = {1: "one", 5: "hit", 6: "hit"}


def _glitches(ones: int, pool: int) -> bool:
    return ones > 0 and ones * 2 >= pool


@dataclass(frozen=True)
class Throw:
    faces: tuple[int, ...]

    @property
    def dice(self) -> tuple[Die, ...]:
        return tuple(draw(D6, face, MARKS.get(face, "")) for face in self.faces)

    @property
    def hits(self) -> int:
        return sum(MARKS.get(face) == "hit" for face in self.faces)

    @property
    def flags(self) -> tuple[str, ...]:
        if not _glitches(self.faces.count(1), len(self.faces)):
            return ()
        return ("glitch",) if self.hits else ("glitch", "critical-glitch")


def _hit_ways(pool: int) -> Ways:
    return counting.hits(pool, hitting=1, missing=2)


def _glitch_chance(pool: int, other_faces: int) -> Fraction:
    """The chance of a glitch in which every die that is not a one shows one of `other_faces` faces."""
    by_ones = counting.hits(pool, hitting=1, missing=other_faces)
    return Fraction(sum(ways for ones, ways in by_ones.items() if _glitches(ones, pool)), 6**pool)


@dataclass(frozen=True)
class Sr4:
    kind: ClassVar[str] = "sr4"

    pool: int
    threshold: int = 1
    opponent: int | None = None

    @classmethod
    def parse(cls, tokens: Tokens) -> Self:
        pool = tokens.number(limits.POOL)
        if tokens.take("vs"):
            return cls(pool, opponent=tokens.number(limits.POOL))
        if not tokens.take("("):
            return cls(pool)
        threshold = tokens.number(limits.THRESHOLD)
        if not tokens.take(")"):
            raise tokens.expected("“)”")
        return cls(pool, threshold)

    def __str__(self) -> str:
        if self.opponent is not None:
            return f"sr4 {self.pool} vs {self.opponent}"
        return f"sr4 {self.pool} ({self.threshold})" if self.threshold > 1 else f"sr4 {self.pool}"

    def resolve(self, faces: Faces) -> Result:
        own = Throw(faces.throw(self.pool, D6))
        hits = counted(own.hits, "hit", "hits")
        if self.opponent is None:
            outcome = outcomes.against_threshold(own.hits, self.threshold)
            detail = f"{hits}, {self.threshold} needed"
            return Result(faces.thrown, own.hits, outcome, own.flags, (Group("", own.dice),), detail)
        other = Throw(faces.throw(self.opponent, D6))
        net = own.hits - other.hits
        detail = f"{hits} against {other.hits}"
        if other.flags:
            detail += f"; opposing {other.flags[-1].replace('-', ' ')}"
        groups = outcomes.both_sides(own.dice, other.dice)
        return Result(faces.thrown, net, outcomes.against_opponent(net), own.flags, groups, detail)

    def odds(self) -> Odds:
        hits = _hit_ways(self.pool)
        flags = {
            "glitch": _glitch_chance(self.pool, other_faces=5),
            "critical-glitch": _glitch_chance(self.pool, other_faces=3),
        }
        if self.opponent is None:
            return Odds(counting.chances(hits), outcomes.threshold_chances(hits, self.threshold), flags)
        net = counting.minus(hits, _hit_ways(self.opponent))
        return Odds(counting.chances(net), outcomes.opposed_chances(net), flags)
