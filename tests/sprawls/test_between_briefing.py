"""What the GM first sees on coming back."""

import pytest
from django.core.exceptions import PermissionDenied
from django.db import connection
from django.test.utils import CaptureQueriesContext

from sprawls.queries.briefing import briefing
from tests.sprawls.between import close
from tests.sprawls.world import add_peril, doom, undone


@pytest.fixture
def alone(gm, sprawl, peril):
    """Without the random sprawl's own perils."""
    for other in sprawl.perils.exclude(id=peril.id):
        gm.does("sprawls:retire", other.id, retired=True)


def news(gm):
    return {each.title: each.lines for each in briefing(gm.viewer).changed}


def test_perils_near_crisis_come_worst_first(gm, sprawl, peril, alone):
    for name, marks in (("Three", 2), ("Four", 3), ("Crisis", 5), ("Five", 4)):
        doom(gm, add_peril(gm, sprawl, name), *["mark"] * marks)

    assert [flag.title for flag in briefing(gm.viewer).near_crisis] == ["Crisis", "Five", "Four"]


def test_a_peril_is_neglected_after_three_runs_or_once_its_remission_is_over(gm, sprawl, peril, alone):
    beaten = add_peril(gm, sprawl, "Gridwatch")
    close(gm, run="unlisted", **{f"changes-{beaten.id}": "reduce-1"})
    close(gm, run="unlisted")
    assert briefing(gm.viewer).neglected == []

    close(gm, run="unlisted")
    assert [(flag.title, flag.text) for flag in briefing(gm.viewer).neglected] == [
        ("The Drowned Choir", "Doom 1 · untouched for 3 runs"),
        ("Gridwatch", "Remission is over: it may return"),
    ]


def test_only_what_changed_in_downtime_and_still_stands_is_news(gm, owner, runner):
    owner.command(runner, "pay", amount=1)
    close(gm, session=True, pay="2")
    owner.command(runner, "pay", amount=3)
    undone(owner, owner.command(runner, "pay", amount=4))
    owner.does("dossiers:private-note", runner.id, value="Mine")
    assert news(gm) == {"Tin Lily": ["earned 3¥"]}

    gm.does("screen:clock", gm.campaign.id, what="start-session")
    owner.command(runner, "pay", amount=5)
    close(gm, run="unlisted")
    assert news(gm) == {"Tin Lily": ["earned 3¥"]}


def test_a_player_gets_no_briefing(owner):
    with pytest.raises(PermissionDenied):
        briefing(owner.viewer)


def test_the_runs_page_asks_as_many_queries_of_a_bigger_campaign(gm, owner, sprawl):
    def grow_and_count():
        close(gm, session=True, run="unlisted")
        owner.make_runner("Another")
        doom(gm, add_peril(gm, sprawl, "Another"), "mark", "mark", "mark")
        with CaptureQueriesContext(connection) as queries:
            gm.reads("runs:index", gm.campaign.id)
        return len(queries)

    assert grow_and_count() == grow_and_count() == grow_and_count()
