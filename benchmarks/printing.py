"""Race the server's PDF against Chromium printing the sheet. Run as `python -m benchmarks.printing`."""

import re
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import count, cycle
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from tests.browser.conftest import launch
from tests.server import Server

TARGET = 5
ROUNDS = 20
PRINTS = 500
MEMORY_GROWTH_LIMIT = 1.1  # from the hundredth print to the last
EDITS = count()


class Player:
    def __init__(self, server: Any, user: dict[str, str]) -> None:
        self.client, self.sheet, self.server_url = server.sign_in(user), user["dossier"], server.url
        self.name = re.findall(r"<h1>(.*?)</h1>", self.client.get(self.sheet).text)[0]

    def rename(self) -> None:
        """The name is on every page, so that no page can come from Typst's cache."""
        before, self.name = self.name, f"Runner {next(EDITS)}"
        form = {"path": "name", "base": before, "value": self.name}
        self.client.post(f"{self.sheet}do/edit/", data=form).raise_for_status()

    def download(self) -> None:
        self.client.get(f"{self.sheet}dossier.pdf").raise_for_status()

    def read(self) -> None:
        self.client.get(self.sheet).raise_for_status()

    def seconds_in(self, browser: Browser) -> float:
        """The browser is already running, with a tab open and an empty cache."""
        with browser.new_context() as context:
            cookies = self.client.cookies.items()
            context.add_cookies(
                [{"name": name, "value": value, "url": self.server_url} for name, value in cookies]
            )
            tab = context.new_page()
            return seconds(lambda: (tab.goto(self.server_url + self.sheet), tab.pdf(format="A4")))


def seconds(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start


def uncached(player: Player) -> float:
    player.rename()
    return seconds(player.download)


def race(players: list[Player]) -> float:
    print(f"First print after a start: {uncached(players[0]) * 1e3:.0f} ms")
    with sync_playwright() as playwright:
        browser = launch(playwright)
        turns = zip(range(ROUNDS), cycle(players))
        rounds = [(uncached(player), player.seconds_in(browser)) for _, player in turns]
    ours, theirs = map(median, zip(*rounds, strict=True))
    print(f"PDF {ours * 1e3:.0f} ms, Chromium {theirs * 1e3:.0f} ms: {theirs / ours:.1f}x (target {TARGET}x)")
    return float(theirs / ours)


def megabytes(pid: int) -> float:
    return int(re.findall(r"VmRSS:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1024


def keep_printing(players: list[Player], pid: int) -> list[float]:
    """The server's memory after every hundred."""
    sizes = []
    for number, player in zip(range(1, PRINTS + 1), cycle(players)):
        uncached(player)
        if number % 100 == 0:
            sizes.append(megabytes(pid))
    return sizes


def endure(players: list[Player], reader: Player, pid: int) -> float:
    idle, busy = [seconds(reader.read) for _ in range(50)], []
    with ThreadPoolExecutor(1) as background:
        printing = background.submit(keep_printing, players, pid)
        while not printing.done():
            busy.append(seconds(reader.read))
            sleep(0.1)
    sizes = printing.result()
    print(f"Memory after each 100 of {PRINTS} prints: {', '.join(f'{size:.0f}' for size in sizes)} MB")
    for label, times in (("idle", idle), ("meanwhile", busy)):
        middle, slow = median(times), quantiles(times, n=20)[-1]
        print(f"A sheet, {label}: p50 {middle * 1e3:.0f} ms, p95 {slow * 1e3:.0f} ms")
    return sizes[-1] / sizes[0]


def main() -> int:
    with TemporaryDirectory() as folder, Server(Path(folder)) as server:
        users = [user for user in server.demo()["users"] if user["dossier"]]
        server.start()
        players = [Player(server, user) for user in users]
        ratio = race(players)
        growth = endure(players, Player(server, users[0]), server.process.pid)
    return int(ratio < TARGET or growth > MEMORY_GROWTH_LIMIT)


if __name__ == "__main__":
    sys.exit(main())
