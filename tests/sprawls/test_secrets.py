"""Nothing hidden reaches a player."""

import re

import pytest

from sixthworld.campaigns.live import hub
from sprawls.queries import sight
from sprawls.queries.chart import chart
from sprawls.queries.doom import pasts
from sprawls.urls import sprawls as urls
from tests.sprawls.world import add_district, add_peril, doom, fresh, new_sprawl, undone


def everything(person, *sprawls):
    """All that the person can read, without the token that differs with each request."""
    routes = ("sprawls:index", "table", "campaigns:log", "campaigns:history")
    replies = [person.get(route, person.campaign.id) for route in routes]
    for sprawl in sprawls:
        replies += [person.get(f"sprawls:{route}", sprawl.id) for route in ("sprawl", "edit", "arrange")]
        replies += [person.get("sprawls:peril", peril.id) for peril in sprawl.perils.all()]
        replies += [person.get("sprawls:district", district.id) for district in sprawl.districts.all()]
    text = "".join(reply.text for reply in replies if reply.status_code == 200)
    return re.sub(r'name="csrfmiddlewaretoken" value="\w+"', "", text)


@pytest.fixture
def news(monkeypatch):
    sent = []
    monkeypatch.setattr(hub, "publish", sent.append)
    return sent


def test_the_gm_finds_every_marker_and_a_player_only_those_that_were_revealed(gm, owner, sprawl, district):
    elsewhere = new_sprawl(gm, way="random")
    gm.does("sprawls:sprawl-text", elsewhere.id, "name", base=elsewhere.name, value="secret-sprawl")
    gm.does("sprawls:add-headline", elsewhere.id, headline="secret-headline")
    gm.does("sprawls:show-district", district.id, shown=True)
    gm.does("sprawls:sprawl-text", sprawl.id, "notes", value="secret-sprawl-notes")
    gm.does("sprawls:district-text", district.id, "notes", value="secret-district-notes")
    add_district(gm, sprawl, "secret-district")
    for level in range(4):
        peril = add_peril(gm, sprawl, f"{'open' if level else 'secret'}-name-{level}")
        gm.does("sprawls:reveal-peril", peril.id, level=level)
        for field in ("notes", "people", "impulse"):
            gm.does("sprawls:peril-text", peril.id, field, value=f"secret-{field}-{level}")
        outcome = f"{'open' if level == 3 else 'secret'}-outcome-{level}"
        gm.does("sprawls:peril-text", peril.id, "outcome", value=outcome)
        doom(gm, peril, "mark", reason=f"secret-reason-{level}", headline=f"open-headline-{level}")
        if not level:
            gm.does("sprawls:at-work", district.id, choice=peril.id)

    def markers(person):
        return set(re.findall(r"\b(?:secret|open)-[a-z0-9-]+", everything(person, sprawl, elsewhere)))

    revealed = {marker for marker in markers(gm) if marker.startswith("open")}
    assert (len(markers(gm) - revealed), len(revealed)) == (5 + 1 + 12 + 3 + 4, 3 + 1 + 4)
    assert markers(owner) == revealed


def test_hidden_changes_leave_a_players_pages_cursor_and_socket_untouched(gm, owner, sprawl, district, news):
    named, hidden = add_peril(gm, sprawl, "Vory"), add_peril(gm, sprawl, "Choir")
    gm.does("sprawls:reveal-peril", named.id, level=1)
    gm.does("sprawls:show-district", district.id, shown=True)
    before, cursor = everything(owner, sprawl), owner.viewer.cursor
    news.clear()

    doom(gm, named, "mark", "stall", "reduce-2", reason="Why")
    undone(gm, doom(gm, hidden, "mark", "mark"))
    gm.does("sprawls:crisis", named.id, choice="havoc")
    gm.does("sprawls:at-work", district.id, choice=hidden.id)
    gm.does("sprawls:points", sprawl.id, influence=max(sprawl.points, key=sprawl.points.get), by=-1)
    gm.does("sprawls:sprawl-text", sprawl.id, "notes", value="Notes")
    gm.does("sprawls:move", add_district(gm, sprawl, "Far off").id, column=0, row=0)
    gm.does("sprawls:replace", hidden.id)
    gm.does("sprawls:delete-peril", hidden.id)
    new_sprawl(gm, way="random")

    assert "Vory" in before
    assert not re.search(r"(Man|Magic|Machine) \d", before)
    assert (everything(owner, sprawl), owner.viewer.cursor) == (before, cursor)
    assert {audience for each in news for audience in each.stale} == {"gms"}


def test_a_players_map_follows_a_known_peril_in_and_out_of_a_district(
    gm, owner, sprawl, peril, district, news
):
    gm.does("sprawls:reveal-peril", peril.id, level=1)
    gm.does("sprawls:show-district", district.id, shown=True)
    receipt = gm.does("sprawls:at-work", district.id, choice=peril.id)
    assert news[-1].stale["table"] == ["sprawl"]
    assert 'class="hex magic"' in owner.reads("sprawls:sprawl", sprawl.id)
    undone(gm, receipt)
    assert news[-1].stale["table"] == ["sprawl"]
    assert 'class="hex magic"' not in owner.reads("sprawls:sprawl", sprawl.id)


