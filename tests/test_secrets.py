"""A marker in every kind of secret, looked for on every route and in every live message."""

import re
from urllib.parse import parse_qsl

import pytest
from django.test import Client
from django.urls import reverse

from sixthworld.campaigns.live import hub
from sprawls.models import District, GameSession, Headline, Map, Node, Peril, Person, Run, Sprawl, Threat
from tests.api.bots import Bot
from tests.api.routes import API_ROUTES, call_of
from tests.cast import rolled_back
from tests.discord.standin import ADDRESS, SECRET, StandIn
from tests.printing.reading import Download
from tests.test_routes import ROUTES, request_of
from tests.world import furnish, newest

pytestmark = pytest.mark.usefixtures("dry_press")

MARKER = re.compile(r"hush\d\d", re.IGNORECASE)
CHANGE_WHO_ASKS = ("accounts:logout", "campaigns:view-as")


class Planter:
    """Hands out markers, and remembers what each stands for."""

    def __init__(self, gm):
        self.gm, self.planted = gm, {}

    def marker(self, secret):
        marker = f"hush{len(self.planted):02}"
        self.planted[marker] = secret
        return marker

    def write(self, route, ids, *fields):
        for field in fields:
            self.gm.does(route, *ids, field, value=self.marker(f"{route} {ids} {field}"))

    def hidden_city(self, world):
        gm = self.gm
        gm.does("sprawls:create", world["campaign"], way="guided")
        self.write("sprawls:sprawl-text", [newest(Sprawl)], "name")
        gm.does("sprawls:delete-sprawl", newest(Sprawl))
        gm.does("sprawls:create", world["campaign"], way="random")
        gm.does("sprawls:add-headline", newest(Sprawl), headline=self.marker("headline of a hidden sprawl"))
        gm.does("sprawls:add-peril", world["sprawl"], influence="magic")
        gm.does("sprawls:add-district", world["sprawl"], name=self.marker("district"))
        sprawl, peril, district = newest(Sprawl), newest(Peril), newest(District)
        self.write("sprawls:sprawl-text", [sprawl], "name", "description")
        self.write("sprawls:peril-text", [peril], "name", "impulse", "outcome", "people", "notes")
        self.write("sprawls:district-text", [district], "description")
        gm.does("sprawls:at-work", world["district"], choice=peril)
        gm.does("sprawls:doom", peril, change="mark")
        return {"sprawl": sprawl, "peril": peril, "district": district, "headline": newest(Headline)}

    def hidden_prep(self, world):
        gm, campaign = self.gm, world["campaign"]
        gm.does("runs:create", campaign, name=self.marker("run"))
        gm.does("people:add", campaign, name=self.marker("person"), peril=world["peril"])
        gm.does("maps:add-node", world["map"], kind="device", name=self.marker("node"), beside=world["node"])
        node = newest(Node)
        gm.does("maps:create", campaign, style="astral", name=self.marker("map"))
        self.write("secrets:text", ["run", newest(Run)], "employer", "description")
        self.write("secrets:text", ["person", newest(Person)], "role", "description")
        self.write("secrets:text", ["node", node], "description")
        return {"run": newest(Run), "person": newest(Person), "node": node, "map": newest(Map)}

    def hidden_threats(self, world):
        gm, campaign = self.gm, world["campaign"]
        for place in ({}, {"run": world["run"]}, {"node": world["node"]}, {"scene": True}):
            gm.does("threats:add", campaign, ref="ghoul", **place)
            name = self.marker(f"threat in {place}")
            gm.does("threats:command", newest(Threat), "edit", path="name", base="Ghoul", value=name)
        attack = f"{newest(Threat)}/{world['attack']}"
        gm.does("threats:attack", campaign, attack=attack, runner=world["dossier"], faces="1 1")
        return {"threat": newest(Threat)}

    def notes_on_the_revealed(self, world):
        gm, campaign = self.gm, world["campaign"]
        for kind in ("sprawl", "peril", "district"):
            self.write(f"sprawls:{kind}-text", [world[kind]], "notes")
        for kind in ("run", "person", "threat", "map", "node"):
            gm.does("secrets:show", kind, world[kind], shown=True)
            self.write("secrets:text", [kind, world[kind]], "notes")
        self.write("journal:text", [world["session"]], "notes")
        gm.does("journal:edit-draft", world["session"], base="It rained.", value=self.marker("draft"))
        gm.does("sprawls:doom", world["peril"], change="mark", reason=self.marker("reason"))
        gm.does("dossiers:private-note", world["dossier"], value=self.marker("private note"))
        gm.does("dice:roll", campaign, notation="2d6", label=self.marker("roll"), audience="gm")


def text_of(response):
    if response.content.startswith(b"%PDF"):
        return Download(response).text
    return f"{response.headers} {response.content.decode(errors='replace')}"


