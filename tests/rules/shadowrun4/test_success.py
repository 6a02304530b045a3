"""Pools, thresholds and glitches, rolled from a sheet."""

import pytest

from sixthworld.rules.blocks import Odds
from tests.rules.shadowrun4.play import pools, rate
from tests.screens import within


def test_an_attribute_of_4_augmented_to_6_is_written_in_brackets_and_rolls_6(group):
    group.do("Hacker", "nudge", path="augments/logic", by=2)
    group.do("Hacker", "roll", test="logic")

    assert group.sheet("Hacker").written("logic") == "4 (6)"
    assert len(group.roll("Hacker").thrown.dice) == 6


def test_a_skill_of_3_and_an_attribute_of_4_roll_7_dice_and_another_attribute_can_be_chosen(group):
    group.do("Hunter", "add", path="skills", name="Infiltration", rating=3, attribute="agility")
    group.do("Hunter", "roll", test="@Infiltration", plus="intuition")

    assert pools(group, "Hunter")["Infiltration"] == "7"
    assert (group.roll("Hunter").label, group.roll("Hunter").notation) == (
        "Infiltration + Intuition",
        "sr4 6",
    )


def test_the_hacker_has_10_dice_for_the_old_maglock_and_5_when_defaulting(group):
    assert group.drawer("Hacker", "roll", test="Hardware", modifier=2).aside == "10 dice"

    group.do("Hacker", "remove", path="skills/#@Hardware")
    group.do("Hacker", "roll", test="Hardware", modifier=2)

    assert len(group.roll("Hacker").thrown.dice) == 5
    assert group.roll("Hacker").face.terms == "Logic 4, −1 defaulting, +2 modifier"


@pytest.mark.parametrize(
    ("faces", "threshold", "hits", "outcome", "flags"),
    [
        ("1 1 1 1 2 3 4 4 5 6", 2, 2, "success", ()),
        ("1 1 1 1 1 3 4 4 5 6", 2, 2, "success", ("glitch",)),
        ("1 1 2 3 5", 1, 1, "success", ()),
        ("1 1 1 3 5", 1, 1, "success", ("glitch",)),
        ("1 1 1 2 3 4 5", 1, 1, "success", ()),
        ("1 1 1 1 3 4 5", 1, 1, "success", ("glitch",)),
        ("1", 1, 0, "failure", ("glitch", "critical-glitch")),
        ("1 5", 2, 1, "failure", ("glitch",)),
        ("2 3 4", 1, 0, "failure", ()),
        ("6 6", 5, 2, "failure", ()),
    ],
)
def test_hits_meet_the_threshold_and_ones_on_half_the_dice_glitch(
    group, faces, threshold, hits, outcome, flags
):
    group.do(
        "Hacker", "roll", test="Hardware", modifier=len(faces.split()) - 8, threshold=threshold, faces=faces
    )

    thrown = group.roll("Hacker").thrown
    assert (thrown.total, thrown.outcome, thrown.flags) == (hits, outcome, flags)


@pytest.mark.parametrize(("asked", "outcome"), [({}, "success"), ({"average": True}, "failure")])
def test_an_unstated_threshold_is_1_and_an_average_one_2(group, asked, outcome):
    group.do("Hacker", "roll", test="charisma", faces="2 5", **asked)

    assert group.roll("Hacker").thrown.outcome == outcome


def test_defaulting_on_an_attribute_of_1_rolls_nothing_and_fails_without_a_glitch(group):
    rate(group, "Hacker", charisma=1)
    group.do("Hacker", "roll", test="Negotiation")

    thrown = group.roll("Hacker").thrown
    assert (thrown.dice, thrown.outcome, thrown.flags) == ((), "failure", ())


def test_the_drawer_gives_the_odds_of_the_chosen_threshold(group):
    [odds] = within(group.drawer("Hacker", "roll", test="charisma", threshold=2), Odds)

    assert dict(odds.chances)["success"] == pytest.approx(100 / 9)


def test_a_language_can_be_rolled(group):
    assert pools(group, "Hacker")["Japanese"] == "8"


def test_a_skill_that_nobody_has_heard_of_is_refused(group):
    assert "not on the sheet" in group.refusal("Hacker", "roll", test="Juggling")
