"""Counts of the ways dice can fall. They stay whole numbers until the end, as fractions are slow to add."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from itertools import accumulate
from math import comb
from operator import add, sub

Ways = dict[int, int]


def _add_die(ways: list[int], sides: int) -> list[int]:
    """Each new count is the sum of `sides` neighbours, which is a difference of two running sums."""
    running = list(accumulate(ways + [0] * (sides - 1)))
    return running[:sides] + list(map(sub, running[sides:], running))


def summed(count: int, shape: range) -> Ways:
    ways = [1]
    for _ in range(count):
        ways = _add_die(ways, len(shape))
    return dict(enumerate(ways, count * shape[0]))


def highest(count: int, shape: range, keep: int) -> Ways:
    """Sum the `keep` highest dice, by cases: the lowest kept face, and how many dice beat it."""
    dropped = count - keep
    ways = [0] * (keep * (len(shape) - 1) + 1)
    for below in range(len(shape)):
        above = len(shape) - below - 1
        too_many_below = below ** (dropped + 1)
        # Ways for `rest` dice to show this face or less, with no more than `dropped` of them less.
        rest_ways = (below + 1) ** dropped
        excess: list[int] = []
        # Horner's rule: each pass gives the cases so far one more die that beats the face.
        for rest in range(dropped + 1, count + 1):
            rest_ways = rest_ways * (below + 1) - comb(rest - 1, dropped) * too_many_below
            beaten = _add_die(excess, above) if excess and above else []
            excess = [comb(count, rest) * rest_ways, *beaten]
        span = slice(keep * below, keep * below + len(excess))
        ways[span] = map(add, ways[span], excess)
    return dict(enumerate(ways, keep * shape[0]))


def lowest(count: int, shape: range, keep: int) -> Ways:
    mirror = keep * (shape[0] + shape[-1])
    return {mirror - total: ways for total, ways in highest(count, shape, keep).items()}


def hits(count: int, hitting: int, missing: int) -> Ways:
    """How many of `count` dice hit, when each has so many ways to hit and to miss."""
    ways = {0: missing**count}
    for scored in range(count):
        ways[scored + 1] = ways[scored] * (count - scored) * hitting // ((scored + 1) * missing)
    return ways


def plus(first: Ways, second: Ways) -> Ways:
    ways: Ways = {}
    for one, one_ways in first.items():
        for other, other_ways in second.items():
            total = one + other
            ways[total] = ways.get(total, 0) + one_ways * other_ways
    return ways


def minus(first: Ways, second: Ways) -> Ways:
    return plus(first, times(second, -1))


def times(ways: Ways, factor: int) -> Ways:
    return {total * factor: count for total, count in ways.items()}


def regrouped(ways: Ways, change: Callable[[int], int]) -> Ways:
    changed: Ways = {}
    for total, count in ways.items():
        new = change(total)
        changed[new] = changed.get(new, 0) + count
    return changed


def chances(ways: Ways, modifier: int = 0) -> dict[int, Fraction]:
    every = sum(ways.values())
    return {total + modifier: Fraction(ways[total], every) for total in sorted(ways) if ways[total]}


def outcome_chances(ways: Ways, outcomes: Iterable[str], judge: Callable[[int], str]) -> dict[str, Fraction]:
    counts = dict.fromkeys(outcomes, 0)
    for total, count in ways.items():
        counts[judge(total)] += count
    every = sum(counts.values())
    return {outcome: Fraction(count, every) for outcome, count in counts.items()}
