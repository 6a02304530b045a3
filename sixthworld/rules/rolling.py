"""What the rolls of every game have in common on a sheet."""

from functools import lru_cache

from sixthworld.rules import dice
from sixthworld.rules.blocks import Odds, Typed

REAL_DICE = Typed("faces", "Real dice", hint="Each face that you threw", folded=True)


@lru_cache(maxsize=5_000)
def odds_of(expression: dice.Expression) -> Odds:
    outcomes = dice.odds(expression).outcomes
    return Odds(tuple((outcome, float(chance) * 100) for outcome, chance in outcomes.items()))


def odds_against(expression: dice.Expression, opposing: dice.Expression | int) -> Odds:
    """Of beating another roll, or a total that has been rolled already."""
    theirs = {opposing: 1} if isinstance(opposing, int) else dice.odds(opposing).totals
    chances = dict.fromkeys(("success", "tie", "failure"), 0.0)
    for total, chance in dice.odds(expression).totals.items():
        for other, its_chance in theirs.items():
            chances[dice.outcomes.against_opponent(total - other)] += float(chance) * float(its_chance) * 100
    return Odds(tuple(chances.items()))
