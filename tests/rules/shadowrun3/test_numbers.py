"""The primer's tables and boundaries."""

import pytest

from sixthworld.rules.shadowrun3 import pools, wounds
from sixthworld.rules.shadowrun3.sheet import Contest, Sheet, Side
from sixthworld.rules.shadowrun3.turns import actions_for
from sixthworld.rules.shadowrun3.verdicts import price_of


def sheet(**values):
    return Sheet(version=1, **values)


@pytest.mark.parametrize(
    ("metatype", "sizes"),
    [("human", {9: 1, 10: 2, 100: 11, 119: 11, 120: 12}), ("elf", {14: 1, 150: 11, 179: 11, 180: 12})],
)
def test_the_karma_pool_grows_with_total_karma_and_half_as_fast_past_eleven(metatype, sizes):
    assert {total: pools.permanent(sheet(metatype=metatype, total_karma=total)) for total in sizes} == sizes


@pytest.mark.parametrize("start", [0, 1, 12])
def test_the_next_point_comes_at_exactly_the_total_that_the_sheet_promises(start):
    for points in range(1, 15):
        total = pools.karma_for(sheet(starting_pool=start), points)
        around = [pools.earned(sheet(starting_pool=start, total_karma=each)) for each in (total - 1, total)]
        assert around == [points - 1, points]


def test_a_score_acts_once_and_again_for_each_ten_that_it_is_over():
    assert [actions_for(score) for score in (-1, 0, 1, 10, 11, 20, 21, 31, 40)] == [0, 1, 1, 1, 2, 2, 3, 4, 4]


def test_each_two_net_successes_stage_the_damage_a_level():
    levels = [wounds.staged("M", net) for net in (1, 2, 4, 6, -1, -2, -3, -4)]
    assert levels == ["M", "S", "D", "D", "M", "L", "L", None]


def test_it_takes_four_net_successes_to_resist_m_and_eight_to_resist_d():
    assert (wounds.to_shrug_off("M", 0), wounds.to_shrug_off("D", 0)) == (4, 8)
    assert (wounds.staged("D", -7), wounds.staged("D", -8)) == ("L", None)


def test_the_penalty_rises_at_one_three_and_six_boxes():
    boxes = (0, 1, 2, 3, 5, 6, 9, 10)
    assert [wounds.penalty(sheet(physical=each)) for each in boxes] == [0, 1, 1, 2, 2, 3, 3, 3]


def test_death_comes_when_the_overflow_equals_body():
    states = [wounds.condition(sheet(body=4, physical=boxes)) for boxes in (9, 10, 13, 14)]
    assert states == ["", "dying", "dying", "dead"]


@pytest.mark.parametrize(
    ("selling", "own", "other", "price"),
    [(False, 3, 1, 900), (False, 1, 4, 1150), (False, 2, 2, 1000), (True, 3, 1, 1100), (False, 25, 0, 0)],
)
def test_the_price_moves_five_per_cent_the_winners_way_for_each_net_success(selling, own, other, price):
    answer = Side(roll="b", successes=other)
    deal = Contest(id="a", kind="haggle", price=1000, selling=selling, successes=own, answer=answer)
    assert price_of(deal) == price
