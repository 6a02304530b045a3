"""Between sessions: one action that closes a game session, a run or both."""

import html
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dossiers.models import Dossier
from sixthworld.campaigns.models import Action, Entry
from sixthworld.rules.sprawl.doom import Doom
from sprawls.actions.between_pay import split
from sprawls.models import GameSession, Run
from sprawls.queries.runs import era
from sprawls.queries.threats import faces
from tests.cast import sheet_of, write_on
from tests.sprawls.between import blank_form, close, new_run, preview, refusal
from tests.sprawls.world import doom, fresh, undone, world


def everything(gm):
    rows = [row for model in (Dossier, Run, GameSession) for row in model.objects.filter(binned_at=None)]
    return world(), {row.id: row.state() for row in rows}, era(gm.viewer)


@pytest.fixture
def full_form(gm, owner, runner, crewmate, peril):
    """Something for every step."""
    gm.does("screen:clock", gm.campaign.id, what="start-session")
    owner.command(runner, "add-bond", runner=crewmate.id)
    write_on(runner, lethal=3, habits=[{"id": "jazz", "name": "Jazz", "clean": 2}])
    return {
        "session": True,
        "run": new_run(gm, fee=10_001).id,
        "reveal": True,
        "result": "Nobody died.",
        "ties[]": f"{runner.id}/{sheet_of(runner).bonds[0].id}",
        f"changes-{peril.id}": "reduce-1",
        f"reasons-{peril.id}": "They drained the chapel.",
        f"headlines-{peril.id}": "The lake is quiet.",
        "advances[]": peril.id,
        "days": 4,
    }


@given(st.integers(1, 10**12), st.integers(1, 12))
def test_an_even_split_loses_nothing_and_differs_by_one_nuyen_at_most(pay, runners):
    shares = split(pay, dict.fromkeys(range(runners))).values()

    assert sum(shares) == pay
    assert max(shares) - min(shares) <= 1


def test_those_without_a_set_share_divide_the_rest():
    assert split(10_000, {"a": None, "b": 2_999, "c": None, "d": 0}) == {
        "a": 3_501,
        "b": 2_999,
        "c": 3_500,
        "d": 0,
    }


@pytest.mark.parametrize(("shares", "words"), [(("900", "200"), "100 more"), (("500", "499"), "1 over")])
def test_shares_that_do_not_add_up_are_refused(gm, runner, crewmate, shares, words):
    typed = {f"shares-{each.id}": share for each, share in zip((runner, crewmate), shares, strict=True)}
    refused = refusal(gm, pay="1k", **typed)

    assert words in refused["message"]
    assert refused["field"] == "pay"


def test_every_step_applies_as_one_action(gm, runner, crewmate, peril, full_form):
    actions = Action.objects.count()
    close(gm, **full_form)
    lily, kestrel, run = sheet_of(runner), sheet_of(crewmate), Run.objects.get()

    assert Action.objects.count() == actions + 1
    assert (lily.nuyen, kestrel.nuyen) == (5_001, 5_000)
    assert (lily.xp, kestrel.xp, lily.bonds) == (2, 2, [])  # one for the run and one for the debt
    assert (lily.free_advances, kestrel.free_advances) == (1, 1)
    assert (lily.wounds, lily.habits[0].test_due) == (1, True)  # a box for every two days
    assert (run.stage, run.shown, run.result) == ("done", True, "Nobody died.")
    assert fresh(peril).doom == Doom(0, runs_left=2)
    assert (GameSession.objects.get().is_over, era(gm.viewer).day) == (True, "5 March 2053")


@pytest.mark.parametrize("change", [{}, {"run": "unlisted"}])
def test_it_undoes_and_redoes_as_one(gm, full_form, change):
    before = everything(gm)
    receipt = close(gm, **full_form | change)
    after = everything(gm)

    redo = undone(gm, receipt)
    assert everything(gm) == before != after
    undone(gm, redo)
    assert everything(gm) == after


def test_the_preview_changes_nothing_and_shows_the_lines_that_applying_writes(gm, full_form):
    before, entries = everything(gm), Entry.objects.count()
    drawn = re.findall(r'<p class="line">.*?<b>(.*?)</b> ([^<]*?) ?<', preview(gm, **full_form).text)
    assert (everything(gm), Entry.objects.count()) == (before, entries)

    close(gm, **full_form)
    written = Entry.objects.order_by("id")[entries:]
    assert [tuple(map(html.unescape, line)) for line in drawn] == [(e.title, e.summary) for e in written]


def test_a_session_alone_pays_nothing_and_a_run_alone_ticks_no_addiction(gm, runner):
    write_on(runner, habits=[{"id": "jazz", "name": "Jazz"}])
    close(gm, session=True)
    sheet = sheet_of(runner)
    assert (sheet.nuyen, sheet.xp, sheet.habits[0].clean) == (0, 0, 1)

    close(gm, run=new_run(gm, fee=500).id, **{f"awards-{runner.id}": "3"})
    sheet = sheet_of(runner)
    assert (sheet.nuyen, sheet.xp, sheet.habits[0].clean) == (500, 3, 1)


def test_a_remission_lasts_two_completed_runs_after_the_one_that_caused_it(gm, peril):
    left = []
    for form in (
        {"run": "unlisted", f"changes-{peril.id}": "reduce-2"},
        {"session": True},
        *[{"run": "unlisted"}] * 3,
    ):
        close(gm, **form)
        left.append(fresh(peril).runs_left)

    assert left == [2, 2, 1, 0, 0]
    close(gm, **{f"changes-{peril.id}": "return"})
    assert fresh(peril).doom == Doom(1)


