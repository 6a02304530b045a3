"""A phone's first tab, and the top of the GM's scene, say who is being waited for."""

import re

import pytest

from tests.group import Group

pytestmark = pytest.mark.django_db

PLAYERS = ("Ash", "Birch")


@pytest.fixture
def play(monkeypatch):
    def start(game, foe=""):
        group = Group.of(game, monkeypatch)
        for name in PLAYERS:
            group.character(name)
        if foe:
            group.threat("Thorn", foe)
        return group

    return start


def cue(group, reader, sheet):
    page = group.person(reader).reads("dossiers:sheet", group.stage.ids[sheet])
    return "".join(re.findall(r'class="cue">([^<]*)', page))


def cues(group):
    return [cue(group, name, name) for name in PLAYERS]


def awaited(group):
    page = group.person().reads("screen:page", group.viewer().campaign.id)
    return re.findall(r'aria-label="Go to ([^"]*)', page)


@pytest.mark.parametrize(
    ("game", "high", "low", "done"),
    [("shadowrun3", "6", "1", "acted"), ("shadowrun4", "5 5 5 5 5 5", "2 2 2 2 2 2", "done")],
)
def test_a_combat_turn_cues_initiative_and_then_each_action(play, game, high, low, done):
    group = play(game)
    assert cues(group) == ["", ""]
    group.do("Scene", "new-turn")
    assert cues(group) == ["Your roll", "Your roll"]
    group.do("Ash", "initiative", faces=high)
    group.do("Birch", "initiative", faces=low)
    assert cues(group) == ["Your turn", ""]
    assert cue(group, "Birch", "Ash") == ""
    group.do("Ash", done)
    assert cues(group) == ["", "Your turn"]


def test_a_called_test_cues_only_those_who_are_asked(play):
    group = play("shadowrun4")
    group.do("Scene", "call", test="Perception", who=["$Birch"])
    assert cues(group) == ["", "Your roll"]


def test_a_duel_cues_each_of_its_steps_and_the_injury_that_ends_it(play):
    group = play("gizen")
    group.do("Ash", "challenge", opponent="$Birch", rule="cut")
    assert cues(group) == ["", "A duel"]
    group.do("Birch", "accept")
    group.do("Ash", "initiative", faces="6 6")
    assert cues(group) == ["", "Your roll"]
    group.do("Birch", "initiative", faces="1 1")
    assert cues(group) == ["Your turn", ""]
    group.do("Ash", "roll", move="duel", faces="6 6")
    group.do("Ash", "conclude", ending="cut")
    assert cues(group) == ["", "Injured"]


def test_a_hit_in_fate_is_cued_ahead_of_the_turn_until_it_is_absorbed(play):
    group = play("fate", "gary")
    group.do("Scene", "hand-off", to="$Ash")
    assert cues(group) == ["Your turn", ""]
    group.do("Thorn", "attack", target="$Ash", faces="-000")
    assert cues(group) == ["Your roll", ""]
    group.do("Ash", "defend", faces="++00")
    assert cues(group) == ["To settle", ""]
    group.do("Ash", "absorb")
    assert cues(group) == ["Your turn", ""]


def test_an_attack_in_shadowrun_3_cues_its_target(play):
    group = play("shadowrun3", "ganger")
    group.do("Thorn", "attack", weapon="@Light pistol", against="$Birch", faces="5 5 5")
    assert cues(group) == ["", "To answer"]


def test_the_gm_is_led_to_an_npc_that_has_been_attacked(play):
    group = play("fate", "gary")
    assert awaited(group) == []
    group.do("Ash", "attack", target="$Thorn", faces="++00")
    assert awaited(group) == ["Thorn"]
    group.do("Thorn", "dismiss")
    assert awaited(group) == []
