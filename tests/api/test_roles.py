"""Every call of the API against every role, and against every kind of token."""

from django.db import transaction
from django.test import Client

from sixthworld.campaigns.models import Action
from tests.api.bots import Bot, problem
from tests.api.routes import API_ROUTES, OK, call_of
from tests.factories import MemberFactory

WRITES = [route for route, (request, _) in API_ROUTES.items() if request.startswith("POST")]


def answer(client, call):
    with transaction.atomic():
        actions = Action.objects.count()
        response = client.generic(*call)
        changed = Action.objects.count() != actions
        transaction.set_rollback(True)
    assert changed == (call[0] == "POST" and response.status_code == 200)
    assert response["Access-Control-Allow-Origin"] == "*"
    assert not response.cookies
    return OK if response.status_code == 200 else problem(response)[0]


def answers(client, world):
    return {route: answer(client, call_of(route, world)) for route in API_ROUTES}


def column(index):
    return {route: roles[index] for route, (_, roles) in API_ROUTES.items()}


def test_every_role_gets_what_its_column_says(world, gm, owner, teammate, stranger):
    clients = [*(Bot(person).client for person in (gm, owner, teammate, stranger)), Client()]

    assert [answers(client, world) for client in clients] == [column(index) for index in range(5)]


def test_each_kind_of_token_does_less_than_its_gm(world, gm):
    elsewhere = MemberFactory(user=gm.user, is_gm=True).campaign_id
    no_writes = dict.fromkeys(WRITES, 403)

    assert answers(Bot(gm, "read").client, world) == column(0) | no_writes
    assert answers(Bot(gm, "table").client, world) == column(2) | no_writes
    assert answers(Bot(gm, campaign=elsewhere).client, world) == column(3)
    assert answers(Bot(gm, campaign=world["campaign"]).client, world) == column(0)


def test_a_signed_in_browser_with_no_token_gets_nothing(world, gm):
    assert answers(gm.client, world) == column(4)


def test_a_removed_members_token_is_a_strangers(world, gm, owner):
    bot = Bot(owner, campaign=world["campaign"])
    gm.does("campaigns:remove", world["campaign"], world["member"])

    assert answers(bot.client, world) == column(3)


def test_viewing_the_pages_as_a_player_leaves_a_gms_bot_as_it_was(world, gm):
    gm.does("campaigns:view-as", world["campaign"], member=world["member"])

    assert answers(Bot(gm).client, world) == column(0)
