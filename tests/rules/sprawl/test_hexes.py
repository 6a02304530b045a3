"""The hex map."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sprawl.hexes import close_gaps, frame, free_spot

EVERYWHERE = list(product(range(10), repeat=2))
maps = st.sets(st.sampled_from(EVERYWHERE), min_size=1)


def touch(one, other):
    """By the distance between centres, which is √3 for neighbouring hexes of radius 1."""
    (x1, y1), (x2, y2) = ((1.5 * column, 3**0.5 * (row + column % 2 / 2)) for column, row in (one, other))
    return abs((x1 - x2) ** 2 + (y1 - y2) ** 2 - 3) < 0.01


def in_one_piece(spots):
    reached, rest = [spots[0]], set(spots[1:])
    for spot in reached:
        beside = {other for other in rest if touch(spot, other)}
        reached += beside
        rest -= beside
    return not rest


def test_a_map_that_nobody_arranges_grows_in_one_piece():
    spots = []
    for _ in range(20):
        spots.append(free_spot(spots))
        assert in_one_piece(spots)
    assert len(set(spots)) == 20


def test_a_full_map_says_so():
    with pytest.raises(Refusal, match="full"):
        free_spot(EVERYWHERE)


@given(maps)
def test_closing_the_gaps_leaves_one_piece_with_no_hole_that_can_all_be_drawn(spots):
    packed = list(close_gaps({str(spot): spot for spot in spots}).values())
    assert len(set(packed)) == len(spots)
    assert in_one_piece(packed)
    for column in {column for column, _ in packed}:
        rows = [row for each, row in packed if each == column]
        assert max(rows) - min(rows) + 1 == len(rows)
    assert set(packed) <= {spot for column in frame(packed) for spot in column.spots}


def test_the_closed_map_is_the_same_however_wide_the_gaps_were():
    tight = close_gaps({"a": (0, 0), "b": (0, 1), "c": (1, 0)})
    assert close_gaps({"a": (3, 2), "b": (3, 7), "c": (8, 9)}) == tight


@given(maps)
def test_a_frame_with_a_margin_offers_every_neighbouring_hex_and_nothing_off_the_map(spots):
    framed = {spot for column in frame(spots, 1) for spot in column.spots}
    assert {other for other in EVERYWHERE for spot in spots if touch(spot, other)} <= framed
    assert framed <= set(EVERYWHERE)
