"""The sockets of a real server."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from sixthworld.campaigns.live import hub
from tests.server import start_campaign


class Seat:
    def __init__(self, server, campaign, user):
        self.server, self.campaign, self.sheet = server, campaign, user["dossier"]
        self.client = server.sign_in(user)

    def cursor(self):
        return re.search(r'data-cursor="([^"]*)"', self.client.get(self.campaign).text)[1]

    def socket(self, cursor="", origin=None, campaign=None):
        return self.server.socket(self.client, campaign or self.campaign, cursor, origin)

    def mark_xp(self):
        self.client.post(f"{self.sheet}do/mark/?what=xp&by=1").raise_for_status()


@pytest.fixture
def seats(shared_server, shared_demo):
    return [Seat(shared_server, shared_demo["campaign"], user) for user in shared_demo["users"][:3]]


def heard(socket):
    return json.loads(socket.recv(10))


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        heard(socket)
    return closed.value.rcvd.code


def test_a_change_names_what_went_stale_on_every_socket(seats):
    _, owner, teammate = seats
    sockets = [teammate.socket(teammate.cursor()).__enter__() for _ in range(6)]
    assert [heard(socket) for socket in sockets] == [{}] * 6

    owner.mark_xp()
    for socket in sockets:
        assert heard(socket).keys() == {"dossier", f"dossier:{owner.sheet.split('/')[2]}", "log", "history"}
        socket.close()


def test_a_page_that_missed_something_is_told_to_catch_up(seats):
    _, owner, teammate = seats
    cursor = teammate.cursor()
    owner.mark_xp()

    with teammate.socket(cursor) as socket:
        assert "*" in heard(socket)


def test_a_player_hears_nothing_of_a_secret_change(seats):
    gm, owner, teammate = seats
    with gm.socket(gm.cursor()) as gms, teammate.socket(teammate.cursor()) as players:
        heard(gms), heard(players)
        gm.client.post(f"{gm.campaign}invites/").raise_for_status()
        assert "invite" in heard(gms)

        owner.mark_xp()
        assert "invite" not in (first := heard(players))
        assert "dossier" in first


def test_another_origin_is_refused_even_on_the_same_host(seats):
    with pytest.raises(InvalidStatus), seats[1].socket(origin=f"http://127.0.0.1:{seats[1].server.port + 1}"):
        pass


def test_an_outsider_is_turned_away(seats):
    with seats[1].socket(campaign=start_campaign(seats[0].client)) as socket:
        assert close_code(socket) == 4404


def test_signing_out_closes_the_socket(seats):
    owner = seats[1]
    session = owner.client.cookies["sessionid"]
    with owner.socket(owner.cursor()) as socket:
        heard(socket)
        owner.client.post("/accounts/logout/")
        assert close_code(socket) == 4000

    owner.client.cookies.set("sessionid", session)
    with owner.socket() as socket:
        assert close_code(socket) == 4401


def test_leaving_closes_the_socket(shared_server):
    demo = shared_server.demo("gizen")  # of its own, since it loses a player
    owner = Seat(shared_server, demo["campaign"], demo["users"][1])
    leave = re.search(r'data-post="([^"]+/remove/)"', owner.client.get(f"{owner.campaign}people/").text)[1]
    with owner.socket(owner.cursor()) as socket:
        heard(socket)
        owner.client.post(leave).raise_for_status()
        assert close_code(socket) == 4000

    with owner.socket() as socket:
        assert close_code(socket) == 4404


def test_many_writers_with_retries_count_once_each(seats):
    gm, owner, _ = seats

    def earn(number):
        seat, tap = (gm, owner)[number % 2], number // 4  # each of the two sends each key twice
        form, headers = {"amount": 1, "note": "tick"}, {"Retry-Key": f"tap{tap}"}
        return seat.client.post(f"{owner.sheet}do/pay/", data=form, headers=headers).status_code

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(earn, range(80))) == {204}
    assert owner.client.get(f"{owner.sheet}drawer/ledger/").text.count("<b>tick</b>") == 40


def test_news_too_big_for_postgres_becomes_everything_stale():
    news = hub.News("campaign", "action", {"table": [f"dossier:{number:016}" for number in range(400)]})
    assert json.loads(hub.encode(news))[1]["stale"] == {"table": ["*"]}
