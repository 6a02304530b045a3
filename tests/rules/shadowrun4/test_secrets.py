"""A hidden threshold, a hidden NPC and any NPC's numbers stay with the GM."""

import re

import pytest

from sixthworld.rules.blocks import Odds
from sprawls.actions.secrets import show
from sprawls.models import Threat
from tests.rules.shadowrun4.play import dice, scene_of
from tests.screens import within

CAMPAIGN_PAGES = ("table", "campaigns:history", "archives:campaign", "archives:rolls")


def pages(group, who):
    reader, dossier = group.person(who), group.stage.ids["Hacker"]
    found = {route: reader.reads(route, reader.campaign.id) for route in CAMPAIGN_PAGES}
    return found | {route: reader.reads(route, dossier) for route in ("dossiers:sheet", "dossiers:history")}


def naming(pattern, texts):
    return [route for route, text in texts.items() if re.search(pattern, text)]


@pytest.mark.parametrize("steps", range(3), ids=["called", "rolled", "announced"])
def test_a_hidden_threshold_is_on_no_page_and_in_no_file_of_a_players(group, steps):
    group.do("Scene", "call", test="Hardware", threshold=97, hidden=True)
    for who, command in [("Hacker", "answer"), ("Scene", "announce")][:steps]:
        group.do(who, command)
    threshold = r'(?<![\w.#/-])(?<!width=")(?<!x=")97(?![\w.%/-])'

    assert re.search(threshold, group.person("Scene").reads("screen:page", group.viewer().campaign.id))
    assert naming(threshold, pages(group, "Hacker")) == []


def test_all_that_a_player_gets_of_a_hidden_test_is_the_same_whatever_the_threshold(group):
    def seen(threshold):
        group.do("Scene", "call", test="Hardware", threshold=threshold, hidden=True, who=["$Hacker"])
        before = repr([scene_of(group, "Hacker"), group.drawer("Hacker", "answer")])
        group.do("Hacker", "answer", faces=dice(8, 2))
        roll, after = group.roll("Hacker"), scene_of(group, "Hacker")
        [call] = group.sheet("Scene").calls
        group.do("Scene", "dismiss")
        return before.replace(call.id, ""), after, roll.state(), roll.label

    assert seen(1) == seen(2) == seen(20)


def test_a_hidden_npc_sneaks_past_and_fights_without_a_trace(group):
    group.do("Scene", "new-turn")
    group.threat("Hushpuppy", "guard-dog", shown=False)
    before, scene = group.person("Hacker").journal().count("<li"), group.sheet("Scene")

    group.do("Hushpuppy", "roll", test="Infiltration", opposed=True, against=["$Hacker"], faces=dice(9, 1))
    assert group.roll("Hushpuppy").notation == "sr4 2 vs 7"
    group.do("Scene", "initiative", who="$Hushpuppy", faces=dice(8, 8))
    group.do("Scene", "done", who="$Hushpuppy")
    group.do("Hushpuppy", "mark", track="stun", by=1)

    assert (group.person("Hacker").journal().count("<li"), group.sheet("Scene")) == (before, scene)
    group.do("Scene", "new-turn")
    marks = f"Hushpuppy|{group.stage.ids['Hushpuppy']}"
    assert "campaigns:history" in naming(marks, pages(group, "Scene"))
    assert naming(marks, pages(group, "Hacker")) == []
    assert not re.search(marks, repr(group.drawer("Hacker", "roll", test="body", opposed=True)))


def test_a_player_has_odds_against_a_crewmate_but_not_against_an_npc(group):
    def odds(other):
        return list(within(group.drawer("Hacker", "roll", test="body", opposed=True, against=[other]), Odds))

    assert len(odds("$Hunter")) == 1
    assert odds("$Guard") == []


def test_a_hidden_npcs_roll_is_marked_for_the_gm_among_those_that_the_table_sees(group):
    def marks():
        group.do("Scene", "new-turn")
        log = group.person().reads("screen:page", group.viewer().campaign.id).partition('id="log"')[2]
        return re.search(r"<article.*?</article>", log, re.DOTALL)[0].count("GM only")

    assert marks() == 0
    group.threat("Hushpuppy", "guard-dog", shown=False)
    assert marks() == 1


def test_a_revealed_npc_shows_its_dice_and_score_but_not_its_ratings_or_boxes(group):
    group.do("Guard", "edit", path="natural/body", value="12")
    group.do("Guard", "initiative", faces=dice(6, 2))

    roll = group.roll("Guard")
    assert (roll.face.terms, roll.thrown.total) == ("6 dice", 8)
    assert "(8)" in repr(scene_of(group, "Hacker"))
    assert group.rules("Guard").face(group.sheet("Guard")).toughness == 10


def test_an_npc_who_is_hidden_in_mid_fight_acts_without_a_trace_and_only_once(group):
    def set_shown(shown):
        show(group.stage.gm, "", Threat, group.stage.ids["Guard"], shown)

    group.do("Scene", "new-turn")
    set_shown(False)
    before = group.person("Hacker").journal().count("<li"), group.sheet("Scene")
    group.do("Scene", "done", who="$Guard")

    assert (group.person("Hacker").journal().count("<li"), group.sheet("Scene")) == before
    set_shown(True)
    assert "moved on" in group.refusal("Scene", "done", who="$Guard")
