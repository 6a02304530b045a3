"""A GM builds a map and opens it up, and the players get only what has been revealed."""

import re

import pytest

from dossiers.tables import Archive
from sixthworld.campaigns.live import hub
from sprawls.demo.maps import draw
from sprawls.models import Map, Node, Run, Threat
from sprawls.queries.maps import network, seen
from tests.sprawls.between import close, new_run
from tests.sprawls.world import fresh, opened, undone


def new_map(gm, style="matrix", **form):
    return opened(Map, gm.post("maps:create", gm.campaign.id, style=style, **form))


def add(gm, chart, name, beside=None, kind="device", shown=False):
    gm.does("maps:add-node", chart.id, name=name, kind=kind, beside=beside.id if beside else "")
    node = Node.objects.latest("created_at")
    show(gm, node, shown)
    return node


def show(gm, row, shown=True):
    return gm.does("secrets:show", row.kind(), row.id, shown=shown)


def links(person, chart):
    whole = network(person.viewer, chart.id)
    return {node.title: [other.title for other in whole.neighbours(node)] for node in whole.nodes.values()}


def everything(person, chart):
    """All that the person can read, without the token that differs with each request."""
    routes = ("maps:index", "campaigns:log", "campaigns:history")
    replies = [person.get("maps:map", chart.id), *(person.get(route, person.campaign.id) for route in routes)]
    replies += [person.get("maps:node", node.id) for node in chart.nodes.all()]
    text = "".join(reply.text for reply in replies if reply.status_code == 200) + repr(seen(person.viewer))
    return re.sub(r'name="csrfmiddlewaretoken" value="\w+"', "", text)


@pytest.fixture
def system(gm):
    return new_map(gm, name="Mainframe")


@pytest.fixture
def door(gm, system):
    return add(gm, system, "Door", shown=True)


@pytest.fixture
def vault(gm, system, door):
    """Hidden, and linked to the door."""
    return add(gm, system, "Vault", door, "datastore")


@pytest.fixture
def news(monkeypatch):
    sent = []
    monkeypatch.setattr(hub, "publish", sent.append)
    return sent


@pytest.mark.parametrize(("starter", "domains"), [("minor", 4), ("major", 10)])
def test_a_starter_quest_runs_in_one_line_from_the_dweller_to_the_citadel(gm, starter, domains):
    chain = links(gm, new_map(gm, "astral", starter=starter))
    names = list(chain)
    assert (names[0], names.index("Citadel")) == ("The Dweller", domains)
    assert [len(others) for others in chain.values()] == [1, *[2] * (domains - 1), 1]


def test_the_starter_system_has_every_kind_of_node_and_starts_hidden(gm, owner):
    chart = new_map(gm, starter="office")
    kinds = {node.category for node in chart.standing}
    assert kinds == {"security", "datastore", "credentials", "process", "control", "device"}
    assert [(each.title, each.style, each.alert) for each in seen(gm.viewer)] == [
        ("Matrix system", "Matrix system", "Green")
    ]
    assert (seen(owner.viewer), owner.get("maps:map", chart.id).status_code) == ([], 404)


def test_the_alert_steps_from_green_to_red_and_no_further(gm, owner, system, door):
    assert "no lower than Green" in gm.is_refused("maps:alert", system.id, by=-1)["message"]
    for level in ("Yellow", "Orange", "Red"):
        gm.does("maps:alert", system.id, by=1)
        assert seen(owner.viewer)[0].alert == level
    assert "no higher than Red" in gm.is_refused("maps:alert", system.id, by=1)["message"]


def test_a_quest_has_no_alert_no_armor_and_no_kind_of_the_matrix(gm):
    quest = new_map(gm, "astral", starter="minor")
    dweller = quest.standing[0]
    assert "Alert" not in gm.reads("maps:map", quest.id)
    assert "no alert levels" in gm.is_refused("maps:alert", quest.id, by=1)["message"]
    assert "cannot be armored" in gm.is_refused("maps:armor", dweller.id)["message"]
    assert "not one of the choices" in gm.is_refused("maps:kind", dweller.id, choice="datastore")["message"]


def test_a_link_is_made_and_broken_from_either_end(gm, system, door, vault):
    gm.does("maps:link", door.id, other=vault.id, on=False)
    assert links(gm, system) == {"Door": [], "Vault": []}
    gm.does("maps:link", door.id, other=vault.id, on=True)
    assert gm.does("maps:link", vault.id, other=door.id, on=True) == {}
    assert links(gm, system) == {"Door": ["Vault"], "Vault": ["Door"]}


def test_a_node_links_neither_to_itself_nor_to_another_map(gm, system, door):
    far = add(gm, new_map(gm), "Far")
    assert "itself" in gm.is_refused("maps:link", door.id, other=door.id, on=True)["message"]
    assert "not on this map" in gm.is_refused("maps:link", door.id, other=far.id, on=True)["message"]
    assert (
        "not on this map"
        in gm.is_refused("maps:add-node", system.id, kind="device", beside=far.id)["message"]
    )


