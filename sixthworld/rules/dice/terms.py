"""One handful of like dice in a sum, such as 3d6kh2 or 3d6 x 250."""

from dataclasses import dataclass
from typing import Self

from sixthworld.rules.dice import counting, limits
from sixthworld.rules.dice.counting import Ways
from sixthworld.rules.dice.faces import FATE, draw
from sixthworld.rules.dice.limits import Limit
from sixthworld.rules.dice.results import Die
from sixthworld.rules.dice.tokens import Tokens


def parse_multiplier(tokens: Tokens) -> int:
    return tokens.number(limits.MULTIPLIER) if tokens.take("x") else 1


def _parse_shape(tokens: Tokens) -> range:
    if tokens.take("f"):
        return FATE
    return range(1, 1 + (100 if tokens.take("%") else tokens.number(limits.SIDES)))


@dataclass(frozen=True)
class Term:
    """`factor` is the multiplier, negative for dice that are subtracted."""

    count: int
    shape: range
    keep: int
    worst: bool = False
    factor: int = 1

    @classmethod
    def parse(cls, tokens: Tokens, count: int, sign: int) -> Self:
        """Read what follows the d."""
        shape = _parse_shape(tokens)
        word = tokens.take("b", "w", "kh", "kl")
        if word in ("kh", "kl"):
            keep = tokens.number(Limit("the number of dice to keep", 1, count))
        else:
            keep = 1 if word else count
        worst = word in ("w", "kl") and keep < count
        return cls(count, shape, keep, worst, sign * parse_multiplier(tokens))

    def __str__(self) -> str:
        sign = "-" if self.factor < 0 else ""
        sides = "F" if self.shape == FATE else len(self.shape)
        multiplier = f"x{abs(self.factor)}" if abs(self.factor) > 1 else ""
        return f"{sign}{self.count}d{sides}{self._keeping()}{multiplier}"

    @property
    def steps(self) -> int:
        """How far the kept dice can rise above their lowest sum."""
        return self.keep * (len(self.shape) - 1)

    def score(self, dice: tuple[int, ...]) -> tuple[int, tuple[Die, ...]]:
        """The term's value and its dice to draw. Of equal dice, the leftmost are kept."""
        kept = sorted(range(self.count), key=dice.__getitem__, reverse=not self.worst)[: self.keep]
        drawn = (draw(self.shape, face, "" if at in kept else "dropped") for at, face in enumerate(dice))
        return self.factor * sum(dice[at] for at in kept), tuple(drawn)

    def ways(self) -> Ways:
        if self.keep == self.count:
            ways = counting.summed(self.count, self.shape)
        else:
            ways = (counting.lowest if self.worst else counting.highest)(self.count, self.shape, self.keep)
        return counting.times(ways, self.factor)

    def _keeping(self) -> str:
        if self.keep == self.count:
            return ""
        if self.keep == 1:
            return "w" if self.worst else "b"
        return f"{'kl' if self.worst else 'kh'}{self.keep}"
