"""Preparing runs, the calendar's date, and what players learn of either."""

import re

import pytest

from sprawls.models import Run
from sprawls.queries import runs
from sprawls.queries.between import agenda
from sprawls.queries.chart import run_labels
from tests.sprawls.between import close, new_run
from tests.sprawls.world import add_peril, doom, fresh, undone


@pytest.mark.parametrize(
    ("typed", "fee"),
    [
        ("12,000¥", 12_000),
        ("¥ 12 000", 12_000),
        ("12k", 12_000),
        ("7.5K", 7_500),
        ("5000,000", 5_000_000),
        ("", 0),
    ],
)
def test_a_fee_is_read_as_people_type_it(gm, typed, fee):
    run = new_run(gm, fee=1)
    gm.does("runs:fee", run.id, value=typed)

    assert fresh(run).fee == fee


@pytest.mark.parametrize("typed", ["lots", "-5", "12,50", "1.5", "9" * 30])
def test_a_fee_that_cannot_be_read_is_refused_and_the_old_one_stays(gm, typed):
    run = new_run(gm, fee=700)

    assert gm.is_refused("runs:fee", run.id, value=typed)["field"] == "value"
    assert fresh(run).fee == 700


def test_a_player_sees_a_revealed_run_without_its_hidden_district_and_perils(
    gm, owner, sprawl, peril, district
):
    known, run = add_peril(gm, sprawl, "Gridwatch"), new_run(gm)
    new_run(gm, "Not yet")
    gm.does("sprawls:reveal-peril", known.id, level=1)
    gm.does("runs:district", run.id, choice=district.id)
    for each in (peril, known):
        gm.does("runs:stake", run.id, peril=each.id)
    assert runs.seen(owner.viewer) == []

    gm.does("secrets:show", "run", run.id, shown=True)
    [seen], whole = runs.seen(owner.viewer), runs.seen(gm.viewer)[0]

    assert (seen.district, [each.title for each in seen.perils], seen.row) == ("", ["Gridwatch"], None)
    assert (whole.district, len(whole.perils)) == ("Canal Ward", 2)
    assert "stakes" in gm.journal()
    assert "stakes" not in owner.journal()


def test_a_stake_and_a_district_can_be_taken_back(gm, peril, district):
    run = new_run(gm)
    for on, choice in ((True, district.id), (False, "")):
        gm.does("runs:stake", run.id, peril=peril.id, on=on)
        gm.does("runs:district", run.id, choice=choice)
        assert (fresh(run).perils, fresh(run).district_id) == ([peril.id] * on, choice or None)


def test_a_players_runs_are_numbered_with_no_gap_for_a_hidden_one(gm, owner):
    for name, reveal in (("First", True), ("Secret", False), ("Third", True)):
        close(gm, run="unlisted", name=name, reveal=reveal)

    assert [(run.number, run.title) for run in runs.seen(owner.viewer)] == [(2, "Third"), (1, "First")]
    assert [runs.era(person.viewer).caption for person in (gm, owner)] == [
        "after run 3 · 1 March 2053",
        "after run 2 · 1 March 2053",
    ]


def test_only_closing_makes_a_run_done_and_reopening_takes_it_out_of_the_count(gm):
    run = new_run(gm)
    gm.is_refused("runs:stage", run.id, stage="done")
    close(gm, run=run.id)
    ended = Run.objects.get().ended_at

    reopened = gm.does("runs:stage", run.id, stage="under-way")
    assert runs.era(gm.viewer).endings == []
    undone(gm, reopened)
    assert runs.era(gm.viewer).endings == [ended]


def test_the_date_can_be_set_undone_and_set_again(gm, owner):
    undone(gm, gm.does("runs:date", gm.campaign.id, today="2070-12-24"))
    assert runs.era(owner.viewer).day == "1 March 2053"

    gm.does("runs:date", gm.campaign.id, today="2064-02-29")
    assert gm.is_refused("runs:date", gm.campaign.id, today="2063-02-29")["field"] == "today"
    assert runs.era(owner.viewer).day == "29 February 2064"


def test_a_runs_page_links_to_its_threats_and_maps_and_shows_text_as_text(gm):
    run = new_run(gm, "<b>Milk run</b>")
    gm.does("threats:add", gm.campaign.id, ref="barghest", run=run.id)
    gm.does("maps:create", gm.campaign.id, style="matrix", name="The vault", run=run.id)
    page = gm.reads("runs:run", run.id)

    assert re.search(r'href="/maps/\w+/"><b>The vault', page)
    assert re.search(r'href="/threats/\w+/"><b>Barghest', page)
    assert "&lt;b&gt;Milk run" in page
    assert "<b>Milk" not in page + gm.reads("runs:index", gm.campaign.id)


def test_crowded_run_labels_are_thinned_and_keep_the_latest():
    assert list(run_labels([100, 160, 220])) == [1, 2, 3]
    assert list(run_labels([100, 120, 140, 160, 180, 200, 220])) == [1, 4, 7]


def test_a_peril_says_when_it_last_moved(gm, peril):
    def lately():
        [matter] = [each for each in agenda(gm.viewer, "").matters if each.peril.id == peril.id]
        return matter.lately

    close(gm, run="unlisted", **{f"changes-{peril.id}": "mark"})
    assert lately() == "rose after run 1"
    close(gm, run="unlisted")
    doom(gm, peril, "reduce-1")
    assert lately() == "fell after run 2"
    close(gm, run="unlisted")
    assert lately() == "untouched for 1 run"


def test_the_sprawl_page_dates_itself_by_the_runs_that_the_viewer_knows_of(gm, owner, sprawl, peril):
    gm.does("sprawls:reveal-peril", peril.id, level=2)
    doom(gm, peril, "mark")
    for reveal in (True, False, False):
        close(gm, run="unlisted", reveal=reveal, days=2)
    for_gm, for_player = (person.reads("sprawls:sprawl", sprawl.id) for person in (gm, owner))

    assert all(words in for_gm for words in ("after run 3 · 7 March 2053", "untouched for 3 runs", ">Run 3<"))
    assert all(words in for_player for words in ("after run 1 · 7 March", "untouched for 1 run<", ">Run 1<"))
    assert not re.search(r"run [23]|[23] runs", for_player, re.IGNORECASE)
