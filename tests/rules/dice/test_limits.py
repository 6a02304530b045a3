"""Rolls at the limits have printable odds, and rolls past them are refused by the parser."""

import pytest

from sixthworld.rules.dice import DiceError, Move, odds, parse, read


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("101d6", "from 1 to 100"),
        ("d1001", "from 1 to 1,000"),
        ("60d6+41d6", "“41d6” takes the roll past the limit of 100 dice"),
        ("+d6" * 11, "10 groups"),
        ("100d1000kh50", "2,000 different totals"),
        ("d100x10000+d100x100+d100", "2,000 different totals"),
        ("d6x1000001", "the multiplier"),
        ("2d1000x1000000", "1,000,000,000 for the total"),
        ("d6+1000000+1", "1,000,000 for the modifier"),
        ("move -1000001", "the modifier"),
        ("9" * 150 + "d6", "“99999999999999999999…” is out of range"),
        ("9" * 5000, "200 characters"),
        ("sr4 5 vs 101", "from 0 to 100"),
        ("sr3 5 tn 101", "the target number"),
        ("fate +1 red 101", "red or blue dice"),
    ],
)
def test_a_roll_past_a_limit_is_refused_before_any_work(typed, says):
    with pytest.raises(DiceError, match=says):
        parse(typed)


def test_a_move_built_directly_has_the_same_limit():
    with pytest.raises(DiceError, match="the modifier"):
        Move(1_000_001)


def test_endless_faces_are_refused():
    with pytest.raises(DiceError, match="2,000 characters"):
        read(parse("d6"), "6" * 5000)


@pytest.mark.parametrize(
    "text",
    [
        "100d20",
        "100d1000b",
        "100d20kh99",
        "d1000x1000000",
        "sr4 100 vs 100",
        "sr3 100 tn 100 vs 100 tn 100",
        "sr3 100 open",
        "fate +1000000 red 100 vs -1000000 blue 100",
    ],
)
def test_the_largest_rolls_have_odds_that_sum_to_one_and_can_be_printed(text):
    chances = odds(parse(text))
    assert sum(chances.totals.values()) == 1
    assert all(map(str, [*chances.totals.values(), *chances.outcomes.values(), *chances.flags.values()]))
