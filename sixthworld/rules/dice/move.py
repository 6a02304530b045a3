"""A move in Sixth World or Gizen: 2d6 and a modifier, read in three bands."""

from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar, Self

from sixthworld.rules.dice import counting, limits
from sixthworld.rules.dice.faces import D6, Faces, draw
from sixthworld.rules.dice.results import Group, Odds, Result
from sixthworld.rules.dice.text import spaced
from sixthworld.rules.dice.tokens import Tokens

WEAK = 7
STRONG = 10
SNAKE_EYES = 2


def band(total: int) -> str:
    if total >= STRONG:
        return "strong"
    return "weak" if total >= WEAK else "miss"


@dataclass(frozen=True)
class Move:
    kind: ClassVar[str] = "move"

    modifier: int = 0
    boosted: bool = False
    glitched: bool = False

    def __post_init__(self) -> None:
        limits.MODIFIER.check(self.modifier)

    @classmethod
    def parse(cls, tokens: Tokens) -> Self:
        modifier = tokens.modifier()
        unsaid = {"boosted", "glitched"}
        while word := tokens.take(*unsaid):
            unsaid.remove(word)
        return cls(modifier, boosted="boosted" not in unsaid, glitched="glitched" not in unsaid)

    def __str__(self) -> str:
        boosted = "boosted" if self.boosted else ""
        glitched = "glitched" if self.glitched else ""
        return spaced(f"move {self.modifier:+}", boosted, glitched)

    def resolve(self, faces: Faces) -> Result:
        dice = faces.throw(2, D6)
        total = self._total(sum(dice))
        held_by = total - sum(dice) - self.modifier
        return Result(
            dice=faces.thrown,
            total=total,
            outcome=band(total),
            flags=("snake-eyes",) if sum(dice) == SNAKE_EYES else (),
            groups=(Group("", tuple(draw(D6, face) for face in dice)),),
            detail=f"held at {total}: {'boosted' if held_by > 0 else 'glitched'}" if held_by else "",
        )

    def odds(self) -> Odds:
        dice = counting.summed(2, D6)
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
