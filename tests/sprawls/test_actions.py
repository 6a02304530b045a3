"""Every change to a sprawl in play, with its history line, undo and refusals."""

import pytest
from django.db import IntegrityError, connection
from django.test.utils import CaptureQueriesContext

from sixthworld.campaigns.journal import perform
from sixthworld.rules.sprawl.doom import Doom
from sprawls.actions.doom import change_doom
from sprawls.forms import DoomChange
from sprawls.queries import sight
from sprawls.queries.chart import chart
from sprawls.queries.doom import pasts
from tests.sprawls.world import add_district, add_peril, doom, fresh, undone, world

# The route, what its id is of, any further part of its path, a form, and the line that it leaves.
CHANGES = [
    ("create", "campaign", [], {"way": "guided"}, "was started"),
    ("create", "campaign", [], {"way": "random"}, "is ready to play"),
    ("sprawl-text", "sprawl", ["notes"], {"value": "Damp"}, "Buffalo has new GM notes"),
    ("land", "sprawl", [], {"wild": True}, "Buffalo is now a wild"),
    ("show-sprawl", "sprawl", [], {"shown": True}, "Buffalo was revealed"),
    ("delete-sprawl", "sprawl", [], {}, "Buffalo was deleted"),
    ("add-peril", "sprawl", [], {"influence": "man"}, "An unnamed peril was added"),
    ("add-district", "sprawl", [], {"name": "Spire"}, "Spire was added"),
    ("add-headline", "sprawl", [], {"headline": "Rain."}, "Word on the street: Rain."),
    ("points", "draft", [], {"influence": "magic", "by": 1}, "has Magic 1"),
    ("peril-text", "peril", ["impulse"], {"value": "To sing"}, "Choir has a new impulse"),
    ("kind", "peril", [], {"choice": "league"}, "Choir is of a new kind: League"),
    ("crisis", "peril", [], {"choice": "havoc"}, "Choir has a new crisis: Havoc"),
    ("doom", "peril", [], {"change": "mark", "headline": "Bells."}, "Choir rose to Doom 2"),
    ("doom", "peril", [], {"change": "stall"}, "Choir was stalled at Doom 1"),
    ("doom", "peril", [], {"change": "reduce-2"}, "Choir fell to Doom 0 and went into remission"),
    ("reveal-peril", "peril", [], {"level": 2}, "Choir has its Doom on show"),
    ("retire", "peril", [], {"retired": True}, "Choir was retired"),
    ("replace", "peril", [], {}, "An unnamed peril was added"),
    ("delete-peril", "peril", [], {}, "Choir was deleted"),
    ("district-text", "district", ["description"], {"value": "Wet"}, "Ward has a new description"),
    ("tag", "district", [], {"tag": "polluted"}, "Ward is now tagged polluted"),
    ("move", "district", [], {"column": 9, "row": 0}, "Ward was moved on the map"),
    ("show-district", "district", [], {"shown": True}, "Ward is on the map"),
    ("delete-district", "district", [], {}, "Ward was deleted"),
]


@pytest.mark.parametrize(("route", "target", "rest", "form", "line"), CHANGES)
def test_a_change_has_a_line_and_can_be_undone_and_redone(request, gm, route, target, rest, form, line):
    row = request.getfixturevalue(target)
    before = world()
    receipt = gm.does(f"sprawls:{route}", row.id, *rest, **form)
    after = world()
    assert receipt["text"].endswith(line)
    assert after != before
    redo = undone(gm, receipt)
    assert world() == before
    undone(gm, redo)
    assert world() == after


@pytest.mark.parametrize(
    ("route", "target", "rest", "form", "field"),
    [
        ("doom", "peril", [], {"change": "explode"}, "change"),
        ("doom", "peril", [], {"change": "mark", "reason": "x" * 401}, "reason"),
        ("doom", "peril", [], {"change": "return", "headline": "Back!"}, ""),
        ("starting-doom", "peril", [], {"by": 1}, ""),
        ("reveal-peril", "peril", [], {"level": 4}, "level"),
        ("kind", "peril", [], {"choice": "dragon"}, ""),
        ("peril-text", "peril", ["name"], {"value": "x" * 101}, "value"),
        ("peril-text", "peril", ["notes"], {"value": "a\x00"}, "value"),
        ("points", "sprawl", [], {"influence": "man", "by": 7}, "by"),
        ("add-district", "sprawl", [], {"name": "  "}, "name"),
        ("add-headline", "sprawl", [], {"headline": ""}, "headline"),
        ("tag", "district", [], {"tag": "forest"}, ""),
        ("move", "district", [], {"column": 10, "row": 0}, "column"),
        ("at-work", "district", [], {"choice": "nobody"}, ""),
    ],
)
def test_bad_input_is_refused_and_changes_nothing(request, gm, route, target, rest, form, field):
    row = request.getfixturevalue(target)
    before = world()
    assert gm.is_refused(f"sprawls:{route}", row.id, *rest, **form)["field"] == field
    assert world() == before


@pytest.mark.parametrize("field", ["reveal", "description", "campaign_id"])
def test_only_a_rows_own_text_fields_can_be_typed_into(gm, peril, field):
    assert gm.post("sprawls:peril-text", peril.id, field, value="3").status_code == 404


def test_two_taps_both_count_and_a_retry_counts_once(gm, peril):
    for key in ("first", "second", "second"):
        doom(gm, peril, "mark", key=key)
    assert fresh(peril).marked == 3


