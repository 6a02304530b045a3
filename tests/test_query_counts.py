"""No page asks the database more when a campaign has twice as much in it."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from sixthworld.rules.registry import GAMES
from tests.cast import Person
from tests.conftest import member
from tests.samples import gathered
from tests.test_routes import ROUTES, request_of
from tests.world import furnish


def queries_of(person, address):
    with CaptureQueriesContext(connection) as queries:
        person.client.get(address)
    return len(queries)


def counts(people, addresses):
    found = {}
    for person in people:
        for address in addresses:
            person.client.get(address)  # fills what is remembered
            found[person, address] = queries_of(person, address)
    return found


def grown(before):
    """A first visit asks the most, so only a page that seems to have grown is visited twice."""
    return {
        (person.user.username, address): (count, now)
        for (person, address), count in before.items()
        if queries_of(person, address) > count and (now := queries_of(person, address)) > count
    }


@pytest.mark.usefixtures("dry_press")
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

    assert grown(before) == {}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_on_the_pages_of_any_game(db, game):
    (host, guest, *others), _ = gathered(game)
    gm, player = (Person(each.user, each.viewer.campaign) for each in (host, guest))
    addresses = [reverse(route, args=[gm.campaign.id]) for route in ("table", "screen:page")]
    addresses.append(reverse("dossiers:sheet", args=[guest.dossier_id]))
    before = counts([gm, player], addresses)

    for each in (guest, *others):
        gm.does("dossiers:duplicate", each.dossier_id)
    gm.does("threats:add", gm.campaign.id, scene=True, shown=True, count=4)

    assert grown(before) == {}
