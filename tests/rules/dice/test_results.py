"""Each kind of test is read as its rulebook reads it, in the books' examples and at the boundaries."""

import pytest

from sixthworld.rules.dice import parse, read


def result(text, faces):
    return read(parse(text), faces)


def drawing(text, faces):
    return [[f"{die.text} {die.mark}".strip() for die in group.dice] for group in result(text, faces).groups]


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("2d6b", "3 5", 5),
        ("2d6w", "3 5", 3),
        ("2d6w", "4 6", 4),
        ("2d6w", "3 6", 3),
        ("2d6b+4", "1 1", 5),
        ("2d6b+4", "2 6", 10),
        ("4+1D6", "6", 10),
        ("11+4D6", "1 3 5 6", 26),
        ("3d6 x 250", "1 1 1", 750),
        ("3d6 x 400", "6 6 6", 7200),
        ("1d8+2d6b+1", "7 2 5", 13),
        ("3d6kh2", "2 6 4", 10),
        ("3d6kl2", "2 6 4", 6),
        ("1d4-1d8", "1 8", -7),
        ("4dF+2-1d6", "++0- 4", -1),
    ],
)
def test_a_sum_has_a_total_and_nothing_else(text, faces, total):
    got = result(text, faces)
    assert (got.total, got.outcome, got.flags, got.stress) == (total, None, (), None)


@pytest.mark.parametrize(
    ("text", "faces", "total", "outcome", "detail"),
    [
        ("move +1", "2 3", 6, "miss", ""),
        ("move +1", "3 3", 7, "weak", ""),
        ("move +1", "4 4", 9, "weak", ""),
        ("move +1", "4 5", 10, "strong", ""),
        ("move boosted", "1 3", 7, "weak", "held at 7: boosted"),
        ("move boosted", "5 6", 11, "strong", ""),
        ("move glitched", "6 6", 9, "weak", "held at 9: glitched"),
        ("move glitched", "2 3", 5, "miss", ""),
        ("move boosted glitched", "1 2", 7, "weak", "held at 7: boosted"),
        ("move boosted glitched", "4 4", 8, "weak", ""),
        ("move boosted glitched", "6 6", 9, "weak", "held at 9: glitched"),
    ],
)
def test_a_move_falls_in_a_band_after_its_floor_and_cap(text, faces, total, outcome, detail):
    got = result(text, faces)
    assert (got.total, got.outcome, got.detail) == (total, outcome, detail)


def test_snake_eyes_are_read_from_the_dice_and_not_the_total():
    assert result("move +3 boosted", "1 1").flags == ("snake-eyes",)
    assert result("move -1", "1 2").flags == ()


GLITCH, CRITICAL = ("glitch",), ("glitch", "critical-glitch")


@pytest.mark.parametrize(
    ("text", "faces", "total", "outcome", "flags"),
    [
        ("sr4 10 (2)", "1 1 1 1 2 3 4 4 5 6", 2, "success", ()),
        ("sr4 10 (2)", "1 1 1 1 1 3 4 4 5 6", 2, "success", GLITCH),
        ("sr4 5", "1 1 2 3 5", 1, "success", ()),
        ("sr4 5", "1 1 1 3 5", 1, "success", GLITCH),
        ("sr4 7", "1 1 1 2 3 4 5", 1, "success", ()),
        ("sr4 7", "1 1 1 1 3 4 5", 1, "success", GLITCH),
        ("sr4 1", "1", 0, "failure", CRITICAL),
        ("sr4 2 (2)", "1 5", 1, "failure", GLITCH),
        ("sr4 3", "2 3 4", 0, "failure", ()),
        ("sr4 0", "", 0, "failure", ()),
        ("sr4 16 vs 9", "1 1 2 2 2 3 3 4 4 4 5 5 5 6 6 6  1 2 3 3 3 4 5 5 6", 3, "success", ()),
        ("sr4 3 vs 3", "5 5 6  6 6 5", 0, "tie", ()),
        ("sr4 1 vs 2", "2  1 6", -1, "failure", ()),
        ("sr3 10 tn 6", "1 1 2 3 4 4 5 6 6 6  2 4 5", 3, "success", ()),
        ("sr3 6 tn 4", "1 2 3 4 5 6  2", 3, "success", ()),
        ("sr3 2 tn 1", "1 2", 1, "success", ()),
        ("sr3 1 tn 7", "6 1", 1, "success", ()),
        ("sr3 1 tn 8", "6 1", 0, "failure", ()),
        ("sr3 3 tn 4", "1 1 1", 0, "failure", ("botch",)),
        ("sr3 0 tn 4", "", 0, "failure", ()),
        ("sr3 2 tn 9 vs 2 tn 5", "6 2 3  5 6 1", -1, "failure", ()),
        ("sr3 1 tn 4 vs 1 tn 4", "1  2", 0, "tie", ("botch",)),
        ("sr3 5 open -2", "2 4 5 6 6  2 5", 9, None, ()),
        ("sr3 2 open", "1 1", 1, None, ("botch",)),
    ],
)
def test_a_shadowrun_pool_counts_its_hits_and_notices_its_ones(text, faces, total, outcome, flags):
    got = result(text, faces)
    assert (got.total, got.outcome, got.flags) == (total, outcome, flags)


