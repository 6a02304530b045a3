"""What the rolls of every game have in common on a sheet."""

from functools import lru_cache

from sixthworld.rules import dice
from sixthworld.rules.blocks import Odds, Typed

REAL_DICE = Typed("faces", "Real dice", hint="The faces that you threw, such as 3 5", folded=True)


@lru_cache(maxsize=5_000)
def odds_of(expression: dice.Expression) -> Odds:
    outcomes = dice.odds(expression).outcomes
    return Odds(tuple((outcome, float(chance) * 100) for outcome, chance in outcomes.items()))
