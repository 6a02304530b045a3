"""A campaign ten times a long one, against the long one. Each has a server and a database to itself."""

from collections.abc import Callable
from functools import partial
from typing import Any

from benchmarks.devices import Device, build, in_turn, milliseconds, report, settled

SIZES = ((6, 10_000), (60, 100_000))  # runners, and entries in the journal
TARGET, LINEAR = 1.2, 12
ROUNDS = 100


def requests(server: Any, made: Any) -> dict[str, Callable[[], object]]:
    player, sheet, undo = Device(server, made["users"][1]), made["users"][1]["dossier"], [""]
    return {
        "a sheet": partial(player.get, sheet),
        "a tap": lambda: undo.append(player.tap(f"{sheet}do/mark/?what=wounds&by=1", sheet)),
        "an undo": lambda: player.tap(undo.pop(), sheet),
        "the history's first page": partial(player.get, f"{made['campaign']}history/"),
        "the journal's first page": partial(player.get, f"{made['campaign']}journal/"),
    }


def whole(server: Any, made: Any) -> dict[str, float]:
    commands = {
        "export": ["export", made["campaign"].split("/")[2], "-o", "campaign.json"],
        "backup": ["backup", "server.backup"],
        "import": ["import", "campaign.json", "--owner", made["users"][0]["username"]],
        "restore": ["restore", "server.backup", "--replace"],
    }
    return {
        f"sixthworld {name}": milliseconds(lambda: server.run(*arguments, timeout=600).check_returncode())  # noqa: B023
        for name, arguments in commands.items()
    }


def time_lengths(servers: list[Any], seed: int) -> None:
    made = [build(server, "long", seed, *size) for server, size in zip(servers, SIZES, strict=True)]
    long, longer = (
        requests(settled(server.start()), each) for server, each in zip(servers, made, strict=True)
    )
    times = in_turn(
        {f"{size}{name}": each[name] for name in long for size, each in enumerate((long, longer))}, ROUNDS
    )
    for name in long:
        compare(name, times[f"0{name}"], times[f"1{name}"], TARGET)
    small, large = map(whole, servers, made)
    for name in small:
        compare(name, small[name], large[name], LINEAR)


def compare(name: str, long: float, longer: float, target: float) -> None:
    report(name, f"{long:8.1f} ms, {longer:8.1f} ms: {longer / long:.2f}x", met=longer / long <= target)
