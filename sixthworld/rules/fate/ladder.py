"""Fate's ladder of results, and the chances of beating a number on it."""

from functools import lru_cache

from sixthworld.rules import dice
from sixthworld.rules.blocks import Odds
from sixthworld.rules.dice.fate import Fate, Side
from sixthworld.rules.dice.outcomes import against_opponent
from sixthworld.rules.fields import signed

WORDS = (
    *("Horrifying", "Catastrophic", "Terrible", "Poor", "Mediocre", "Average", "Fair"),
    *("Good", "Great", "Superb", "Fantastic", "Epic", "Legendary"),
)
LOWEST, FAIR, STYLE = -4, 2, 3


def adjective(number: int) -> str:
    return WORDS[max(0, min(len(WORDS) - 1, number - LOWEST))]


def rung(number: int) -> str:
    return f"{adjective(number)} ({signed(number)})"


@lru_cache(maxsize=500)
def odds_ahead(lead: int) -> Odds:
    """For a roll whose modifier is this far above the number to beat."""
    chances = dict.fromkeys(("success", "tie", "failure"), 0.0)
    for shifts, chance in dice.odds(Fate(Side(lead))).totals.items():
        chances[against_opponent(shifts)] += float(chance) * 100
    return Odds(tuple(chances.items()))