def test_a_deleted_node_comes_back_with_its_links_once_its_place_is_free(gm, system, door, vault):
    gone = gm.does("secrets:delete", "node", door.id)
    assert links(gm, system) == {"Vault": []}
    moved = gm.does("maps:move", vault.id, column=door.spot[0], row=door.spot[1])
    assert gm.undo(gone).json()["message"] == "Vault is in that place. Move it first."
    undone(gm, moved)
    undone(gm, gone)
    assert links(gm, system) == {"Door": ["Vault"], "Vault": ["Door"]}


def test_a_node_moves_only_to_an_empty_place_on_the_grid(gm, door, vault):
    assert "Door is in" in gm.is_refused("maps:move", vault.id, column=1, row=0)["message"]
    assert gm.is_refused("maps:move", vault.id, column=4, row=0)["field"] == "column"
    gm.does("maps:move", vault.id, column=3, row=19)
    assert fresh(vault).place == (3, 19)


def test_a_full_map_says_so_and_the_players_can_see_all_of_it(gm, owner, system, door):
    spots = [[column, row] for column in range(4) for row in range(20) if [column, row] != door.spot]
    alike = {"campaign": gm.campaign, "map": system, "category": "device", "shown": True, "links": [door.id]}
    Node.objects.bulk_create(Node(spot=spot, **alike) for spot in spots)
    assert "80 places" in gm.is_refused("maps:add-node", system.id, kind="device")["message"]
    assert owner.reads("maps:map", system.id).count("<polyline") == 79


def test_a_map_belongs_to_a_run_that_the_players_are_not_told_of(gm, owner, system, door):
    run = Run.objects.create(campaign=gm.campaign, name="Wetwork")
    gm.does("maps:run", system.id, choice=run.id)
    assert new_map(gm, run=run.id).run == fresh(system).run == run
    assert "Wetwork" in gm.reads("maps:map", system.id)
    assert "Wetwork" not in everything(owner, system)
    gm.does("maps:run", system.id)
    assert fresh(system).run is None


def test_an_armored_node_takes_a_players_damage_and_shows_it(gm, owner, runner, system, door):
    gm.does("maps:armor", door.id)
    armor = Threat.objects.get()
    assert (armor.name, armor.rules.attacks(armor.open())) == ("Door", [])
    assert "armored already" in gm.is_refused("maps:armor", door.id)["message"]
    gm.does("threats:send-in", gm.campaign.id, node=door.id)
    assert "wounds" not in owner.reads("maps:map", system.id)

    gm.does("threats:reveal", gm.campaign.id, armor.id)
    for ref in ("fuchi-cyber-4", "hammer"):
        owner.command(runner, "buy", ref=ref, free=True)
    owner.command(runner, "switch", state="in-matrix")
    hit = owner.command(runner, "roll", move="rock-and-roll", faces="6 6")["card"]
    owner.command(runner, "deal", roll=hit, foe=armor.id, faces="5")
    for person in (gm, owner):
        assert "Armored: 5 of 8 wounds" in person.reads("maps:map", system.id)


def test_armor_that_was_undone_or_removed_can_be_made_again(gm, door):
    undone(gm, gm.does("maps:armor", door.id))
    gm.does("maps:armor", door.id)
    gm.does("secrets:delete", "threat", fresh(door).armor_id)
    gm.does("maps:armor", door.id)
    assert Threat.objects.get(binned_at=None) == fresh(door).armor


def test_armor_follows_its_nodes_name_unless_that_would_tell_a_hidden_one(gm, vault):
    gm.does("maps:armor", vault.id)
    gm.does("maps:rename", vault.id, base="Vault", value="Archive")
    assert Threat.objects.get().name == "Archive"
    gm.does("threats:send-in", gm.campaign.id, node=vault.id)
    gm.does("threats:reveal-all", gm.campaign.id)
    gm.does("maps:rename", vault.id, base="Archive", value="Blackmail")
    assert (fresh(vault).name, Threat.objects.get().name) == ("Blackmail", "Archive")


def test_one_tap_reveals_what_is_linked_and_nothing_beyond(gm, owner, system, door, vault):
    add(gm, system, "Camera", door)
    add(gm, system, "Beyond", vault)
    receipt = gm.does("maps:reveal-linked", door.id)
    assert links(owner, system) == {"Door": ["Vault", "Camera"], "Vault": ["Door"], "Camera": ["Door"]}
    assert "Nothing hidden" in gm.is_refused("maps:reveal-linked", door.id)["message"]
    undone(gm, receipt)
    assert links(owner, system) == {"Door": []}


