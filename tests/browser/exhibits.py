"""Fills a server's database, `empty` or `overfull`, and prints every page and drawer that can be looked at.

The list comes from the table of routes, so a new route is looked at without anybody having to remember it.
"""

# ruff: noqa: E402
import json
import os
import re
import sys
from html import unescape
from itertools import cycle
from random import Random

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "sixthworld.settings"
django.setup()

from django.db import transaction
from django.test import Client
from django.test.utils import setup_test_environment
from django.urls import reverse

from benchmarks import veteran
from dossiers import tables
from dossiers.models import Dossier, Homebrew
from sixthworld import database, staticfiles
from sixthworld.accounts.access import reset_path
from sixthworld.accounts.models import User
from sixthworld.campaigns.models import Campaign
from sixthworld.rules.registry import DEFAULT_GAME, GAMES
from sprawls import models
from sprawls.demo.crew import gather
from tests.cast import Person
from tests.factories import CampaignFactory, MemberFactory, UserFactory
from tests.test_routes import ROUTES, request_of
from tests.world import furnish, newest

# The routes that answer a GET with neither a page nor a drawer.
FILES = {"health", "dossiers:portrait", "backups:download", "homebrew:export"}
FILES |= {"printing:dossier", "printing:preview", "paper:pdf", "paper:preview"}
FILES |= {f"archives:{name}" for name in ("character", "text", "ledger", "campaign", "rolls")}
PARTS_OF_PAGES = {"campaigns:log", "dossiers:history", "dice:odds", "people:names", "paper:proof"}
REDIRECTS = {"dossiers:mine"}
BY_ANOTHER_ADDRESS = {"accounts:reset", "scenes:drawer"}  # below, since the table's own is a 404
LEFT_OUT = FILES | PARTS_OF_PAGES | REDIRECTS | BY_ANOTHER_ADDRESS

DIFFERENT_FOR_PLAYERS = ("table", "sprawls:index", "maps:map", "journal:index", "journal:session")
# The page whose style sheet a namespace's drawers need, where that is not the GM screen.
BEHIND = {"sprawls": "sprawls:sprawl", "maps": "maps:map"}
SIGNED_OUT = {"accounts:login", "accounts:first", "campaigns:join", "commons:television"}
# A server either has an owner or waits for its first account.
ONLY = {"accounts:first": "empty"}
ONLY |= dict.fromkeys(("accounts:reset-links", "accounts:hand-over", "backups:index"), "overfull")

NAMES = (
    "Źmija Wolfeschlegelsteinhausenbergerdorff-O'Neil / <Ghost> of the Lower East Side Flood Barrier",
    "W" * 100,
    "義善" * 25,
    "الشبح الذي يمشي في شوارع المدينة القديمة عند منتصف الليل",
)
NAMED = ("Sprawl", "Peril", "District", "Run", "Map", "Node", "Person", "GameSession")


def join(campaign, name, is_gm=False):
    return Person(MemberFactory(campaign=campaign, user__username=name, is_gm=is_gm).user, campaign)


def exhibit(name, person, address, behind=""):
    """With no person, it is for somebody who is signed out. A drawer opens over the page `behind`."""
    client = person.client if person else Client()
    response = client.get(address, follow=True)
    is_drawer = 'id="panel"' in response.text
    assert response.status_code == 200, f"{name} answers {response.status_code}"
    assert is_drawer or "<main" in response.text, f"{name} is neither a page nor a drawer: list it above"
    session = client.cookies["sessionid"].value if person else ""
    page, drawer = (behind, address) if is_drawer else (address, "")
    return {"name": name, "session": session, "page": page, "drawer": drawer}


def by_route(state, world, gm, player):
    def address(route):
        return request_of(route, world)[1].removesuffix("?")

    for route, (request, _) in ROUTES.items():
        if request.startswith("GET") and route not in LEFT_OUT and ONLY.get(route, state) == state:
            behind = address(BEHIND.get(route.split(":")[0], "screen:page"))
            yield exhibit(route, None if route in SIGNED_OUT else gm, address(route), behind)
    for route in DIFFERENT_FOR_PLAYERS:
        yield exhibit(f"{route} as a player", player, address(route))


