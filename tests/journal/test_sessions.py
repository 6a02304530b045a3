"""The journal's pages, a session's notes, and its stretch of the history."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from sixthworld.campaigns.models import Member
from sprawls.demo.journal import keep_journal
from sprawls.models import GameSession
from tests.journal.table import edit_draft, everything, roll, start
from tests.sprawls.world import fresh, undone


def labels(person, session, **query):
    return set(re.findall(r"roll-\d+-of", person.reads("journal:session", session.id, **query)))


def older(page):
    return re.search(r'href="\?before=(\w+)', page)[1]


def numbers(page):
    return [int(number) for number in re.findall(r'/">Session (\d+)', page)]


def test_an_empty_journal_says_what_to_do_and_only_a_gm_can_start_a_session(gm, owner):
    assert "Start a session when" in gm.reads("journal:index", gm.campaign.id)
    assert "Once the GM starts" in owner.reads("journal:index", gm.campaign.id)
    assert owner.post("journal:start", gm.campaign.id).status_code == 403


def test_sessions_are_listed_newest_first_in_pages_with_the_same_queries(gm, session):
    def listing(**query):
        with CaptureQueriesContext(connection) as queries:
            return gm.reads("journal:index", gm.campaign.id, **query), len(queries)

    _, for_one = listing()
    for _ in range(11):
        start(gm)
    page, for_many = listing()
    assert (numbers(page), for_many) == (list(range(12, 2, -1)), for_one)
    assert numbers(listing(before=older(page))[0]) == [2, 1]


def test_two_players_write_the_shared_notes_at_once(owner, teammate, session):
    owner.does("journal:shared-notes", session.id, value="# Clues")
    owner.does("journal:shared-notes", session.id, base="# Clues", value="# Clues\n- a key")
    teammate.does("journal:shared-notes", session.id, base="# Clues", value="# Clues\n- a map")
    assert "<h3>Clues</h3>\n<ul>\n<li>a key</li>\n<li>a map</li>" in owner.reads(
        "journal:session", session.id
    )


def test_notes_that_would_grow_too_long_together_are_refused(owner, teammate, session):
    owner.does("journal:shared-notes", session.id, value="a" * 30_000)
    refusal = teammate.is_refused("journal:shared-notes", session.id, value="b" * 30_000)
    assert (refusal["field"], fresh(session).shared_notes) == ("value", "a" * 30_000)


@pytest.mark.parametrize("field", ["recap", "draft", "suggested", "number"])
def test_the_text_route_writes_only_the_name_and_the_gms_notes(gm, session, field):
    assert gm.post("journal:text", session.id, field, value="1").status_code == 404


def test_a_player_and_a_gm_viewing_as_one_see_neither_notes_nor_draft(gm, owner, session):
    gm.does("journal:text", session.id, "name", value="open-name")
    gm.does("journal:text", session.id, "notes", value="secret-notes")
    edit_draft(gm, session, "secret-draft")
    roll(gm, "secret-roll", audience="gm")

    def markers(person):
        return set(re.findall(r"(?:secret|open)-\w+|Unpublished", everything(person, session)))

    assert markers(gm) == {"open-name", "secret-notes", "secret-draft", "secret-roll", "Unpublished"}
    gm.does("campaigns:view-as", gm.campaign.id, member=Member.objects.get(user=owner.user).id)
    assert markers(owner) == markers(gm) == {"open-name"}


def test_a_session_covers_the_history_until_the_next_begins(gm, owner):
    roll(owner, "roll-0-of")
    first, _ = start(gm)
    roll(owner, "roll-1-of")
    GameSession.objects.update(is_over=True)
    roll(owner, "roll-2-of")
    second, _ = start(gm)
    roll(owner, "roll-3-of")
    assert (labels(owner, first), labels(owner, second)) == ({"roll-1-of", "roll-2-of"}, {"roll-3-of"})


def test_a_long_session_is_paged_with_nothing_missed(owner, session):
    for number in range(35):
        roll(owner, f"roll-{number}-of")
    newest = labels(owner, session)
    rest = labels(owner, session, before=older(owner.reads("journal:session", session.id)))
    assert (len(newest) + len(rest), len(newest | rest), bool(rest)) == (35, 35, True)


def test_an_undone_session_hands_its_history_and_its_number_back(gm, owner, session):
    second, receipt = start(gm)
    roll(owner, "roll-1-of")
    undone(gm, receipt)
    assert owner.get("journal:session", second.id).status_code == 404
    assert not fresh(session).is_over
    again, _ = start(gm)
    assert (again.number, labels(owner, session), labels(owner, again)) == (2, {"roll-1-of"}, set())


def test_the_history_of_an_undone_first_session_goes_to_the_one_that_replaces_it(gm, owner):
    _, receipt = start(gm)
    roll(owner, "roll-1-of")
    undone(gm, receipt)
    assert labels(owner, start(gm)[0]) == {"roll-1-of"}


def test_only_the_latest_session_can_be_undone_or_brought_back(gm):
    (_, first), (_, second) = start(gm), start(gm)
    assert gm.undo(first).json()["message"] == "Session 2 has begun since. Undo that first."
    redo_second, redo_first = undone(gm, second), undone(gm, first)
    assert gm.undo(redo_second).status_code == 422
    undo_first = undone(gm, redo_first)
    undone(gm, undone(gm, redo_second))
    redo_first = undone(gm, undo_first)
    start(gm)
    assert gm.undo(redo_first).json()["message"] == "Session 1 has begun since. Undo that first."
    assert numbers(gm.reads("journal:index", gm.campaign.id)) == [1]


def test_undoing_a_start_never_takes_notes_with_it(gm, owner):
    session, receipt = start(gm)
    owner.does("journal:shared-notes", session.id, value="The code is 0451")
    assert "has notes or a recap" in gm.undo(receipt).json()["message"]


def test_the_sample_has_a_session_with_a_recap_and_one_under_way(gm):
    keep_journal(gm.viewer)
    sessions = GameSession.objects.order_by("number")
    assert [(each.is_over, bool(each.recap)) for each in sessions] == [(True, True), (False, False)]
