"""The two tracks, death and the Hand of God."""

import pytest

from dossiers.actions import play
from sixthworld.rules.shadowrun3.wounds import condition


def tracks(crew):
    bob = crew.sheet("Bob")
    return bob.stun, bob.physical, condition(bob)


@pytest.mark.parametrize(
    ("taken", "expected"),
    [
        (["L physical", "S physical"], (0, 7, "")),
        (["M physical", "M physical"], (0, 6, "")),
        (["S stun", "S physical"], (6, 6, "")),
        (["S stun", "S stun"], (10, 2, "unconscious")),
        (["S stun", "L stun", "L stun", "S physical", "L physical", "S stun"], (10, 11, "dying")),
        (["D stun", "D stun", "S stun"], (10, 16, "dead")),
    ],
)
def test_wounds_add_up_on_their_own_track_and_stun_overflows(crew, taken, expected):
    for level, track in map(str.split, taken):
        crew.do("Bob", "wound", level=level, track=track)
    assert tracks(crew) == expected


def test_a_tap_on_a_full_track_heals_to_that_box_whatever_the_overflow(crew):
    crew.do("Bob", "mark", what="physical", by=12)
    crew.do("Bob", "mark", what="overflow", by=-1)
    assert tracks(crew) == (0, 11, "dying")
    crew.do("Bob", "mark", what="physical", by=-2)
    assert tracks(crew) == (0, 8, "")


def test_the_stable_bleed_again_when_hurt(crew):
    crew.do("Bob", "wound", level="D")
    crew.do("Bob", "stabilize")
    assert tracks(crew) == (0, 10, "stable")
    crew.do("Bob", "wound", level="L")
    assert tracks(crew) == (0, 11, "dying")


def test_the_hand_of_god_takes_the_gms_consent_and_the_whole_pool_and_comes_once(crew):
    crew.set("Bob", total_karma=30)
    crew.do("Bob", "mark", what="physical", by=20)
    crew.do("Bob", "hand-of-god", step="ask")
    assert "Only the GM" in crew.refusal("Bob", "hand-of-god", step="allow")
    assert tracks(crew) == (0, 20, "dead")

    play.run_command(crew.viewer(), "", crew.stage.ids["Bob"], "hand-of-god", {"step": "allow"})
    assert (tracks(crew), crew.karma("Bob")) == ((0, 10, "stable"), "0/0")
    crew.do("Bob", "karma", way="earn", amount=10)
    assert crew.karma("Bob") == "1/1"
    assert "once in a lifetime" in crew.refusal("Bob", "hand-of-god", step="ask")


def test_a_stable_runner_is_told_that_they_are_still_out_cold(crew):
    crew.do("Bob", "wound", level="D")
    crew.do("Bob", "stabilize")
    assert [each.text for each in crew.play("Bob").notices] == [
        "Out cold until the Physical track is below 10 boxes."
    ]
    crew.do("Bob", "mark", what="physical", by=-1)
    assert crew.play("Bob").notices == []
