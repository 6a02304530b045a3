"""Things break around real processes. Every acknowledged change is there once, and open pages catch up."""

import re
import resource
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import cycle

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.hands import saved, visible, wounds
from tests.cluster import Cluster
from tests.server import POSTGRES, Server

PATIENCE = 120  # seconds


@pytest.fixture
def database():
    return POSTGRES


@pytest.fixture
def server(chromium, tmp_path, database):
    with Server(tmp_path, postgres=database) as running:
        running.environment["SIXTHWORLD_SECRET_KEY"] = "shared by every server of this test"
        yield running.start()


class Writers:
    """Clients that pay into one ledger, and try each payment again until it is acknowledged."""

    def __init__(self, servers, user, clients):
        self.urls, self.sheet = [each.url for each in servers], user["dossier"]
        self.clients = [servers[0].sign_in(user) for _ in range(clients)]
        self.acknowledged, self.failures, self.enough = [], 0, threading.Event()

    def pay(self, client, urls, key):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            with suppress(httpx.TransportError):
                form, headers = {"amount": 1, "note": key}, {"Retry-Key": key}
                status = client.post(
                    f"{next(urls)}{self.sheet}do/pay/", data=form, headers=headers
                ).status_code
                if status == 204:
                    return
                assert status == 503
            self.failures += 1
            time.sleep(0.05)
        raise AssertionError(f"{key} was never acknowledged")

    def stream(self, number, count):
        client, urls = self.clients[number], cycle(self.urls)
        for key in (f"tick-{number}-{each}" for each in range(count) if not self.enough.is_set()):
            self.pay(client, urls, key)
            if key.endswith("0"):  # as if the reply had been lost
                self.pay(client, urls, key)
            self.acknowledged.append(key)

    def write(self, count, meanwhile=None):
        with ThreadPoolExecutor(len(self.clients)) as pool:
            streams = [pool.submit(self.stream, number, count) for number in range(len(self.clients))]
            if meanwhile:
                try:
                    self.wait_until(lambda: len(self.acknowledged) >= 20)
                    meanwhile()
                    before = len(self.acknowledged)
                    self.wait_until(lambda: len(self.acknowledged) >= before + 20)
                finally:
                    self.enough.set()
            for each in streams:
                each.result()

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.01)

    def check(self):
        ledger = self.clients[0].get(f"{self.sheet}drawer/ledger/").text
        assert Counter(re.findall(r"<b>(tick-[\d-]+)</b>", ledger)) == Counter(self.acknowledged)


def is_as_fresh(page):
    fresh = page.context.new_page()
    fresh.goto(page.url)
    saved(fresh)
    expect(page.locator("#status")).to_have_text("Live · saved", timeout=PATIENCE * 1000)
    for part in (".vitals", ".moves", "[data-tab=nuyen]", "#log"):
        expect(page.locator(part)).to_have_text(fresh.locator(part).text_content(), timeout=30_000)


def test_the_server_is_killed_in_a_stream_of_writes(server, demo, visit):
    player = demo["users"][2]
    page, writers = visit(player, player["dossier"]), Writers([server], player, clients=4)

    def kill():
        server.process.kill()
        server.process.wait()
        visible(page, "button", "Wounds 2").click()
        expect(page.locator("#status")).to_contain_text("Not saved")
        server.start()

    writers.write(1000, meanwhile=kill)

    assert writers.failures
    writers.check()
    is_as_fresh(page)
    expect(wounds(page)).to_have_count(2)


class TestOnAPostgresOfItsOwn:
    @pytest.fixture
    def cluster(self):
        with Cluster() as running:
            yield running

    @pytest.fixture
    def database(self, cluster):
        return cluster.url

    def test_postgres_restarts_under_a_running_server(self, cluster, server, demo, visit):
        player = demo["users"][2]
        page, writers = visit(player, player["dossier"]), Writers([server], player, clients=4)

        def restart():
            cluster.stop()
            writers.wait_until(lambda: writers.failures)
            cluster.start()

        writers.write(1000, meanwhile=restart)

        writers.check()
        is_as_fresh(page)


def test_eight_clients_make_a_thousand_changes_to_one_sheet(server, demo, visit, tmp_path):
    """On Postgres each retry goes to the other of two servers."""
    player = demo["users"][2]
    page = visit(demo["users"][0], player["dossier"])
    with server.twin(tmp_path / "twin") as twin:
        writers = Writers([server, twin.start()] if server.postgres else [server], player, clients=8)
        writers.write(125)

        assert len(writers.acknowledged) == 1000
        writers.check()
        is_as_fresh(page)


def test_a_phone_taps_and_types_offline_and_comes_back(server, demo, visit):
    player = demo["users"][2]
    page, writers = visit(player, player["dossier"] + "#notes"), Writers([server], player, clients=1)
    page.context.set_offline(True)
    visible(page, "button", "Wounds 1").click()
    page.locator("#notes").fill("Written in the tunnel.")
    visible(page, "button", "Wounds 3").click()
    writers.write(3)

    page.context.set_offline(False)
    saved(page)

    writers.check()
    is_as_fresh(page)
    page.reload()
    expect(wounds(page)).to_have_count(3)
    expect(page.locator("#notes")).to_have_value("Written in the tunnel.")


def test_a_sign_in_expires_over_unsaved_text(server, demo, visit):
    player = demo["users"][2]
    page = visit(player, player["dossier"] + "#notes")
    page.context.clear_cookies()
    page.locator("#notes").fill("The fixer is lying.")
    expect(page.locator("#status")).to_have_text("Not saved · reload to sign in")

    page.reload()
    page.get_by_label("Name").fill(player["username"])
    page.get_by_label("Password").fill(player["password"])
    page.get_by_role("button", name="Sign in").click()

    expect(page.locator("#notes")).to_have_value("The fixer is lying.")
    is_as_fresh(page)
    assert (
        server.sign_in(player).get(demo["campaign"] + "history/").text.count("Kestrel</b> edited their notes")
        == 1
    )


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Only Linux can limit a running process")
@pytest.mark.parametrize("database", [""], ids=["sqlite"])
def test_a_full_disk_shows_as_not_saved_until_there_is_room(server, demo, visit):
    """A limit of nothing on the size of its files stands in for the disk, since mounting one needs root."""
    player = demo["users"][2]
    page = visit(player, player["dossier"] + "#notes")
    room = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, room[1]))
    page.locator("#notes").fill("No room for this.")
    visible(page, "button", "Wounds 1").click()
    expect(page.locator("#status")).to_have_text("Not saved · retrying")

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, room)
    saved(page)

    is_as_fresh(page)
    page.reload()
    expect(wounds(page)).to_have_count(1)
    expect(page.locator("#notes")).to_have_value("No room for this.")
