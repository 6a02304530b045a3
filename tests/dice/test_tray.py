"""Building and making rolls in the tray."""

import re
from html import unescape
from random import Random, SystemRandom

import pytest

from sixthworld.campaigns.models import Campaign
from sixthworld.dice import actions
from sixthworld.dice.models import Roll
from sixthworld.rules.dice import parse
from tests.dice.rolling import filled_tray, labels, log_page, odds, roll, tray, words

BUILT = {
    "2d6": {},
    "2d6+1": {"plus": 1},
    "d20": {"count": 1, "sides": "20"},
    "2d6b": {"keep": "best"},
    "2d8w+2": {"sides": "8", "keep": "worst", "plus": 2},
    "1d8+1d4": {"count": 1, "sides": "8", "other": "add"},
    "2d6-2d10-3": {"other": "subtract", "subtract_count": 2, "subtract_sides": "10", "plus": "−3"},
    "3d6 x 250": {"count": 3, "times": 250},
    "11+4D6": {"count": 4, "plus": 11},
    "4dF+2": {"count": 4, "sides": "F", "plus": 2},
    "3d6kh2": {"count": 3, "keep": "best", "keep_best": 2},
    "move +1": {"tab": "move", "move_plus": 1},
    "move -1 boosted": {"tab": "move", "move_plus": -1, "boosted": "true"},
    "move +2 glitched": {"tab": "move", "move_plus": 2, "glitched": "true"},
    "sr4 10": {"tab": "sr4", "sr4_pool": 10},
    "sr4 10 (2)": {"tab": "sr4", "sr4_pool": 10, "sr4_threshold": 2},
    "sr4 9 vs 6": {"tab": "sr4", "sr4_pool": 9, "sr4_test": "opposed"},
    "sr3 6 tn 9": {"tab": "sr3", "sr3_pool": 6, "sr3_target": 9},
    "sr3 5 open": {"tab": "sr3", "sr3_pool": 5, "sr3_test": "open"},
    "sr3 4 open -2": {"tab": "sr3", "sr3_test": "open", "sr3_plus": -2},
    "sr3 6 tn 4 vs 5 tn 7": {
        "tab": "sr3",
        "sr3_pool": 6,
        "sr3_test": "opposed",
        "sr3_opponent": 5,
        "sr3_opposing_target": 7,
    },
    "fate +3": {"tab": "fate", "fate_skill": 3},
    "fate +0 red 2": {"tab": "fate", "fate_test": "attack", "fate_red": 2},
    "fate +0 blue 3": {"tab": "fate", "fate_test": "defend", "fate_blue": 3},
    "fate +4 red 2 vs +3 blue 1": {
        "tab": "fate",
        "fate_skill": 4,
        "fate_test": "opposed",
        "fate_own_red": 2,
        "fate_opponent": 3,
        "fate_opposing_blue": 1,
    },
    "d%": {"tab": "typed", "notation": "1D100"},
}


@pytest.mark.parametrize("notation", BUILT)
def test_the_controls_build_the_roll_that_the_notation_names(owner, campaign, notation):
    owner.does("dice:roll", campaign.id, **filled_tray(owner, **BUILT[notation]))
    assert parse(Roll.objects.get().notation) == parse(notation)


def test_a_mistake_in_a_control_that_is_not_shown_does_no_harm(owner, campaign):
    form = filled_tray(owner, tab="sr4", sr4_opponent="?", count="", notation="2dx")
    owner.does("dice:roll", campaign.id, **form)
    assert Roll.objects.get().notation == "sr4 6"


@pytest.mark.parametrize(
    ("changes", "field", "says"),
    [
        ({"tab": "typed", "notation": "2dx"}, "notation", "found “x”"),
        ({"tab": "typed"}, "notation", "found nothing"),
        ({"tab": "typed", "notation": "2d6\0"}, "notation", "\\x00"),
        ({"tab": "typed", "notation": "101d6"}, "notation", "1 to 100"),
        ({"tab": "typed", "notation": "1+" * 100 + "d6"}, "notation", "200 characters"),
        ({"tab": "sr4", "sr4_pool": 101}, "sr4_pool", "0 to 100"),
        ({"tab": "sr3", "sr3_pool": 0, "sr3_test": "open"}, "sr3_pool", "1 to 100"),
        ({"plus": "1.5"}, "plus", "whole number"),
        ({"plus": "1d4"}, "plus", "whole number"),
        ({"count": ""}, "count", "whole number"),
        ({"count": 100, "sides": "100"}, "count", "2,000 different totals"),
        ({"keep": "best", "keep_best": 3}, "count", "to keep must be from 1 to 2"),
        ({"sides": "7"}, "sides", "choose one of"),
        ({"tab": "d&d"}, "tab", "choose one of"),
        ({"faces": "3"}, "faces", "expected 2 faces"),
        ({"faces": "3 7"}, "faces", "“7” is not a face"),
        ({"faces": "1 " * 1001}, "faces", "2,000 characters"),
        ({"label": "X" * 101}, "label", "100 characters"),
        ({"audience": "ALL"}, "audience", "Choose one of"),
    ],
)
def test_a_mistake_names_its_field_and_rolls_nothing(owner, campaign, changes, field, says):
    refusal = owner.is_refused("dice:roll", campaign.id, **filled_tray(owner, **changes))
    assert refusal["field"] == field
    assert says in refusal["message"]
    assert not Roll.objects.exists()


