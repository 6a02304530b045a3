"""Handing off the initiative, and stealing it."""

import pytest

from sixthworld.rules.blocks import Button, Text
from tests.screens import within


def told(group, who="Scene"):
    return " ".join(f"{each.lead} {each.text}" for each in within(group.shown(who), Text))


def wire(group, who, stunts, **ratings):
    group.rate(who, **ratings)
    for _ in range(stunts):
        group.give(who, "stunts", "Extra Action")


@pytest.fixture
def fight(group):
    group.character("Sable")
    group.do("Scene", "hand-off", to="$Terry")
    return group


def test_a_player_sees_nothing_until_something_is_going_on(group):
    assert group.shown("Terry") == []


def test_everybody_acts_once_and_the_last_picks_who_opens_the_next_round(fight):
    assert "holds the initiative" in fight.refusal("Sable", "hand-off", to="$Sable")
    fight.do("Terry", "hand-off", to="$Gary")
    assert "yet to act" in fight.refusal("Scene", "hand-off", to="$Terry")
    fight.do("Scene", "hand-off", to="$Sable")
    fight.do("Sable", "hand-off", to="$Sable")
    assert (fight.sheet("Scene").round, told(fight, "Terry")) == (
        2,
        "Sable has the initiative. Yet to act: Terry, Gary",
    )


def test_whoever_is_out_is_passed_over(fight):
    fight.do("Sable", "concede")
    fight.do("Gary", "concede")
    assert told(fight, "Terry") == "Terry has the initiative."


def test_the_decker_with_two_stunts_and_drugs_at_one_gets_one_steal_a_round(fight):
    wire(fight, "Sable", 2, Hack=2, Drugs=1, Chrome=1)
    fight.do("Sable", "steal", edge="@Drugs")
    assert "Sable has stolen the initiative. Terry follows." in told(fight, "Terry")
    assert "stolen action" in fight.refusal("Terry", "hand-off", to="$Gary")
    fight.do("Sable", "end-steal")
    assert "0 left" in fight.refusal("Sable", "steal", edge="@Drugs")
    for who in ("$Sable", "$Gary", "$Gary"):
        fight.do("Scene", "hand-off", to=who)
    fight.do("Sable", "steal", edge="@Drugs")
    assert "Sable has stolen" in told(fight)


def test_spot_and_edge_win_a_steal_unless_somebody_sacrifices_an_action(fight):
    wire(fight, "Sable", 2, Chrome=2)
    wire(fight, "Gary", 1, Spot=1)
    fight.do("Sable", "steal")
    fight.do("Scene", "steal", who="$Gary")
    assert "Gary has stolen" in told(fight)
    assert "do not hold" in fight.refusal("Sable", "end-steal")
    assert "3 extra actions" in fight.refusal("Sable", "steal", sacrificed=2)
    fight.do("Sable", "steal", sacrificed=1)
    fight.do("Sable", "end-steal")
    steals = [(each.label, each.note) for each in within(fight.shown(), Button) if "Steal" in each.label]
    assert steals == [("Gary: Steal", "1 left")]


def test_the_gm_breaks_a_dead_heat(fight):
    wire(fight, "Sable", 1, Chrome=2)
    wire(fight, "Gary", 1)
    fight.do("Sable", "steal")
    fight.do("Scene", "steal", who="$Gary")
    assert "are tied" in told(fight)
    fight.do("Scene", "favour", who="$Sable")
    assert "Sable has stolen" in told(fight)


def test_a_player_cannot_steal_for_somebody_else(fight):
    wire(fight, "Gary", 1)
    assert "0 left" in fight.refusal("Sable", "steal", who="$Gary")


def test_a_second_tap_on_the_last_hand_off_does_not_open_a_new_round(fight):
    fight.do("Terry", "hand-off", to="$Gary")
    [tap] = [each.tap for each in within(fight.shown(), Button) if each.label == "Sable"]
    fight.do("Scene", tap.command, **tap.arguments)
    assert "moved on" in fight.refusal("Scene", tap.command, **tap.arguments)
    assert fight.sheet("Scene").round == 1