@pytest.mark.parametrize(
    ("during", "overruled", "left"), [(True, False, 2), (True, True, 1), (False, False, 1), (False, True, 2)]
)
def test_a_peril_beaten_by_hand_during_the_run_does_not_count_it(gm, peril, during, overruled, left):
    run = new_run(gm)
    steps = [lambda: gm.does("runs:stage", run.id, stage="under-way"), lambda: doom(gm, peril, "reduce-1")]
    for step in steps if during else reversed(steps):
        step()
    close(gm, run=run.id, **{"exceptions[]": [peril.id] * overruled})

    assert fresh(peril).runs_left == left


def test_the_free_advance_is_offered_once_and_only_for_a_peril_at_zero(gm, runner, peril):
    ticked, given_so_far = {"session": True, "advances[]": peril.id}, []
    for change in ("stall", "reduce-1", None):
        if change:
            doom(gm, peril, change)
        close(gm, **ticked)
        given_so_far.append(sheet_of(runner).free_advances)

    assert given_so_far == [0, 1, 1]


def test_players_read_the_pay_and_the_headline_but_nothing_of_a_hidden_run_or_peril(
    gm, owner, runner, sprawl, peril
):
    gm.does("sprawls:show-sprawl", sprawl.id, shown=True)
    words = {f"reasons-{peril.id}": "MARKER reason", f"headlines-{peril.id}": "Bells at night."}
    close(gm, session=True, run=new_run(gm, "MARKER run", 300).id, result="MARKER", **words)
    read = owner.journal() + owner.reads("dossiers:sheet", runner.id)

    assert "earned 300¥" in read
    assert "Bells at night." in read
    assert not re.search("MARKER|Drowned|wrapped up|is done", read)
    assert "MARKER reason" in gm.journal()
    assert "MARKER run" in gm.journal()


def test_a_refusal_names_its_field_and_changes_nothing(gm, runner, peril, full_form):
    before = everything(gm)
    for field, typed in {
        f"shares-{runner.id}": "half",
        f"awards-{runner.id}": "-1",
        f"headlines-{peril.id}": "x" * 401,
        f"changes-{peril.id}": "reset",
        "days": "1000",
        "run": "nosuchrun",
    }.items():
        form = full_form | {field: typed}
        refused = refusal(gm, **form)
        assert refused["field"] == field
        assert f'id="fault-{field}" class="error fault">{refused["message"]}<' in preview(gm, **form).text
    assert everything(gm) == before


def test_days_do_not_pass_for_a_dying_runner_or_beyond_the_calendar(gm, runner):
    gm.does("runs:date", gm.campaign.id, today="9999-12-30")
    assert "end of the calendar" in refusal(gm, days=2)["message"]

    write_on(runner, condition="lost")
    assert refusal(gm, days=1)["field"] == "days"


def test_an_empty_form_is_refused(gm, runner):
    assert "nothing to apply" in refusal(gm)["message"]


def test_a_retry_and_a_second_tab_pay_once(gm, runner):
    form = blank_form(gm) | {"session": True, "pay": "100"}
    for _ in range(2):
        gm.does("runs:apply", gm.campaign.id, key="once", **form)
    refreshed = form | {"seen": blank_form(gm)["seen"]}

    assert gm.is_refused("runs:apply", gm.campaign.id, **refreshed)["field"] == "despite"
    assert sheet_of(runner).nuyen == 100
    gm.does("runs:apply", gm.campaign.id, **refreshed, despite=blank_form(gm)["after"])
    assert sheet_of(runner).nuyen == 200


def test_a_run_cannot_be_closed_twice(gm):
    run = new_run(gm)
    close(gm, run=run.id)

    assert "done already" in refusal(gm, run=run.id)["message"]


def test_a_form_that_has_not_seen_a_change_is_refused_and_a_settled_tie_counts_once(
    gm, owner, runner, full_form
):
    old = blank_form(gm)
    owner.command(runner, "resolve-bond", bond=sheet_of(runner).bonds[0].id)

    assert "has changed" in gm.is_refused("runs:apply", gm.campaign.id, **old, **full_form)["message"]
    close(gm, **full_form)
    assert sheet_of(runner).xp == 2


def test_a_run_counted_off_a_remission_by_hand_is_not_counted_again_when_it_closes(gm, peril):
    close(gm, run="unlisted", **{f"changes-{peril.id}": "reduce-2"})
    doom(gm, peril, "run")

    close(gm, run="unlisted")

    assert fresh(peril).runs_left == 1


def test_a_headline_is_dated_by_the_runs_that_its_reader_knows_of(gm, owner, peril):
    gm.does("sprawls:show-sprawl", peril.sprawl_id, shown=True)
    close(gm, run=new_run(gm).id)
    close(gm, run=new_run(gm).id, reveal=True, **{f"headlines-{peril.id}": "Fog on the lake"})
    for person, number in ((gm, 2), (owner, 1)):
        page = person.reads("sprawls:sprawl", peril.sprawl_id)
        assert re.search(rf"Fog on the lake</p>\s*<[^>]*>after run {number}<", page)


def test_a_run_that_is_done_leaves_no_threat_in_the_scene(gm):
    gm.does("threats:add", gm.campaign.id, scene=True, shown=True, ref="goblin")
    close(gm, session=True)
    assert len(faces(gm.viewer)) == 1
    close(gm, run=new_run(gm).id)
    assert faces(gm.viewer) == []


def test_only_the_dead_can_be_retired_with_the_session(gm, owner, runner, crewmate):
    write_on(runner, lethal=8, condition="dead")
    assert re.findall(r"Retire ([^<]*)", gm.reads("runs:between", gm.campaign.id)) == ["Tin Lily"]
    close(gm, session=True, **{"farewells[]": [runner.id, crewmate.id]})
    assert (fresh(runner).retired, fresh(crewmate).retired) == (True, False)
