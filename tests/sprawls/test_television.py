"""The shared screen and its link."""

import re

import pytest
from django.test import Client
from websockets.exceptions import ConnectionClosed

from sprawls.models import Television
from tests.server import start_campaign
from tests.sprawls.revealing import plant, reveal


@pytest.fixture
def television(gm):
    gm.does("commons:make-television", gm.campaign.id)
    return Television.objects.get()


def watch(television, client=None):
    return (client or Client()).get(f"/tv/{television.token}/")


def test_it_shows_what_the_table_sees_even_in_the_gms_browser(gm, television):
    planted = plant(gm, "Quill")
    assert "Quill-" not in watch(television, gm.client).text

    reveal(gm, planted)
    assert re.findall(r"Quill-(\w+)", watch(television).text) == ["threat", "peril", "headline"]
    gm.does("sprawls:reveal-peril", planted.peril, level=1)
    assert "Quill-peril" not in watch(television).text


def test_it_shows_the_crew_and_open_rolls_with_nothing_to_tap(gm, owner, runner, television):
    owner.command(runner, "mark", what="wounds", by=2)
    owner.command(runner, "roll", move="recall", faces="6 6")
    for audience in ("table", "me", "gm"):
        owner.does("dice:roll", gm.campaign.id, notation="2d6", label=f"For-{audience}", audience=audience)

    page = re.search(r"<main.*</main>", watch(television).text, re.DOTALL)[0]
    assert "Wounds: 2 of 8" in page
    assert "Recall" in page
    assert re.findall(r"For-(\w+)", page) == ["table"]
    assert not re.search(r"<(button|a|form|img|input)\b", page)


def test_players_never_learn_of_the_link(gm, owner, television):
    assert television.token in gm.reads("commons:televisions", gm.campaign.id)
    assert "television" not in owner.journal()


def test_a_second_tap_makes_no_second_link(gm, television):
    assert gm.does("commons:make-television", gm.campaign.id) == {}


def test_a_revoked_link_stays_dead_when_a_new_one_is_made(gm, television):
    gm.does("commons:revoke-television", television.id)
    gm.does("commons:make-television", gm.campaign.id)

    assert watch(television).status_code == 404
    assert watch(Television.objects.get(binned_at=None)).status_code == 200


def close_code(socket):
    """News of the last change may come first."""
    try:
        for _ in range(3):
            socket.recv(10)
    except ConnectionClosed as closed:
        return closed.rcvd.code
    return None


@pytest.mark.parametrize("ending", ["revoke", "delete"])
def test_revoking_or_deleting_closes_even_a_signed_in_socket(shared_server, shared_demo, ending):
    gm = shared_server.sign_in(shared_demo["users"][0])
    campaign = start_campaign(gm)
    gm.post(f"{campaign}televisions/make/").raise_for_status()
    drawer = gm.get(f"{campaign}televisions/").text
    path, revoke = re.search(r'href="(/tv/[^"]+)"', drawer)[1], re.search(r'"([^"]+/revoke/)"', drawer)[1]

    with shared_server.socket(gm, path) as before:
        before.recv(10)
        gm.post(revoke if ending == "revoke" else f"{campaign}delete/")
        assert close_code(before) == 4000
    with shared_server.socket(gm, path) as after:
        assert close_code(after) == 4404
    assert gm.get(path).status_code == 404
