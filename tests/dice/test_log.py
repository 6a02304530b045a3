"""The roll log: its cards, filters and pages."""

import re
from html import unescape
from urllib.parse import parse_qsl

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from sixthworld.campaigns import history
from sixthworld.dice.models import Roll
from tests.dice.rolling import labels, log_page, roll, tray


@pytest.fixture
def evening(gm, owner):
    roll(owner, "move +1", "6 6", label="ÉCLAIR heist")
    roll(owner, "move +1", "1 1", label="100% sure")
    roll(gm, "sr4 2", "1 5", label="Guard")
    roll(gm, "sr4 2", "1 2", label="Drone")
    roll(owner, "sr3 1 open", "1", label="Stealth")
    roll(owner, "fate +1 vs +1", "0000 0000", label="Duel")
    roll(gm, "4dF", "++++", label="Move the van")


@pytest.mark.parametrize(
    ("filters", "found"),
    [
        ({"roller": "Marlowe"}, ["Move the van", "Drone", "Guard"]),
        ({"roller": "Nobody"}, []),
        ({"kind": "sum"}, ["Move the van"]),
        ({"kind": "move"}, ["100% sure", "ÉCLAIR heist"]),
        ({"kind": "sr3"}, ["Stealth"]),
        ({"kind": "fate"}, ["Duel"]),
        ({"outcome": "strong"}, ["ÉCLAIR heist"]),
        ({"outcome": "tie"}, ["Duel"]),
        ({"outcome": "glitch"}, ["Drone", "Guard"]),
        ({"outcome": "critical-glitch"}, ["Drone"]),
        ({"outcome": "botch"}, ["Stealth"]),
        ({"text": "heist éclair"}, ["ÉCLAIR heist"]),
        ({"text": "%"}, ["100% sure"]),
        ({"text": "oksana OPEN"}, ["Stealth"]),
        ({"roller": "Marlowe", "kind": "sr4", "outcome": "success", "text": ""}, ["Guard"]),
    ],
)
def test_filters_narrow_the_log(evening, teammate, filters, found):
    assert labels(log_page(teammate, **filters)) == found


@pytest.mark.parametrize(
    "filters", [{"kind": "d&d"}, {"outcome": "crit"}, {"text": "x" * 101}, {"text": "\0"}, {"before": "\0"}]
)
def test_a_filter_that_cannot_be_read_is_refused(owner, campaign, filters):
    assert owner.get("dice:page", campaign.id, **filters).status_code == 422


def test_older_pages_keep_the_filter_and_neither_skip_nor_repeat(gm, owner, monkeypatch):
    monkeypatch.setattr(history, "PAGE_SIZE", 3)
    for number in range(7):
        roll(owner, "d6", label=f"shot {number}")
        roll(owner, "d6", label="other")
        roll(gm, "d6", label="shot in secret", audience="gm")
    pages = [log_page(owner, text="shot")]
    while older := re.search(r'href="\?([^"]*)#rolls">Older', pages[-1]):
        roll(owner, "d6", label="shot meanwhile")
        pages.append(log_page(owner, **dict(parse_qsl(unescape(older[1])))))
    assert [[label[-1] for label in labels(page)] for page in pages] == [list("654"), list("321"), ["0"]]


def test_an_undone_roll_stays_in_the_log_once(owner):
    owner.undo(roll(owner, "2d6", label="Oops"))
    assert labels(log_page(owner)) == ["Oops"]
    assert "event undone" in log_page(owner)


@pytest.mark.parametrize(
    ("notation", "faces", "marks", "spoken"),
    [
        ("sr4 3", "1 3 5", ["one", "", "hit"], "1, 3, 5 hit"),
        ("2d6b", "2 5", ["dropped", ""], "2 dropped, 5"),
        ("fate +0 red 1", "+0--", ["red", "", "", ""], "+ red, 0, −, −"),
        ("fate +0 blue 1", "-000", ["blue", "", "", ""], "− blue, 0, 0, 0"),
        ("sr4 0", "", [], "no dice"),
    ],
)
def test_faces_are_drawn_and_spoken_with_their_marks(owner, notation, faces, marks, spoken):
    roll(owner, notation, faces)
    page = log_page(owner)
    assert re.findall(r'class="die (\w*)"', page) == marks
    assert f'{spoken}"' in page


def test_the_tray_speaks_on_its_page_only_when_the_log_leaves_the_roll_out(owner, campaign):
    roll(owner, "2d6", "3 4", label="Luck")
    assert "Luck. 7" not in owner.reads("dice:page", campaign.id)
    assert "Luck. 7" in owner.reads("dice:page", campaign.id, kind="fate")


def test_queries_do_not_grow_with_the_rolls(gm, owner):
    def queries_after(count):
        for number in range(count):
            roll(owner, "sr4 6", label=f"shot {number}")
            roll(gm, "move +1")
        with CaptureQueriesContext(connection) as queries:
            log_page(owner), log_page(owner, text="shot", kind="sr4"), tray(owner), roll(owner, "2d6")
        return len(queries)

    assert queries_after(2) == queries_after(35)


def test_a_crewmate_reads_the_options_until_some_are_picked_or_the_moment_passes(
    owner, teammate, runner, crewmate
):
    def read():
        card = teammate.reads("dossiers:sheet", crewmate.id).partition("Tin Lily</b> · Check the")[2]
        card = card.partition("<footer")[0]
        return "Pick three:" in card, card.count("<li")

    owner.command(runner, "roll", move="check-the-situation", faces="6 6")
    assert read() == (True, 7)
    owner.command(runner, "roll", move="recall")
    assert read() == (False, 0)

    rolled = owner.command(runner, "roll", move="check-the-situation", faces="6 6")["card"]
    question = Roll.objects.get(id=rolled).face.options[0]
    owner.command(runner, "pick", **question.tap.arguments)
    assert read() == (True, 1)


def test_a_long_action_stays_whole_in_the_log_after_the_next_roll(gm, owner):
    gm.does("threats:add", gm.campaign.id, ref="goblin", count=20, scene=True, shown=True)
    gm.does("threats:add", gm.campaign.id, ref="ghoul", count=20, scene=True)
    roll(owner, "1d6", "4")
    rolled, arrived = history.table_log(owner.viewer).events
    assert len(rolled.cards) == 1
    assert [line.title for line in arrived.lines] == ["Goblin", *(f"Goblin {n}" for n in range(2, 21))]
