"""A roll's odds, laid out for showing."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import ceil

from sixthworld.dice.wording import Spread, figure, spread, what_is_counted
from sixthworld.rules import dice

AXIS_CHARACTERS = 44  # as many as fit under the chart on a narrow phone


@dataclass(frozen=True)
class Forecast:
    notation: str
    odds: dice.Odds
    spreads: list[Spread]  # the totals, then the stress if there can be any

    @property
    def bands(self) -> tuple[tuple[str, float], ...]:
        return tuple((outcome, float(chance) * 100) for outcome, chance in self.odds.outcomes.items())

    @property
    def side_effects(self) -> dict[str, Fraction]:
        stress = {"stress dealt": 1 - self.odds.stress.get(0, Fraction())} if self.odds.stress else {}
        return self.odds.flags | stress

    @property
    def axis(self) -> dict[int, str]:
        """The labels that there is room for under the chart of totals, by their bar's place."""
        labels = [figure(bar.low) for bar in self.spreads[0].bars]
        every = ceil(len(labels) * (max(map(len, labels)) + 1) / AXIS_CHARACTERS)
        return {at: labels[at] for at in range(every // 2, len(labels), every)}


@lru_cache(maxsize=64)
def forecast(expression: dice.Expression) -> Forecast:
    odds = dice.odds(expression)
    spreads = [spread(what_is_counted(expression), odds.totals)]
    if odds.stress:
        spreads.append(spread("Stress", odds.stress))
    return Forecast(str(expression), odds, spreads)