def test_a_peril_goes_through_crisis_and_remission_and_back(gm, peril):
    def card():
        return gm.reads("sprawls:peril", peril.id)

    doom(gm, peril, *["mark"] * 5)
    assert "The crisis has come" in card()
    doom(gm, peril, "reset", "reduce-1")
    assert "offers the reward" in card()
    doom(gm, peril, "run", "run", "return")
    assert fresh(peril).doom == Doom(1)


def test_a_retired_peril_takes_no_doom(gm, peril):
    gm.does("sprawls:retire", peril.id, retired=True)
    assert "is retired" in gm.is_refused("sprawls:doom", peril.id, change="mark")["message"]


def test_the_mark_before_a_crisis_cannot_be_undone_from_under_it(gm, peril):
    fifth = doom(gm, peril, *["mark"] * 4)
    doom(gm, peril, "mark")
    assert "reached its crisis" in gm.undo(fifth).json()["message"]
    assert fresh(peril).doom == Doom(5, in_crisis=True)


def test_the_database_refuses_a_crisis_below_five(peril):
    peril.in_crisis = True
    with pytest.raises(IntegrityError):
        peril.save()


def test_one_action_can_mark_several_perils_and_undoes_as_one(gm, sprawl, peril):
    other = add_peril(gm, sprawl, "Vory")

    def botched_run(act):
        for each in (peril, other):
            change_doom(act, each.id, DoomChange(change="mark"))

    receipt = perform(gm.viewer, "", botched_run)
    assert (fresh(peril).marked, fresh(other).marked) == (2, 2)
    gm.does("campaigns:undo", gm.campaign.id, receipt.action.id)
    assert (fresh(peril).marked, fresh(other).marked) == (1, 1)


def test_reasons_and_the_chart_leave_out_what_was_undone_and_keep_what_was_redone(gm, sprawl, peril):
    doom(gm, peril, "mark", reason="Kept")
    undone(gm, doom(gm, peril, "mark", reason="Mistaken"))
    undone(gm, undone(gm, doom(gm, peril, "mark", reason="Redone")))
    past = pasts(gm.viewer, sight.city(gm.viewer, sprawl.id).perils)[peril.id]
    assert [turn.reason for turn in past.turns] == ["Kept", "Redone"]
    assert chart([past]).traces[0].values == [1, 2, 3]


def test_text_written_on_two_screens_at_once_keeps_both_versions(gm, peril):
    for text in ("They sing.", "They drown."):
        gm.does("sprawls:peril-text", peril.id, "notes", base="", value=text)
    assert fresh(peril).notes.startswith("They sing.")
    assert fresh(peril).notes.endswith("They drown.")


def test_markup_in_a_name_stays_text(gm, sprawl):
    add_district(gm, sprawl, "<i>Docks</i>")
    doom(gm, add_peril(gm, sprawl, '"><i>Vory'), "mark", headline="<i>News")
    page = gm.reads("sprawls:sprawl", sprawl.id)
    assert "&lt;i&gt;Docks" in page
    assert "<i>" not in page


def test_a_hex_holds_one_district_whether_by_a_move_or_by_an_undo(gm, sprawl, district):
    spire, home = add_district(gm, sprawl, "Spire"), {"column": district.column, "row": district.row}
    assert "Canal Ward is on that hex" in gm.is_refused("sprawls:move", spire.id, **home)["message"]
    moved = gm.does("sprawls:move", district.id, column=0, row=0)
    gm.does("sprawls:move", spire.id, **home)
    assert "Spire is on that hex" in gm.undo(moved).json()["message"]


def test_a_deleted_district_comes_back_beside_the_one_that_took_its_hex(gm, sprawl, district):
    deleted = gm.does("sprawls:delete-district", district.id)
    spire = add_district(gm, sprawl, "Spire")
    assert spire.spot == district.spot
    undone(gm, deleted)
    assert not fresh(district).binned
    assert fresh(district).spot != spire.spot


def test_nothing_in_a_deleted_sprawl_can_be_read_changed_or_undone(gm, sprawl, peril):
    marked = doom(gm, peril, "mark")
    gm.does("sprawls:delete-sprawl", sprawl.id)
    assert gm.get("sprawls:peril", peril.id).status_code == 404
    assert gm.post("sprawls:doom", peril.id, change="mark").status_code == 404
    assert gm.undo(marked).json()["message"] == "Buffalo has been deleted since."


def test_a_page_takes_as_many_queries_with_twice_the_rows(gm, owner, sprawl, peril, district):
    def grow():
        for _ in range(6):
            extra, area = add_peril(gm, sprawl, "More"), add_district(gm, sprawl, "More")
            gm.does("sprawls:reveal-peril", extra.id, level=3)
            gm.does("sprawls:show-district", area.id, shown=True)
            gm.does("sprawls:at-work", area.id, choice=extra.id)
            doom(gm, extra, "mark", reason="Why", headline="News")

    def count(person, route, row):
        with CaptureQueriesContext(connection) as queries:
            person.reads(f"sprawls:{route}", row.id)
        return len(queries)

    pages = [
        (gm, "sprawl", sprawl),
        (owner, "sprawl", sprawl),
        (gm, "peril", peril),
        (gm, "district", district),
    ]
    grow()
    before = [count(*page) for page in pages]
    grow()
    grow()
    assert [count(*page) for page in pages] == before
