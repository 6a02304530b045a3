"""Race uncached exact odds against icepool. Run as `python -m benchmarks.odds`."""

import platform
import sys
from collections.abc import Callable
from dataclasses import replace
from statistics import geometric_mean, median
from time import perf_counter

import icepool  # type: ignore[import-untyped]
import icepool.evaluator  # type: ignore[import-untyped]
import icepool.math  # type: ignore[import-untyped]

from sixthworld.rules.dice import Expression, Odds, odds, parse
from tests.rules.dice.reference import icepool_odds

EVERY_QUERY = 2
GEOMETRIC_MEAN = 10
ROUNDS = 25

QUERIES = [
    "2d6",
    "2d6b+1",
    "1d8+1d4",
    "3d6x250",
    "4d6kh3",
    "40d6",
    "40d6kh10",
    "40dF",
    "move +1",
    "move -1 boosted",
    "sr4 10 (2)",
    "sr4 9 vs 6",
    "sr4 40 (4)",
    "sr4 40 vs 40",
    "sr3 6 tn 9",
    "sr3 6 tn 4 vs 5 tn 5",
    "sr3 5 open",
    "sr3 40 tn 14",
    "sr3 40 tn 9 vs 40 tn 8",
    "sr3 40 open",
    "fate +3",
    "fate +4 red 2 vs +3 blue 2",
]
SLOWEST_KNOWN = "50d1000b+50d1000w"


def forget() -> None:
    """Empty icepool's global caches. Its other caches live on dice, which are made anew. We have none."""
    icepool.Pool.clear_cache()
    icepool.math.comb_row_cache.clear()
    for evaluator in vars(icepool.evaluator).values():
        if isinstance(evaluator, icepool.MultisetEvaluator):
            vars(evaluator).pop("_cache", None)


def seconds(calculate: Callable[[Expression], Odds], query: str) -> float:
    expression = parse(query)
    forget()
    start = perf_counter()
    calculate(expression)
    return perf_counter() - start


def race(query: str) -> float:
    reference: Callable[[Expression], Odds] = icepool_odds
    if replace(odds(parse(query)), note="") != reference(parse(query)):
        sys.exit(f"The fractions for {query} differ.")
    rounds = [(seconds(odds, query), seconds(reference, query)) for _ in range(ROUNDS)]
    ours, theirs = map(median, zip(*rounds, strict=True))
    print(f"| `{query}` | {ours * 1e6:,.0f} | {theirs * 1e6:,.0f} | {theirs / ours:.1f} |")
    return float(theirs / ours)


def main() -> int:
    print(f"Python {platform.python_version()}, icepool {icepool.__version__}, median of {ROUNDS} rounds\n")
    print("| Query | Ours, µs | icepool, µs | Ratio |\n|---|--:|--:|--:|")
    ratios = [race(query) for query in QUERIES]
    least, mean = min(ratios), geometric_mean(ratios)
    print(
        f"\nLeast {least:.1f}x (target {EVERY_QUERY}x), geometric mean {mean:.1f}x (target {GEOMETRIC_MEAN}x)"
    )
    slowest = median(seconds(odds, SLOWEST_KNOWN) for _ in range(5))
    print(f"The slowest roll known within the limits, `{SLOWEST_KNOWN}`, takes {slowest:.2f} s")
    return int(least < EVERY_QUERY or mean < GEOMETRIC_MEAN)


if __name__ == "__main__":
    sys.exit(main())