def test_a_hidden_district_leaves_no_gap_in_a_players_map(gm, owner, sprawl):
    for row, name in enumerate(["North", "Between", "South"]):
        district = add_district(gm, sprawl, name)
        gm.does("sprawls:move", district.id, column=0, row=row)
        gm.does("sprawls:show-district", district.id, shown=name != "Between")
    page = owner.reads("sprawls:sprawl", sprawl.id)
    assert len(re.findall(r'class="hex ', page)) == 2


def test_a_players_chart_and_history_begin_at_the_reveal(gm, owner, sprawl, peril):
    doom(gm, peril, "mark", "mark", "mark", "reduce-1")
    gm.does("sprawls:reveal-peril", peril.id, level=2)
    doom(gm, peril, "reduce-2")

    def values(person):
        past = pasts(person.viewer, sight.city(person.viewer, sprawl.id).perils)[peril.id]
        return chart([past]).traces[0].values

    assert (values(gm), values(owner)) == ([1, 2, 3, 4, 3, 1], [3, 1])
    assert "Doom 4" not in everything(owner, sprawl)


@pytest.mark.parametrize(("route", "form"), [("show-sprawl", {"shown": False}), ("delete-sprawl", {})])
def test_a_sprawl_takes_everything_out_of_sight_and_history_and_undo_brings_it_back(
    gm, owner, sprawl, peril, district, route, form
):
    def found():
        text = everything(owner, sprawl)
        return [word for word in ("Buffalo", "Drowned Choir", "Canal Ward", "Bells") if word in text]

    gm.does("sprawls:reveal-peril", peril.id, level=3)
    gm.does("sprawls:show-district", district.id, shown=True)
    doom(gm, peril, "mark", headline="Bells")
    receipt = gm.does(f"sprawls:{route}", sprawl.id, **form)
    assert found() == []
    redo = undone(gm, receipt)
    assert len(found()) == 4
    undone(gm, redo)
    assert found() == []


@pytest.mark.parametrize(("route", "form"), [("reveal-peril", {"level": 0}), ("delete-peril", {})])
def test_undo_shows_no_peril_in_a_hidden_sprawl_nor_does_the_next_reveal(
    gm, owner, sprawl, peril, route, form
):
    gm.does("sprawls:reveal-peril", peril.id, level=3)
    gone = gm.does(f"sprawls:{route}", peril.id, **form)
    assert "Choir" not in everything(owner, sprawl)
    gm.does("sprawls:show-sprawl", sprawl.id, shown=False)
    undone(gm, gone)
    assert not fresh(peril).sight
    gm.does("sprawls:reveal-peril", add_peril(gm, sprawl, "Vory").id, level=1)
    assert "Vory" in everything(owner, sprawl)
    assert "Choir" not in everything(owner, sprawl)


def test_undoing_the_reveal_that_showed_a_sprawl_hides_later_ones_too(gm, owner, sprawl, peril, district):
    first = gm.does("sprawls:show-district", district.id, shown=True)
    gm.does("sprawls:reveal-peril", peril.id, level=1)
    undone(gm, first)
    assert not fresh(peril).sight
    assert "Choir" not in everything(owner, sprawl)


def test_a_removed_headline_leaves_the_players_history_until_that_is_undone(gm, owner, sprawl):
    gm.does("sprawls:show-sprawl", sprawl.id, shown=True)
    gm.does("sprawls:add-headline", sprawl.id, headline="Bells")
    assert "Bells" in owner.journal()
    receipt = gm.does("sprawls:delete-headline", sprawl.headlines.get().id)
    assert "Bells" not in everything(owner, sprawl)
    undone(gm, receipt)
    assert "Bells" in owner.reads("sprawls:sprawl", sprawl.id)


@pytest.mark.parametrize("shown", [False, True])
def test_every_gm_route_answers_others_as_it_does_for_a_missing_id(
    gm, owner, stranger, sprawl, peril, district, shown
):
    gm.does("sprawls:reveal-peril", peril.id, level=3 if shown else 0)
    gm.does("sprawls:show-district", district.id, shown=shown)
    gm.does("sprawls:add-headline", sprawl.id, headline="Bells")
    groups = [
        (urls.of_sprawl, sprawl),
        (urls.of_peril, peril),
        (urls.of_district, district),
        (urls.urlpatterns[-1:], sprawl.headlines.get()),
    ]
    for routes, row in groups:
        for route in routes:
            name, rest = f"sprawls:{route.name}", ["name"] if route.name.endswith("-text") else []
            is_read = gm.get(name, row.id, *rest).status_code == 200
            for person in [stranger] if shown and route.name == "sprawl" else [owner, stranger]:
                send = person.get if is_read else person.post
                real, missing = (send(name, each, *rest) for each in (row.id, "missing"))
                assert (real.status_code, real.text) == (404, missing.text), name


def test_only_a_gm_starts_a_sprawl(owner, stranger):
    assert owner.post("sprawls:create", owner.campaign.id).status_code == 403
    assert stranger.post("sprawls:create", owner.campaign.id).status_code == 404
    assert stranger.get("sprawls:index", owner.campaign.id).status_code == 404