@pytest.mark.parametrize("form", [{}, {"tab": "sr4"}, {"tab": "move"}])
def test_a_form_with_fields_missing_is_not_a_default_roll(owner, campaign, form):
    owner.is_refused("dice:roll", campaign.id, **form)
    assert not Roll.objects.exists()


def test_the_server_rolls_from_the_systems_random_source(owner, monkeypatch):
    assert isinstance(actions.DICE, SystemRandom)
    monkeypatch.setattr(actions, "DICE", Random(7))
    roll(owner, "5d20", faces="  ")
    twin, made = Random(7), Roll.objects.get()
    assert made.result["dice"] == [twin.randint(1, 20) for _ in range(5)]
    assert not made.by_hand


def test_real_dice_are_read_in_throwing_order_and_marked(owner):
    roll(owner, "sr3 5 tn 9", "1 3 5 6 6 3 6 4")
    shown = tray(owner)
    assert "1, 3, 5, 9 hit, 16 hit" in shown
    assert "2 successes · entered by hand" in words(shown)


def test_a_retried_roll_counts_once(owner):
    assert roll(owner, "2d6", key="tap") == roll(owner, "2d6", key="tap")
    assert Roll.objects.count() == 1


def test_roll_again_keeps_the_label_and_audience_but_not_the_faces(owner):
    roll(owner, "move +1", "6 6", label="Rock & Roll", audience="me")
    address = re.search(r'data-post="([^"]*\?[^"]*)"', tray(owner))[1]
    owner.client.post(unescape(address))
    again = Roll.objects.get(by_hand=False)
    assert (again.notation, again.label, again.audience) == ("move +1", "Rock & Roll", "me")


def test_recent_rolls_are_ones_own_last_five_without_repeats(owner, teammate):
    for sides in (4, 6, 8, 10, 12, 20, 20, 8):
        roll(owner, f"d{sides}")
    roll(teammate, "d100")
    assert re.findall(r'"Roll again: (.*?)"', tray(owner)) == ["1d8", "1d20", "1d12", "1d10", "1d6"]


def test_markup_in_a_label_or_a_mistake_stays_text(owner, campaign):
    markup = '"><i>x'
    roll(owner, "2d6", label=markup)
    assert labels(log_page(owner)) == [markup]
    mistake = owner.reads("dice:odds", campaign.id, notation=markup)
    assert "<i>" not in tray(owner) + log_page(owner, text=markup) + mistake


@pytest.mark.parametrize(
    ("notation", "says"),
    [
        ("move +1", "27.8% strong 44.4% weak 27.8% miss 2.8% snake eyes"),  # 10, 16, 10 and 1 in 36
        ("move +0 boosted", "16.7% strong 83.3% weak 0% miss"),
        ("move +8", "100% strong"),
        ("sr4 2", "55.6% success 44.4% failure 30.6% glitch 19.4% critical glitch"),  # 20, 16, 11, 7
        ("sr4 40", ">99.9% success <0.1% failure"),
        ("sr3 2 open", "31 stands for 31 or more"),
        ("fate +0 vs +0", "41.6% stress dealt"),  # half of the 6,561 − 1,107 ways that do not tie
        ("2d6", "Total: 2 to 12, average 7"),
        ("2d6", "7 16.7% 58.3%"),
        ("2dx", "Expected the number of sides after “2d”, but found “x”."),
        ("101d6", "out of range"),
        ("", "Type a roll"),
    ],
)
def test_the_odds_of_a_roll_are_shown_without_making_it(owner, notation, says):
    assert says in odds(owner, notation=notation)
    assert not Roll.objects.exists()


def test_the_odds_follow_the_controls(owner):
    assert "sr4 1 33.3% success" in odds(owner, **filled_tray(owner, tab="sr4", sr4_pool=1))
    assert "Pool: Type a whole number" in odds(owner, **filled_tray(owner, tab="sr4", sr4_pool="?"))


def test_a_mistake_in_the_notation_is_marked_where_it_is(owner, campaign):
    assert "2d<mark>x</mark>+1" in owner.reads("dice:odds", campaign.id, notation="2dx+1")


@pytest.mark.parametrize("route", ["table", "campaigns:history", "campaigns:people", "dossiers:rules"])
def test_each_campaign_page_opens_the_tray(owner, campaign, route):
    assert f'data-open="/campaigns/{campaign.id}/dice/tray/"' in owner.reads(route, campaign.id)


@pytest.mark.parametrize(
    ("game", "notation"), [("sixth-world", "2d6"), ("shadowrun3", "sr3 4 tn 4"), ("fate", "fate +0")]
)
def test_the_tray_opens_on_the_games_own_dice(owner, game, notation):
    Campaign.objects.filter(id=owner.campaign.id).update(game=game)
    assert f'<b class="figure">{notation}</b>' in tray(owner)