def empty():
    """A campaign with nothing in it, and from another the things that have only just been made."""
    campaign = CampaignFactory()
    gm, player = join(campaign, "Ida", is_gm=True), join(campaign, "Wren")
    world = furnish(gm, player, player.make_runner("Tin Lily"))
    gm.does("sprawls:add-peril", world["sprawl"], influence="man")
    gm.does("maps:create", campaign.id, style="astral")
    gm.does("secrets:show", "map", newest(models.Map), shown=True)
    world |= {"peril": newest(models.Peril), "map": newest(models.Map), "campaign": CampaignFactory().id}
    for person in (gm, player):
        MemberFactory(campaign_id=world["campaign"], user=person.user, is_gm=person is gm)
    yield from by_route("empty", world, gm, player)

    yield exhibit("home of a newcomer", Person(UserFactory(username="Newcomer"), None), "/")
    yield exhibit("accounts:reset", None, reset_path(User.objects.get(id=player.user.id)))
    yield exhibit("a draft sprawl", gm, reverse("sprawls:sprawl", args=[world["draft"]]))
    player.post("dossiers:create", campaign.id, way="guided")
    yield exhibit("a draft runner", player, reverse("dossiers:sheet", args=[newest(Dossier)]))


def sample(game):
    people = gather(game)[0]
    return [Person(each.user, each.viewer.campaign) for each in people], people[1].dossier_id


def lengthen(gm):
    """Gives everything in the campaign a name as long as is allowed, in one script or another."""
    names, here = cycle(NAMES), {"campaign": gm.campaign, "binned_at": None}
    for dossier in Dossier.objects.filter(**here).order_by("created_at"):
        gm.command(dossier, "edit", path="name", base=dossier.name, value=next(names))
    for threat in models.Threat.objects.filter(**here).order_by("created_at"):
        gm.does("threats:command", threat.id, "edit", path="name", base=threat.name, value=next(names))
    for model in (Homebrew, *(getattr(models, name) for name in NAMED)):
        for row in model.objects.filter(**here).order_by("created_at"):
            model.objects.filter(id=row.id).update(name=next(names))
    Campaign.objects.filter(id=gm.campaign.id).update(name=NAMES[0])


def overfull():
    """The demo with a veteran, eight players and the longest names; and each other game's, so named."""
    (gm, player, *_), dossier_id = sample(DEFAULT_GAME)
    User.objects.filter(id=gm.user.id).update(is_owner=True, username="Marlowe" + "W" * 23)
    played = {name: newest(getattr(models, name.title())) for name in ("sprawl", "run", "map", "person")}
    played |= {name: newest(getattr(models, name.title())) for name in ("peril", "district")}
    played["session"] = models.GameSession.objects.exclude(recap="").latest("created_at").id
    gm.does("secrets:show", "map", played["map"], shown=True)
    runner = Dossier.objects.get(id=dossier_id)
    veteran.season(lambda name, form: player.command(runner, name, **form))
    for number in range(4):
        join(gm.campaign, f"{'義善' * 14}{number}").post("dossiers:create", gm.campaign.id, way="random")
    world = furnish(gm, player, runner) | played
    gm.does("tokens:make", name=NAMES[1][:40])
    lengthen(gm)
    player.command(runner, "roll", move="recall")
    yield from by_route("overfull", world, gm, player)

    for game in GAMES.values():
        if game is not DEFAULT_GAME:
            (gm, player, *_), dossier_id = sample(game)
            lengthen(gm)
            yield exhibit(f"{game.id} sheet", player, reverse("dossiers:sheet", args=[dossier_id]))
            screen = reverse("screen:page", args=[gm.campaign.id])
            yield exhibit(f"{game.id} screen", gm, screen)
            for address in re.findall(r'data-open="([^"]*/scene/[^"]*)"', gm.client.get(screen).text)[:1]:
                yield exhibit(f"{game.id} scenes:drawer", gm, unescape(address), screen)


if __name__ == "__main__":
    tables.DICE = Random(0)
    setup_test_environment()
    database.migrate()
    staticfiles.collect()
    with transaction.atomic():
        print(json.dumps(list({"empty": empty, "overfull": overfull}[sys.argv[1]]())))
