"""Guided and random creation."""

from django.core.management import call_command

from sixthworld.campaigns.queries import shelf_of
from sprawls.models import Peril, Sprawl
from tests.printing.reading import Printed
from tests.sprawls.world import add_district, fresh, new_sprawl, undone, world

KINDS = {"man": "syndicate", "magic": "order", "machine": "matrix"}


def place(gm, draft, *influences, by=1):
    return [gm.does("sprawls:points", draft.id, influence=each, by=by) for each in influences][-1]


def perils_of(draft):
    return list(draft.perils.filter(binned_at=None).order_by("created_at"))


def test_a_draft_cannot_be_finished_until_each_step_is_done(gm, draft):
    def next_problem():
        return gm.is_refused("sprawls:finish", draft.id)["message"]

    assert next_problem() == "Give the sprawl a name."
    gm.does("sprawls:sprawl-text", draft.id, "name", value="Buffalo")
    assert next_problem() == "Place 5 more points."
    place(gm, draft, "man", "man", "man", "magic", "machine")
    assert next_problem() == "A peril of Man needs a name, a kind and a crisis."
    for number, peril in enumerate(perils_of(draft)):
        gm.does("sprawls:peril-text", peril.id, "name", value=f"Peril {number}")
        gm.does("sprawls:kind", peril.id, choice=KINDS[peril.influence])
        gm.does("sprawls:crisis", peril.id, choice="havoc")
    assert next_problem() == "Place 3 more Doom marks."
    for _ in range(3):
        gm.does("sprawls:starting-doom", peril.id, by=1)
    docks = add_district(gm, draft, "Docks")
    assert next_problem() == "Docks needs a tag for type, economy, population and trust."
    for tag in ("industrial", "poor", "stable", "wary"):
        gm.does("sprawls:tag", docks.id, tag=tag)

    receipt = gm.does("sprawls:finish", draft.id)

    assert [peril.marked for peril in perils_of(draft)] == [1, 1, 1, 1, 4]
    assert (fresh(draft).is_draft, fresh(draft).in_sight) == (False, False)
    undone(gm, receipt)
    assert fresh(draft).is_draft


def test_a_sixth_point_a_fourth_mark_and_going_below_the_floor_are_refused(gm, draft):
    place(gm, draft, *["man"] * 5)
    first, second, *_ = perils_of(draft)
    for _ in range(3):
        gm.does("sprawls:starting-doom", first.id, by=1)
    before = world()
    assert "All 5 points" in gm.is_refused("sprawls:points", draft.id, influence="magic", by=1)["message"]
    assert "from 0 to 5" in gm.is_refused("sprawls:points", draft.id, influence="magic", by=-1)["message"]
    assert "All 3" in gm.is_refused("sprawls:starting-doom", second.id, by=1)["message"]
    assert "at least 1" in gm.is_refused("sprawls:starting-doom", second.id, by=-1)["message"]
    assert "point of Man" in gm.is_refused("sprawls:kind", first.id, choice="order")["message"]
    assert world() == before


def test_taking_a_point_back_drops_the_blank_peril_before_the_written_one(gm, draft):
    place(gm, draft, "man", "man")
    _, written = perils_of(draft)
    gm.does("sprawls:peril-text", written.id, "name", value="Halcyon")
    place(gm, draft, "man", by=-1)
    assert perils_of(draft) == [written]


def test_a_dropped_peril_frees_its_doom_and_its_district_until_that_is_undone(gm, draft):
    place(gm, draft, "magic")
    [peril], docks = perils_of(draft), add_district(gm, draft, "Docks")
    gm.does("sprawls:peril-text", peril.id, "name", value="Choir")
    gm.does("sprawls:starting-doom", peril.id, by=1)
    gm.does("sprawls:at-work", docks.id, choice=peril.id)

    receipt = place(gm, draft, "magic", by=-1)

    assert "Place 3 more Doom marks." in gm.reads("sprawls:sprawl", draft.id, step="doom")
    assert "Choir" not in gm.reads("sprawls:sprawl", draft.id, step="districts")
    undone(gm, receipt)
    assert "Place 2 more Doom marks." in gm.reads("sprawls:sprawl", draft.id, step="doom")
    assert "Choir" in gm.reads("sprawls:sprawl", draft.id, step="districts")


def test_a_draft_is_not_played_or_revealed(gm, draft):
    place(gm, draft, "man")
    [peril] = perils_of(draft)
    for route, row, form in [
        ("doom", peril, {"change": "mark"}),
        ("reveal-peril", peril, {"level": 1}),
        ("retire", peril, {"retired": True}),
        ("delete-peril", peril, {}),
        ("show-sprawl", draft, {"shown": True}),
        ("add-peril", draft, {"influence": "man"}),
    ]:
        refusal = gm.is_refused(f"sprawls:{route}", row.id, **form)
        assert refusal["message"] == "Finish making this sprawl first."


def test_a_random_wild_is_ready_at_once_and_has_zones(gm):
    wild = new_sprawl(gm, way="random", wild=True)
    page = gm.reads("sprawls:sprawl", wild.id)
    assert sum(peril.marked for peril in perils_of(wild)) == 8
    assert "Add zone" in page
    assert "Wildlife" in gm.reads("sprawls:district", wild.districts.first().id)


def test_a_retried_creation_makes_one_sprawl(gm):
    assert new_sprawl(gm, way="random", key="once") == new_sprawl(gm, way="random", key="once")
    assert Peril.objects.count() == 5


def test_a_shelf_has_no_sprawls(gm):
    shelf = shelf_of(gm.user.id)
    assert gm.get("sprawls:index", shelf.id).status_code == 404
    assert gm.post("sprawls:create", shelf.id).status_code == 404
    assert "/sprawls/" not in gm.reads("table", shelf.id)


def test_the_demo_has_buffalo_in_mid_play_with_the_drowned_choir_hidden(db, monkeypatch):
    monkeypatch.setattr("sixthworld.database.migrate", lambda: None)
    call_command("demo")
    buffalo = Sprawl.objects.get(name="Buffalo")
    assert buffalo.points == {"man": 3, "magic": 1, "machine": 1}
    assert [peril.marked for peril in perils_of(buffalo)] == [5, 4, 2, 2, 0]
    assert [peril.name for peril in perils_of(buffalo) if not peril.sight] == ["The Drowned Choir"]


def test_a_wild_has_a_blank_sheet_of_one_leaf_with_its_own_tags(gm):
    _, back = Printed(gm, "sprawl", version="wild").pages
    assert "ZONE TAGS" in back
    assert "residential" not in back