def test_the_gm_finds_every_marker_and_a_player_only_those_that_were_revealed(gm, owner, system, door):
    new_map(gm, name="secret-map")
    gm.does("secrets:text", "map", system.id, "notes", value="secret-map-notes")
    for word in ("open", "secret"):
        node = add(gm, system, f"{word}-name", door, shown=word == "open")
        gm.does("secrets:text", "node", node.id, "description", value=f"{word}-description")
        gm.does("secrets:text", "node", node.id, "notes", value=f"secret-notes-{word}")
        gm.does("maps:clear", node.id, on=True)
        gm.does("threats:add", gm.campaign.id, node=node.id, ref="black-ic")

    def markers(person):
        return set(re.findall(r"\b(?:secret|open)-[a-z-]+|Black IC", everything(person, system)))

    assert (len(markers(gm)), markers(owner)) == (2 + 6 + 1, {"open-name", "open-description"})
    assert "open-name</b> was hacked" in owner.journal()


def test_hidden_changes_leave_a_players_page_cursor_and_socket_untouched(
    gm, owner, system, door, vault, news
):
    far = add(gm, system, "Far", vault, shown=True)
    before, cursor = everything(owner, system), owner.viewer.cursor
    news.clear()

    undone(gm, gm.does("maps:link", far.id, other=vault.id, on=False))
    gm.does("maps:link", door.id, other=add(gm, system, "Annex", far).id, on=True)
    gm.does("maps:move", far.id, column=3, row=9)
    gm.does("maps:armor", door.id)
    gm.does("maps:clear", vault.id, on=True)
    gm.does("maps:kind", vault.id, choice="security")
    gm.does("secrets:delete", "node", vault.id)

    assert "Far" in before
    assert "<polyline" not in before
    assert (everything(owner, system), owner.viewer.cursor) == (before, cursor)
    assert {audience for each in news for audience in each.stale} == {"gms"}


def test_a_hidden_node_between_two_leaves_no_gap(gm, owner, system, vault):
    add(gm, system, "Far", vault, shown=True)
    cells = [network(person.viewer, system.id).drawing() for person in (gm, owner)]
    assert [len(each.columns) * len(each.rows) for each in cells] == [3, 2]


def test_players_follow_a_link_between_revealed_nodes_and_its_undoing(gm, owner, system, door, vault, news):
    receipt = gm.does("maps:link", door.id, other=vault.id, on=False)
    show(gm, vault)
    for linked in (["Vault"], []):
        news.clear()
        receipt = undone(gm, receipt)
        assert ("map" in news[0].stale["table"], links(owner, system)["Door"]) == (True, linked)
    gm.does("maps:link", door.id, other=vault.id, on=True)
    assert "map" in news[-1].stale["table"]
    show(gm, door, False)
    assert "Door" not in everything(owner, system)


@pytest.mark.parametrize(("route", "form"), [("show", {"shown": False}), ("delete", {})])
def test_a_map_takes_its_nodes_out_of_sight_and_history_until_that_is_undone(
    gm, owner, system, door, route, form
):
    gm.does("maps:clear", door.id, on=True)
    receipt = gm.does(f"secrets:{route}", "map", system.id, **form)
    assert not re.search("Mainframe|Door", everything(owner, system))
    assert owner.get("maps:map", system.id).status_code == 404
    undone(gm, receipt)
    assert "Door" in owner.reads("maps:map", system.id)


def test_a_deleted_maps_nodes_can_be_neither_read_nor_changed(gm, system, door):
    gm.does("secrets:delete", "map", system.id)
    replies = [gm.get("maps:node", door.id), gm.post("maps:clear", door.id, on=True)]
    assert [reply.status_code for reply in replies] == [404, 404]


def test_the_sample_system_is_partly_explored(gm, owner):
    draw(gm.viewer)
    chart = Map.objects.get()
    assert (len(links(gm, chart)), len(links(owner, chart)), seen(owner.viewer)[0].alert) == (7, 4, "Yellow")


def test_a_sheet_leads_to_a_map_from_its_reveal_until_its_run_is_done(gm, owner, runner):
    run = new_run(gm)
    chart = new_map(gm, run=run.id)
    gm.does("runs:stage", run.id, stage="under-way")
    assert chart.id in gm.reads("screen:page", gm.campaign.id)
    assert chart.id not in owner.reads("dossiers:sheet", runner.id)
    show(gm, chart)
    assert f'href="/maps/{chart.id}/"' in owner.reads("dossiers:sheet", runner.id)
    close(gm, run=run.id)
    assert f'href="/maps/{chart.id}/"' not in owner.reads("dossiers:sheet", runner.id)


def test_a_sheet_can_aim_only_at_revealed_nodes_that_are_yet_to_be_hacked(gm, system, door, vault):
    add(gm, new_map(gm, "astral"), "Gate", kind="riddle", shown=True)
    assert [(node.name, node.kind) for node in Archive(gm.viewer).nodes()] == [("Door", "device")]
    Node.objects.filter(id=door.id).update(cleared=True)
    show(gm, vault)
    assert [node.name for node in Archive(gm.viewer).nodes()] == ["Vault"]
    show(gm, system, False)
    assert Archive(gm.viewer).nodes() == []