def test_sixes_are_rerolled_in_rounds_from_left_to_right():
    assert drawing("sr3 5 tn 9", "1 3 5 6 6  3 6  4") == [["1 one", "3", "5", "9 hit", "16 hit"]]
    assert drawing("sr3 2 open", "6 6  6 1  2") == [["14", "7 dropped"]]


@pytest.mark.parametrize(("rating", "extra"), [(1, 0), (2, 1), (3, 1), (4, 2)])
def test_red_dice_are_counted_from_the_left(rating, extra):
    assert result(f"fate +0 red {rating} vs +0", "0+-+ 0000").stress == 1 + extra


@pytest.mark.parametrize(
    ("rating", "automatic", "dice"), [(4, 0, 4), (5, 1, 2), (6, 1, 3), (7, 1, 4), (8, 2, 2)]
)
def test_a_rating_over_four_trades_three_dice_for_a_shift(rating, automatic, dice):
    assert result(f"fate +1 red {rating} vs +0", "0000 0000").stress == 1 + automatic
    assert result(f"fate +20 vs +4 blue {rating}", "0000 ----").stress == 20 - automatic - dice


@pytest.mark.parametrize(
    ("text", "faces", "shifts", "outcome", "stress"),
    [
        ("fate +4 red 2 vs +3 blue 2", "+-+- -0+0", 1, "success", 1),
        ("fate +0 red 2 vs +2", "++00 0000", 0, "tie", 0),
        ("fate +0 vs +1 blue 2", "0000 --00", 1, "success", 0),
        ("fate +0 red 4 vs +5", "++++ 0000", -1, "failure", 0),
    ],
)
def test_only_a_winning_attack_deals_stress(text, faces, shifts, outcome, stress):
    got = result(text, faces)
    assert (got.total, got.outcome, got.stress) == (shifts, outcome, stress)


def test_an_unopposed_fate_roll_has_no_outcome_or_stress():
    got = result("fate +3 red 2", "++0-")
    assert (got.total, got.outcome, got.stress) == (4, None, None)


@pytest.mark.parametrize(
    ("text", "faces", "detail"),
    [
        ("sr4 2 (2)", "5 2", "1 hit, 2 needed"),
        ("sr4 3 vs 2", "5 5 6  5 6", "3 hits against 2"),
        ("sr4 1 vs 1", "5  1", "1 hit against 0; opposing critical glitch"),
        ("sr3 2 tn 4 vs 1 tn 4", "4 5  1", "2 successes against 0; opposing botch"),
        ("sr3 1 open -2", "6 5", "highest die 11"),
        ("fate +4 red 2 vs +3 blue 2", "+-+- -0+0", "1 stress"),
        ("fate +3 red 2", "++0-", "+2 stress on a hit"),
        ("fate +3 blue 2", "-+0-", "absorbs 1 stress"),
        ("fate +5", "---0", "earns a Fate point"),
        ("fate +5", "-0--", "earns a Fate point"),
        ("fate -5", "---+", ""),
    ],
)
def test_the_detail_says_what_the_total_does_not(text, faces, detail):
    assert result(text, faces).detail == detail


def test_dice_are_drawn_in_groups_with_their_marks():
    assert drawing("2d6b+1d4", "5 5 1") == [["5", "5 dropped"], ["1"]]
    assert drawing("sr4 2 vs 2", "1 5 4 6") == [["1 one", "5 hit"], ["4", "6 hit"]]
    assert drawing("fate red 2 vs +0 blue 1", "+-+0 -00+") == [
        ["+ red", "− red", "+", "0"],
        ["− blue", "0", "0", "+"],
    ]
