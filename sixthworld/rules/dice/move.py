"""A move in Sixth World or Gizen: 2d6 and a modifier, read in three bands."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import ClassVar, Self

from sixthworld.rules.dice import counting, limits
from sixthworld.rules.dice.faces import D6, Faces, draw
from sixthworld.rules.dice.results import Group, Odds, Result
from sixthworld.rules.dice.text import spaced
from sixthworld.rules.dice.tokens import Tokens

WEAK = 7
STRONG = 10
SNAKE_EYES = 2
D8 = range(1, 9)


def band(total: int) -> str:
    if total >= STRONG:
        return "strong"
    return "weak" if total >= WEAK else "miss"


def best_two(shapes: tuple[range, ...]) -> counting.Ways:
    return dict(Counter(sum(sorted(faces)[-2:]) for faces in product(*shapes)))


@dataclass(frozen=True)
class Move:
    kind: ClassVar[str] = "move"

    modifier: int = 0
    boosted: bool = False
    glitched: bool = False
    d8: bool = False  # in place of the first d6
    advantage: bool = False  # one more d6, and the best two count

    def __post_init__(self) -> None:
        limits.MODIFIER.check(self.modifier)

    @classmethod
    def parse(cls, tokens: Tokens) -> Self:
        modifier = tokens.modifier()
        words = ("boosted", "glitched", "d", "advantage")
        unsaid = set(words)
        while word := tokens.take(*unsaid):
            unsaid.remove(word)
            if word == "d" and not tokens.take("8"):
                raise tokens.expected("8")
        return cls(modifier, *(word not in unsaid for word in words))

    def __str__(self) -> str:
        words = ("boosted", "glitched", "d8", "advantage")
        return spaced(f"move {self.modifier:+}", *(word for word in words if getattr(self, word)))

    @property
    def shapes(self) -> tuple[range, ...]:
        return (D8 if self.d8 else D6, D6, D6)[: 3 if self.advantage else 2]

    def resolve(self, faces: Faces) -> Result:
        thrown = [faces.throw(1, shape)[0] for shape in self.shapes]
        kept = sorted(range(len(thrown)), key=thrown.__getitem__, reverse=True)[:2]
        dice = [thrown[at] for at in kept]
        drawn = (
            draw(shape, thrown[at], "" if at in kept else "dropped") for at, shape in enumerate(self.shapes)
        )
        total = self._total(sum(dice))
        held_by = total - sum(dice) - self.modifier
        return Result(
            dice=faces.thrown,
            total=total,
            outcome=band(total),
            flags=("snake-eyes",) if sum(dice) == SNAKE_EYES else (),
            groups=(Group("", tuple(drawn)),),
            detail=f"held at {total}: {'boosted' if held_by > 0 else 'glitched'}" if held_by else "",
        )

    def odds(self) -> Odds:
        dice = best_two(self.shapes)
        totals = counting.regrouped(dice, self._total)
        return Odds(
            totals=counting.chances(totals),
            outcomes=counting.outcome_chances(totals, ("strong", "weak", "miss"), band),
            flags={"snake-eyes": Fraction(dice[SNAKE_EYES], sum(dice.values()))},
        )

    def _total(self, dice: int) -> int:
        total = dice + self.modifier
        if self.boosted:
            total = max(total, WEAK)
        if self.glitched:
            total = min(total, STRONG - 1)
        return total
