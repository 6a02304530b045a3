"""No page asks the database more when a campaign has twice as much in it."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from sixthworld.rules.registry import GAMES
from sprawls.demo.crew import gather
from tests.cast import Person
from tests.conftest import member
from tests.test_routes import ROUTES, request_of
from tests.world import furnish


def counts(people, addresses):
    found = {}
    for person in people:
        for address in addresses:
            person.client.get(address)  # fills what is remembered
            with CaptureQueriesContext(connection) as queries:
                person.client.get(address)
            found[person.user.username, address] = len(queries)
    return found


def grown(before, after):
    return {asked: (count, after[asked]) for asked, count in before.items() if after[asked] > count}


def test_on_any_route(gm, owner, runner):
    def furnish_more():
        name = f"Player {gm.campaign.members.count()}"
        member(gm.campaign, name).make_runner(name)
        return furnish(gm, owner, runner)

    furnish_more()
    world = furnish_more()
    addresses = [
        address for method, address in (request_of(route, world) for route in ROUTES) if method == "GET"
    ]
    before = counts([gm, owner], addresses)

    furnish_more()
    furnish_more()

    assert grown(before, counts([gm, owner], addresses)) == {}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_on_the_pages_of_any_game(db, game):
    (host, guest, *others), _ = gather(game)
    gm, player = (Person(each.user, each.viewer.campaign) for each in (host, guest))
    addresses = [reverse(route, args=[gm.campaign.id]) for route in ("table", "screen:page")]
    addresses.append(reverse("dossiers:sheet", args=[guest.dossier_id]))
    before = counts([gm, player], addresses)

    for each in (guest, *others):
        gm.does("dossiers:duplicate", each.dossier_id)
    gm.does("threats:add", gm.campaign.id, scene=True, shown=True, count=4)

    assert grown(before, counts([gm, player], addresses)) == {}