def requests(worlds):
    """Each route with the ids of revealed things and of hidden ones, and the other documents and searches."""
    for world in worlds:
        yield from (request_of(route, world) for route in ROUTES if route not in CHANGE_WHO_ASKS)
        for document in ("pack", "sprawl"):
            address = reverse("paper:pdf", args=[world["campaign"], document])
            yield "GET", f"{address}?version=gm&sprawl={world['sprawl']}&run={world['run']}"
    yield "GET", f"{reverse('commons:search', args=[worlds[0]['campaign']])}?q=hush"


def found(client, worlds):
    markers, table = set(), reverse("table", args=[worlds[0]["campaign"]])
    for method, address in set(requests(worlds)):
        headers = {"HX-Request": "true", "HX-Current-URL": table} if method == "POST" else {}
        with rolled_back():
            markers.update(MARKER.findall(text_of(client.generic(method, address, headers=headers))))
    return {marker.lower() for marker in markers}


@pytest.fixture
def news(monkeypatch):
    sent = []
    monkeypatch.setattr(hub, "publish", sent.append)
    return sent


def test_the_gm_finds_every_secret_and_nobody_else_finds_any(gm, owner, runner, news):
    planter, world, hidden = planted_worlds(gm, owner, runner)
    worlds = [world, world | hidden]

    assert found(gm.client, worlds) == set(planter.planted)

    for outsider in (owner.client, Client()):
        assert [planter.planted[marker] for marker in found(outsider, worlds)] == []
    gm.does("campaigns:view-as", world["campaign"], member=world["member"])
    assert [planter.planted[marker] for marker in found(gm.client, worlds)] == []

    heard = str([each.stale.get(audience) for each in news for audience in ("table", str(owner.user.id))])
    assert f"dossier:{runner.id}" in heard
    assert not MARKER.search(heard)
    assert [kind for kind, hidden_id in hidden.items() if hidden_id in heard] == []


def found_by(bot, worlds, narrowing=""):
    """In any call of the API and on every page of its journal: the markers, and the ids of hidden things."""
    replies = []
    for method, address, body in {call_of(route, world) for world in worlds for route in API_ROUTES}:
        with rolled_back():
            narrowed = f"{address}{'&' if '?' in address else '?'}{narrowing}"
            response = bot.client.generic(method, narrowed, body)
        assert response.status_code in (200, 403, 404), address
        replies.append(text_of(response))
    page = {"newer": "start", "more": True}
    while page["more"]:
        page = bot.reads("journal", worlds[0]["campaign"], after=page["newer"], **dict(parse_qsl(narrowing)))
        replies.append(str(page))
    hidden = set(worlds[1].values()) - set(worlds[0].values())
    return set(MARKER.findall(" ".join(replies))) | {each for each in hidden if each in " ".join(replies)}


def planted_worlds(gm, owner, runner):
    world, planter = furnish(gm, owner, runner), Planter(gm)
    planter.notes_on_the_revealed(world)
    hidden = planter.hidden_city(world) | planter.hidden_prep(world) | planter.hidden_threats(world)
    return planter, world, hidden


def test_only_a_gms_own_view_through_the_api_holds_a_secret(gm, owner, runner):
    planter, world, hidden = planted_worlds(gm, owner, runner)
    worlds = [world, world | hidden]

    for_the_gm = found_by(Bot(gm), worlds)
    secrets = {planter.planted.get(marker) for marker in for_the_gm}
    assert {"roll", "reason", "district", "run", "node", "headline of a hidden sprawl"} <= secrets
    assert set(hidden.values()) <= for_the_gm

    assert found_by(Bot(owner), worlds) == set()
    assert found_by(Bot(gm, "table"), worlds) == set()
    assert found_by(Bot(gm), worlds, "seen_by=table") == set()


def test_no_secret_is_posted_to_discord_and_nobody_gets_its_address_back(gm, owner, runner, monkeypatch):
    discord = StandIn(monkeypatch)
    gm.does("discord:connect", gm.campaign.id, address=ADDRESS)
    _, world, _ = planted_worlds(gm, owner, runner)

    posted = " ".join(discord.catch_up())
    assert "The ferries have stopped" in posted
    assert "Strong hit" in posted
    assert not MARKER.search(posted)

    for method, address in set(requests([world])):
        with rolled_back():
            assert SECRET.lower() not in text_of(gm.client.generic(method, address)).lower()


def test_a_recap_drafted_from_the_log_holds_no_secret(gm, world):
    planter = Planter(gm)
    for plant in (planter.hidden_city, planter.hidden_prep, planter.hidden_threats):
        plant(world)
    gm.does("journal:draft", world["session"])
    gm.does("journal:publish", world["session"])

    recap = GameSession.objects.get().recap
    assert "**Tin Lily** took" in recap
    assert not MARKER.search(recap)
