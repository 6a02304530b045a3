"""The Doom bar's rules."""

from contextlib import suppress
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sprawl.doom import Change, Doom, apply


def after(doom, *changes):
    for change in changes:
        doom, _ = apply(doom, change)
    return doom


def test_the_fifth_box_is_no_crisis_but_the_mark_after_it_is():
    assert after(Doom(4), "mark") == Doom(5)
    assert after(Doom(5), "mark") == Doom(5, in_crisis=True)


def test_a_blow_erases_one_box_and_a_major_blow_two():
    assert after(Doom(4), "reduce-1") == Doom(3)
    assert after(Doom(4), "reduce-2") == Doom(2)


@pytest.mark.parametrize("boxes", [2, 5])
def test_a_stall_blocks_the_next_mark_only(boxes):
    assert after(Doom(boxes), "stall", "mark") == Doom(boxes)
    assert after(Doom(boxes), "stall", "mark", "mark") == after(Doom(boxes), "mark")


def test_a_stall_outlasts_a_blow_but_not_a_remission():
    assert after(Doom(3), "stall", "reduce-1", "mark") == Doom(2)
    assert after(Doom(1), "stall", "reduce-1", "run", "run", "return", "mark") == Doom(2)


@pytest.mark.parametrize("boxes", [1, 2])
def test_zero_is_a_remission_of_two_runs_that_prompts_an_advance_and_ends_at_one(boxes):
    beaten = after(Doom(boxes), "reduce-2")
    assert (beaten.marked, beaten.runs_left, beaten.earns_advance) == (0, 2, True)
    assert not after(beaten, "run").earns_advance
    assert after(beaten, "run", "run", "return") == Doom(1)


def test_a_reset_starts_a_crisis_over_at_one():
    assert after(Doom(5), "mark", "reset") == Doom(1)


@pytest.mark.parametrize(
    ("doom", "change", "cause"),
    [
        (Doom(5, in_crisis=True), "mark", "frozen"),
        (Doom(5, in_crisis=True), "reduce-2", "frozen"),
        (Doom(0, runs_left=2), "mark", "2 more runs"),
        (Doom(0, runs_left=1), "return", "1 more run."),
        (Doom(0), "run", "remission is over"),
        (Doom(3, stalled=True), "stall", "stalled already"),
        (Doom(3), "reset", "Only a peril in crisis"),
        (Doom(3), "return", "not in remission"),
    ],
)
def test_a_change_that_makes_no_sense_says_why(doom, change, cause):
    with pytest.raises(Refusal, match=cause):
        apply(doom, change)


@given(st.lists(st.sampled_from(get_args(Change)), max_size=60))
def test_every_accepted_change_moves_the_bar_and_keeps_it_within_its_boxes(changes):
    doom = Doom()
    for change in changes:
        with suppress(Refusal):
            before, doom = doom, after(doom, change)
            assert doom != before
        assert 0 <= doom.marked <= 5
        assert doom.marked == 5 or not doom.in_crisis
        assert doom.marked == 0 or not doom.runs_left
