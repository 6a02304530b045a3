"""Every speed target, on real servers: `python -m benchmarks.speed [PART...]`. It needs Linux."""

import asyncio
import resource
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks import length, live, odds, pages, phone, printing
from benchmarks.devices import Device, build, milliseconds, report, settled
from tests.cluster import Cluster
from tests.server import POSTGRES, Server

PARTS = ("phone", "pages", "files", "live", "crowd", "length", "printing", "odds")


@contextmanager
def new_server(postgres: str) -> Iterator[Any]:
    with TemporaryDirectory() as folder, Server(Path(folder), postgres=postgres) as server:
        yield server


def on_samples(server: Any, seed: int, parts: list[str]) -> None:
    samples = build(server, "samples", seed)
    _, heavy, light, *_ = samples[0]["users"]
    server.start().stop()
    took = milliseconds(lambda: Device(server.start(), heavy).get(heavy["dossier"])) / 1000
    report("Start to first page", f"{took:6.2f} s", met=took <= 2)
    settled(server)
    timers: dict[str, list[Callable[[], None]]] = {
        "phone": [
            partial(phone.time_phone, server, *each)
            for each in (("Starting runner", light), ("Veteran", heavy))
        ],
        "pages": [partial(pages.time_requests, server, samples)],
        "live": [lambda: asyncio.run(live.time_live_updates(server, samples[0]))],
        "files": [partial(pages.time_files, server, samples[0])],
    }
    for part in filter(parts.__contains__, timers):
        print(part.title())
        for timer in timers[part]:
            timer()


def on_database(postgres: str, seed: int, parts: list[str]) -> None:
    print("== Postgres" if postgres else "== SQLite")
    if {"phone", "pages", "files", "live"} & {*parts}:
        with new_server(postgres) as server:
            on_samples(server, seed, parts)
    if "length" in parts:
        print("A long campaign, and one ten times as long")
        with new_server(postgres) as long, new_server(postgres) as longer:
            length.time_lengths([long, longer], seed)
    if "crowd" in parts and postgres:
        print("Many tables")
        with new_server(postgres) as server:
            asyncio.run(live.time_crowd(server, seed))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; by default all")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", choices=("sqlite", "postgres"))
    options = parser.parse_args()
    parts = options.parts or list(PARTS)
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    if options.only != "postgres":
        on_database("", options.seed, parts)
    if options.only != "sqlite":
        with ExitStack() as stack:
            on_database(POSTGRES or stack.enter_context(Cluster()).url, options.seed, parts)
    for name, race in (("printing", printing.main), ("odds", odds.main)):
        if name in parts:
            print(f"== {name.title()}")
            race()


if __name__ == "__main__":
    main()
