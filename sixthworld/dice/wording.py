"""Results and odds in words, for the pages and the terminal alike. Nothing here imports Django."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, gcd

from sixthworld.rules.dice import Expression, Result
from sixthworld.rules.dice.fate import Fate
from sixthworld.rules.dice.sr3 import Sr3
from sixthworld.rules.dice.sr4 import Sr4

NAMES = {"strong": "Strong hit", "weak": "Weak hit"}
FINEST = Fraction(1, 1000)
MOST_BARS = 41  # a pool of 40 dice still has a bar for each number of hits


def name_of(outcome_or_flag: str) -> str:
    return NAMES.get(outcome_or_flag, outcome_or_flag.replace("-", " "))


def verdict(result: Result) -> str:
    return " · ".join(name_of(part) for part in (result.outcome, *result.flags) if part)


def percent(chance: Fraction) -> str:
    """Only the impossible reads 0%, and only the certain 100%."""
    if 0 < chance < FINEST:
        return "<0.1%"
    if 0 < 1 - chance < FINEST:
        return ">99.9%"
    return f"{figure(chance * 100)}%"


def figure(number: int | Fraction) -> str:
    return f"{round(number * 10) / 10:,.1f}".removesuffix(".0").replace("-", "−")


def what_is_counted(expression: Expression) -> str:
    match expression:
        case Sr4(opponent=opposing_pool):
            return "Hits" if opposing_pool is None else "Net hits"
        case Sr3(opponent=opponent):
            return "Net successes" if opponent else "Successes"
        case Fate(opponent=defender) if defender:
            return "Shifts"
    return "Total"


@dataclass(frozen=True)
class Bar:
    """A run of totals. `height` is its chance as a share of the tallest bar's."""

    low: int
    high: int
    chance: Fraction
    at_least: Fraction
    height: float

    @property
    def label(self) -> str:
        return figure(self.low) if self.low == self.high else f"{figure(self.low)} to {figure(self.high)}"


@dataclass(frozen=True)
class Spread:
    title: str
    summary: str
    bars: list[Bar]


def spread(title: str, chances: Mapping[int, Fraction]) -> Spread:
    average = sum((total * chance for total, chance in chances.items()), Fraction())
    low, high = figure(min(chances)), figure(max(chances))
    summary = f"always {low}" if low == high else f"{low} to {high}, average {figure(average)}"
    return Spread(title, f"{title}: {summary}", bars(chances))


def bars(chances: Mapping[int, Fraction]) -> list[Bar]:
    """Evenly spaced, with neighbouring totals sharing a bar when there are too many to draw."""
    lowest, highest = min(chances), max(chances)
    step = gcd(*(total - lowest for total in chances)) or 1
    width = step * ceil(len(range(lowest, highest + 1, step)) / MOST_BARS)
    runs = dict.fromkeys(range(lowest, highest + 1, width), Fraction())
    for total, chance in chances.items():
        runs[total - (total - lowest) % width] += chance
    drawn, at_least, tallest = [], Fraction(1), max(runs.values())
    for low, chance in runs.items():
        high = min(low + width - step, highest)
        drawn.append(Bar(low, high, chance, at_least, float(chance) / float(tallest)))
        at_least -= chance
    return drawn
