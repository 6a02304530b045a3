"""Opposed tests between two sheets, and against a group."""

import pytest

from sixthworld.rules.blocks import Odds
from tests.rules.shadowrun4.play import dice, rate, rows, scene_of
from tests.screens import within

DOOR = {"test": "strength", "plus": "body", "opposed": True}


def test_the_bounty_hunter_holds_the_door_with_3_net_hits(group):
    group.do("Hunter", "roll", **DOOR, against=["$Guard"], faces="1 1 2 2 2 3 3 4 4 4 5 5 5 6 6 6")
    assert group.roll("Hunter").thrown.outcome is None

    group.do("Scene", "resist", faces="1 2 3 3 3 4 5 5 6")

    hunter, guard = group.roll("Hunter").thrown, group.roll("Guard").thrown
    assert (hunter.outcome, hunter.detail, hunter.flags) == ("success", "6 hits against 3: wins by 3", ())
    assert (guard.outcome, guard.flags) == ("failure", ())
    assert group.sheet("Scene").contests == []


def test_3_hits_each_is_a_stalemate_until_the_gm_gives_it_to_the_defender(group):
    group.do("Hunter", "roll", **DOOR, against=["$Hacker"], faces=dice(16, 3))
    group.do("Hacker", "resist", faces=dice(6, 3))
    assert [group.roll(who).thrown.outcome for who in ("Hunter", "Hacker")] == ["tie", "tie"]
    assert "settled already" in group.refusal("Hacker", "resist")

    group.do("Scene", "break-tie")

    assert [group.roll(who).thrown.outcome for who in ("Hunter", "Hacker")] == ["failure", "success"]


def test_a_one_sided_modifier_goes_on_the_first_pool_and_a_shared_one_on_both_with_no_threshold(group):
    group.do(
        "Hunter", "roll", **DOOR, against=["$Hacker"], modifier=-3, shared=-2, threshold=4, faces=dice(11, 1)
    )
    assert rows(scene_of(group, "Hacker"))["Strength + Body"].modifier == "4"

    group.do("Hacker", "resist", faces=dice(4))

    assert group.roll("Hunter").thrown.outcome == "success"


@pytest.mark.parametrize(("members", "pool"), [(1, 7), (2, 8), (6, 12), (9, 12)])
def test_a_group_rolls_its_best_pool_and_a_die_for_each_other_member_up_to_5(group, members, pool):
    guards = ["Guard", *(f"Guard {number}" for number in range(1, members))]
    for name in guards[1:]:
        group.threat(name, "security-guard")
    rate(group, guards[-1], intuition=4)
    group.do("Hunter", "roll", test="Infiltration", opposed=True, against=[f"${name}" for name in guards])
    group.do("Scene", "resist")

    answer = group.roll(guards[-1])
    assert (answer.label, len(answer.thrown.dice)) == ("Perception + Intuition", pool)


def test_any_member_of_a_group_of_characters_rolls_for_it_once(group):
    group.do("Guard", "roll", test="Infiltration", opposed=True, against=["$Hacker", "$Hunter"])
    group.do("Hunter", "resist")

    assert len(group.roll("Hunter").thrown.dice) == 8  # the hacker's 7, and 1 for the hunter
    assert scene_of(group, "Hacker") == []


def test_the_defender_may_choose_another_skill_and_sees_the_odds_against_the_hits(group):
    group.do("Guard", "roll", test="Pistols", opposed=True, against=["$Hacker"], faces=dice(6, 1))
    [odds] = within(group.drawer("Hacker", "resist", test="charisma"), Odds)
    group.do("Hacker", "resist", test="Dodge")

    assert [chance for _, chance in odds.chances] == pytest.approx([100 / 9, 400 / 9, 400 / 9])
    assert group.roll("Hacker").label == "Dodge + Reaction"


@pytest.mark.parametrize("against", [["$Guard"], ["$Guard", "$Hacker"]])
@pytest.mark.parametrize("who", ["Hunter", "Hacker"])
def test_no_player_rolls_a_side_that_has_an_npc_on_it(group, who, against):
    group.do("Hunter", "roll", **DOOR, against=against)

    assert "somebody else’s" in group.refusal(who, "resist")
    assert scene_of(group, who) == []


def test_a_player_can_undo_their_answer(group):
    group.do("Hunter", "roll", **DOOR, against=["$Hacker"], faces=dice(16, 3))
    group.undo(group.do("Hacker", "resist", faces=dice(6)))

    assert group.roll("Hunter").thrown.outcome is None
    assert "Strength + Body" in rows(scene_of(group, "Hacker"))


def test_an_opposed_test_needs_an_opponent(group):
    assert "Choose who" in group.refusal("Hunter", "roll", **DOOR, against=["$Hunter"])


def test_a_member_who_is_down_adds_nothing_to_a_group(group):
    group.threat("Fallen", "security-guard")
    group.do("Fallen", "mark", track="physical", by=20)
    group.do("Hunter", "roll", **DOOR, against=["$Guard", "$Fallen"])
    group.do("Scene", "resist")

    assert len(group.roll("Guard").thrown.dice) == 5 + 4


@pytest.mark.parametrize(
    ("skill", "counter"),
    [("Pistols", "Reaction"), ("Clubs", "Dodge + Reaction"), ("Spellcasting", "Willpower")],
)
def test_an_attack_is_not_answered_with_the_attackers_own_skill(group, skill, counter):
    group.do("Guard", "roll", test=skill, opposed=True, against=["$Hacker"])

    assert list(rows(scene_of(group, "Hacker"))) == [counter]
