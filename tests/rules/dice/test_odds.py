"""Odds agree with icepool, and with reading every way that the dice can fall."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sixthworld.rules.dice import Move, odds, parse, read
from tests.rules.dice.reference import icepool_odds
from tests.rules.dice.strategies import KINDS, seeded


@pytest.mark.parametrize("kind", KINDS)
@settings(seeded, max_examples=60)
@given(data=st.data())
def test_odds_equal_icepools_with_totals_ascending(kind, data):
    expression = parse(data.draw(KINDS[kind]))
    ours, theirs = odds(expression), icepool_odds(expression)
    assert replace(ours, note="") == theirs
    assert list(ours.totals) == sorted(theirs.totals)
    assert list(ours.outcomes) == list(theirs.outcomes)


def shares(values, throws):
    return {value: Fraction(count, throws) for value, count in Counter(values).items() if value is not None}


def possible(chances):
    return {name: chance for name, chance in chances.items() if chance}


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("4d4kh2-2d3wx3+1", ["1234"] * 4 + ["123"] * 2),
        ("move -1 boosted", ["123456"] * 2),
        ("move +2 glitched", ["123456"] * 2),
        ("sr4 4 (2)", ["123456"] * 4),
        ("sr4 3 vs 1", ["123456"] * 4),
        ("fate +4 red 5 vs +3 blue 3", ["+0-"] * 8),
    ],
)
def test_odds_equal_the_share_of_throws_that_read_that_way(text, dice):
    expression = parse(text)
    results = [read(expression, " ".join(faces)) for faces in product(*dice)]
    chances, throws = odds(expression), len(results)
    assert chances.totals == shares((result.total for result in results), throws)
    assert possible(chances.outcomes) == shares((result.outcome for result in results), throws)
    assert possible(chances.flags) == shares((flag for result in results for flag in result.flags), throws)
    assert chances.stress == shares((result.stress for result in results), throws)


def test_a_move_names_every_band_even_one_that_cannot_happen():
    assert odds(Move()).outcomes == {
        "strong": Fraction(6, 36),
        "weak": Fraction(15, 36),
        "miss": Fraction(15, 36),
    }
    assert odds(Move(boosted=True, glitched=True)).outcomes == {"strong": 0, "weak": 1, "miss": 0}


def test_kicking_a_habit_works_one_time_in_four():
    totals = odds(parse("2d6w")).totals
    assert totals[4] + totals[5] + totals[6] == Fraction(1, 4)


def test_a_target_of_seven_is_no_harder_than_six():
    assert odds(parse("sr3 4 tn 7")) == odds(parse("sr3 4 tn 6"))


def test_an_open_test_states_its_cut_off():
    chances = odds(parse("sr3 1 open -2"))
    assert chances.totals.popitem() == (29, Fraction(1, 6**5))
    assert "29 or more" in chances.note
