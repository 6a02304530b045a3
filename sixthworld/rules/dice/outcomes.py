"""Success and failure, against a threshold or an opponent, as the Shadowrun and Fate tests share them."""

from fractions import Fraction

from sixthworld.rules.dice import counting
from sixthworld.rules.dice.counting import Ways
from sixthworld.rules.dice.results import Die, Group


def against_threshold(total: int, threshold: int) -> str:
    return "success" if total >= threshold else "failure"


def threshold_chances(ways: Ways, threshold: int) -> dict[str, Fraction]:
    return counting.outcome_chances(
        ways, ("success", "failure"), lambda total: against_threshold(total, threshold)
    )


def against_opponent(net: int) -> str:
    return "tie" if net == 0 else against_threshold(net, 1)


def opposed_chances(net: Ways) -> dict[str, Fraction]:
    return counting.outcome_chances(net, ("success", "tie", "failure"), against_opponent)


def both_sides(acting: tuple[Die, ...], opposing: tuple[Die, ...]) -> tuple[Group, ...]:
    return Group("Acting", acting), Group("Opposing", opposing)
