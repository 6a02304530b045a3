"""Odds as percentages and bars."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixthworld.dice.wording import bars, percent


@pytest.mark.parametrize(
    ("chance", "text"),
    [
        (Fraction(0), "0%"),
        (Fraction(1, 10**400), "<0.1%"),
        (Fraction(1, 1000), "0.1%"),
        (Fraction(5, 12), "41.7%"),
        (Fraction(1, 2), "50%"),
        (Fraction(999, 1000), "99.9%"),
        (Fraction(9996, 10000), ">99.9%"),
        (Fraction(1), "100%"),
    ],
)
def test_only_exact_chances_read_as_none_or_all(chance, text):
    assert percent(chance) == text


@given(st.dictionaries(st.integers(-500, 500), st.integers(1, 9), min_size=1), st.sampled_from([1, 250]))
def test_each_bar_holds_the_chances_of_the_totals_that_it_names(ways, multiplier):
    chances = {total * multiplier: Fraction(count, sum(ways.values())) for total, count in ways.items()}
    drawn = bars(chances)
    assert len(drawn) <= 41
    assert sum(bar.chance for bar in drawn) == 1
    for bar in drawn:
        assert bar.chance == sum(chances[total] for total in chances if bar.low <= total <= bar.high)
        assert bar.at_least == sum(chances[total] for total in chances if total >= bar.low)
