"""Taps with others watching: at one table, and at two hundred."""

import asyncio
import json
import re
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack, closing
from itertools import count
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import Any

import psycopg
from websockets.asyncio.client import connect

from benchmarks.devices import Device, build, parts_in, report, settled

TAPS = 75
TABLES, PAUSE, SECONDS = 200, 10, 40
MEGABYTE_LIMIT = 400


class Screen:
    """An open page. As in the browser, it refetches itself if it watches what went stale, or else its log."""

    def __init__(self, server: Any, campaign: str, user: dict[str, str], page: str) -> None:
        self.server, self.campaign, self.page = server, campaign, page
        self.headers = Device(server, user).headers | {"HX-Request": "true", "HX-Current-URL": page}
        self.watched = f"dossier:{page.split('/')[2]}" if "dossiers" in page else "dossier"
        self.turn, self.fresh, self.own_actions = asyncio.Lock(), asyncio.Event(), set[str]()
        self.kept: dict[str, str] = {}

    async def open(self, stack: AsyncExitStack) -> None:
        address = f"ws://127.0.0.1:{self.server.port}{self.campaign}live/"
        socket = connect(
            address, origin=self.server.url, additional_headers=self.headers, proxy=None, ping_interval=None
        )
        self.socket = await stack.enter_async_context(socket)
        await self.socket.recv()
        await self.ask("GET", self.page)

    async def ask(self, method: str, path: str) -> str:
        """On a new connection, as from the nginx site that we document."""
        kept = {"Parts-Kept": " ".join(self.kept.values())}
        headers = "".join(f"{name}: {value}\r\n" for name, value in (self.headers | kept).items())
        request = f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n{headers}\r\n".encode()
        reader, writer = await asyncio.open_connection("127.0.0.1", self.server.port)
        with closing(writer):
            writer.write(request)
            head = (await reader.readuntil(b"\r\n\r\n")).decode().lower()
            body = await reader.readexactly(int(re.findall(r"content-length: (\d+)", head)[0]))
        assert head.startswith("http/1.1 200"), head
        self.kept["log" if path.endswith("/log/") else "page"] = parts_in(body)
        return head

    async def tap(self, number: int) -> float:
        """Rolls and wounds by turns, as in a fight."""
        command = (
            "roll/?move=recall",
            "mark/?what=wounds&by=1",
            "roll/?move=recall",
            "mark/?what=wounds&by=-1",
        )
        async with self.turn:
            start = time.perf_counter()
            head = await self.ask("POST", f"{self.page}do/{command[number % 4]}")
            self.own_actions.update(re.findall(r"/undo/(\w+)/", head))
            return (time.perf_counter() - start) * 1000

    async def follow(self) -> None:
        async for message in self.socket:
            async with self.turn:
                if stale := [
                    topic for topic, by in json.loads(message).items() if by not in self.own_actions
                ]:
                    await self.ask("GET", self.page if self.watched in stale else f"{self.campaign}log/")
                    self.fresh.set()


async def seated(stack: AsyncExitStack, screens: list[Screen]) -> list[asyncio.Task[None]]:
    for screen in screens:
        await screen.open(stack)
    following = [asyncio.create_task(screen.follow()) for screen in screens]
    stack.callback(lambda: [task.cancel() for task in following])
    return following


async def one_table(tapper: Screen, watchers: list[Screen]) -> tuple[list[float], list[float]]:
    """How long each tap's reply took, and how long until the last watcher had refetched."""
    taps, shown = [], []
    for number in range(TAPS - TAPS % 4):
        for watcher in watchers:
            watcher.fresh.clear()
        start = time.perf_counter()
        taps.append(await tapper.tap(number))
        await asyncio.wait_for(asyncio.gather(*(watcher.fresh.wait() for watcher in watchers)), 10)
        shown.append((time.perf_counter() - start) * 1000)
    return taps, shown


def p95(samples: list[float]) -> float:
    return quantiles(samples, n=20)[-1]


async def time_live_updates(server: Any, made: Any) -> None:
    """All six have the one sheet open."""
    user = made["users"][2]
    screens = [Screen(server, made["campaign"], each, user["dossier"]) for each in (user, *made["users"])]
    async with AsyncExitStack() as stack:
        await seated(stack, screens)
        taps, shown = await one_table(screens[0], screens[1:])
    ratio = p95(shown) / median(taps)
    report("A tap on five other devices, p95", f"{p95(shown):6.1f} ms {ratio:5.1f}x the tap", met=ratio <= 10)


def screens_at(server: Any, made: Any) -> list[Screen]:
    """The GM has the GM screen open, and each player their own sheet."""
    campaign = made["campaign"]
    return [Screen(server, campaign, user, user["dossier"] or f"{campaign}screen/") for user in made["users"]]


async def evening(screens: list[Screen], chance: Random) -> list[float]:
    taps, numbers = [], {screen: count(chance.randrange(2)) for screen in screens[1:]}
    start = time.monotonic() + chance.uniform(0, PAUSE)
    for due in range(0, SECONDS, PAUSE):
        await asyncio.sleep(start + due - time.monotonic())
        screen = chance.choice(screens[1:])
        taps.append(await screen.tap(next(numbers[screen])))
    return taps


async def time_crowd(server: Any, seed: int) -> None:
    tables = [screens_at(server, made) for made in build(server, "crowd", seed, TABLES)]
    settled(server.start("--workers", "2"))
    async with AsyncExitStack() as stack:
        following = await seated(stack, tables[0])
        idle = median((await one_table(tables[0][1], tables[0][2:]))[0])
        report("One table", f"p50 {idle:.1f} ms; {footprint(server)[1]}")
        chance, open_tables = Random(seed), 1
        for size in (TABLES // 4, TABLES // 2, TABLES):
            following += await seated(
                stack, [screen for table in tables[open_tables:size] for screen in table]
            )
            evenings = await asyncio.gather(*(evening(table, chance) for table in tables[:size]))
            taps, open_tables = [tap for each in evenings for tap in each], size
            errors = sum(task.done() for task in following) + server.output.count("Traceback")
            report_crowd(f"{size} tables", taps, idle, errors, server)


def report_crowd(name: str, taps: list[float], idle: float, errors: int, server: Any) -> None:
    middle, slow, (megabytes, used) = median(taps), p95(taps), footprint(server)
    report(f"{name}, p50", f"{middle:6.1f} ms {middle / idle:5.1f}x", met=middle <= 2 * idle)
    report(f"{name}, p95", f"{slow:6.1f} ms {slow / idle:5.1f}x", met=slow <= 10 * idle)
    report(name, f"{errors} errors; {used}", met=not errors and megabytes < MEGABYTE_LIMIT)


def family(pid: int) -> Iterator[Path]:
    yield (process := Path(f"/proc/{pid}"))
    for child in (process / f"task/{pid}/children").read_text().split():
        yield from family(int(child))


def footprint(server: Any) -> tuple[float, str]:
    """Memory that processes share is counted once."""
    processes = list(family(server.process.pid))
    megabytes = (
        sum(int(re.findall(r"Pss:\s+(\d+)", (each / "smaps_rollup").read_text())[0]) for each in processes)
        / 1024
    )
    threads = sum(len(list((each / "task").iterdir())) for each in processes)
    with psycopg.connect(server.postgres) as postgres:
        query = "SELECT pid FROM pg_stat_activity WHERE datname = %s"
        connections = postgres.execute(query, [server.database]).rowcount
    return megabytes, f"{megabytes:.0f} MB, {threads} threads, {connections} connections"
