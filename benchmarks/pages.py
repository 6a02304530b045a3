"""Every kind of page, tap, API call, download and command, slowest first."""

import gzip
import re
from collections.abc import Callable
from functools import partial
from itertools import cycle
from statistics import median
from typing import Any
from urllib.parse import urlencode

from benchmarks.devices import Device, in_turn, milliseconds, report

TARGET = 8
ROUNDS, SLOW_ROUNDS = 80, 5
CAMPAIGN_PAGES = (
    "log", "history", "rules", "dice", "sprawls", "screen", "runs", "between", "threats", "journal", "print",
    "people", "homebrew",
)  # fmt: skip

Requests = dict[str, Callable[[], object]]


def back_and_forth(device: Device, page: str, there: str, back: str) -> Callable[[], object]:
    paths = cycle([there, back])
    return lambda: device.tap(next(paths), page)


def sheet_requests(device: Device, label: str, sheet: str) -> Requests:
    mark, hurt = f"{sheet}do/mark/?what=wounds&by=", f"{sheet}do/toggle-injury/?injury=weak&on="
    undo: list[str] = []
    return {
        f"{label}: the sheet": partial(device.get, sheet),
        f"{label}: a wound": back_and_forth(device, sheet, f"{mark}1", f"{mark}-1"),
        f"{label}: a tap to undo": lambda: undo.append(device.tap(f"{sheet}do/mark/?what=prep&by=1", sheet)),
        f"{label}: its undo": lambda: device.tap(undo.pop(), sheet),
        f"{label}: a roll": partial(device.tap, f"{sheet}do/roll/?move=recall", sheet),
        f"{label}: a change to every move": back_and_forth(device, sheet, f"{hurt}1", f"{hurt}0"),
        f"{label}: a move's drawer": partial(device.get, f"{sheet}drawer/move/?move=rock-and-roll"),
        f"{label}: Edit": partial(device.get, f"{sheet}edit/"),
    }


def sibling_requests(server: Any, made: Any) -> Requests:
    gm, player = (Device(server, user) for user in made["users"][:2])
    sheet, notes = made["users"][1]["dossier"], "do/edit/?path=notes&base={}&value={}"
    return {
        f"{made['game']}: a sheet": partial(player.get, sheet),
        f"{made['game']}: an edit": back_and_forth(
            player, sheet, sheet + notes.format("", "a"), sheet + notes.format("a", "")
        ),
        f"{made['game']}: the GM screen": partial(gm.get, f"{made['campaign']}screen/"),
    }


def api_requests(device: Device, campaign: str, sheet: str) -> Requests:
    marks = cycle([1, -1])
    return {
        "API: a campaign": partial(device.call, campaign.rstrip("/")),
        "API: the journal": partial(device.call, f"{campaign}journal"),
        "API: the sprawls": partial(device.call, f"{campaign}sprawls"),
        "API: a sheet": partial(device.call, sheet.rstrip("/")),
        "API: a command": lambda: device.call(f"{sheet}commands/mark", {"what": "prep", "by": next(marks)}),
        "API: a roll": partial(device.call, f"{campaign}rolls", {"notation": "2d6+1"}),
    }


def preview_requests(gm: Device, campaign: str) -> Requests:
    """What these two pages fetch as soon as they show."""
    page = f"{campaign}between/"
    gm.get(page)
    inputs = re.findall(r'<input[^>]*(?:type="hidden"| checked)[^>]*', gzip.decompress(gm.content).decode())
    form = re.findall(r'name="([^"]+)" value="([^"]*)"', "".join(inputs))
    return {
        "Between sessions: its preview": partial(gm.tap, f"{page}preview/?{urlencode(form)}", page),
        "Print: its preview": partial(gm.get, f"{campaign}print/pack/"),
    }


def time_requests(server: Any, samples: list[Any]) -> None:
    made, *siblings = samples
    campaign, (host, heavy, light, bot, *_) = made["campaign"], made["users"]
    gm, doom = Device(server, host), f"/perils/{made['peril']}/doom/?change="
    requests: Requests = {
        **sheet_requests(Device(server, light), "Starting runner", light["dossier"]),
        **sheet_requests(Device(server, heavy), "Veteran", heavy["dossier"]),
        **api_requests(Device(server, bot), campaign, bot["dossier"]),
        **{part.title(): partial(gm.get, f"{campaign}{part}/") for part in CAMPAIGN_PAGES},
        **{name: request for each in siblings for name, request in sibling_requests(server, each).items()},
        "Doom: a tap": back_and_forth(gm, f"{campaign}screen/", f"{doom}mark", f"{doom}reduce-1"),
        "Shop": partial(gm.get, f"{heavy['dossier']}drawer/shop/"),
        "Search": partial(gm.get, f"{campaign}search/?q=canal"),
        "Table": partial(gm.get, campaign),
        "Home": partial(gm.get, "/"),
    }
    against_healthz(gm, requests)
    against_healthz(gm, preview_requests(gm, campaign))  # apart, since no GM closes a run between two taps


def against_healthz(gm: Device, requests: Requests) -> None:
    paired: Requests = {}
    for name, request in requests.items():
        paired |= {f"before {name}": partial(gm.get, "/healthz"), name: request}
    times = in_turn(paired, ROUNDS)
    base = median(times[f"before {name}"] for name in requests)
    for name in sorted(requests, key=lambda name: -times[name]):
        report(name, f"{times[name]:6.1f} ms {times[name] / base:5.1f}x", met=times[name] / base <= TARGET)
    report("/healthz", f"{base:6.1f} ms")


def time_files(server: Any, made: Any) -> None:
    """These have no target but the PDF's, which `benchmarks.printing` races."""
    campaign, (host, heavy, light, *_) = made["campaign"], made["users"]
    gm, file = Device(server, host), server.folder / "veteran.json"

    def run(*arguments: object) -> None:
        server.run(*map(str, arguments)).check_returncode()

    work: Requests = {
        "PDF: a starting runner": partial(gm.get, f"{light['dossier']}dossier.pdf"),
        "PDF: the veteran": partial(gm.get, f"{heavy['dossier']}dossier.pdf"),
        "PDF: the game-night pack": partial(gm.get, f"{campaign}print/pack.pdf"),
        "Download: the veteran": partial(gm.get, f"{heavy['dossier']}export.json"),
        "Download: the campaign": partial(gm.get, f"{campaign}export.json"),
        "sixthworld roll": partial(run, "roll", "2d6+1"),
        "sixthworld odds": partial(run, "odds", "sr4 12 vs 9"),
        "sixthworld export": partial(run, "export", heavy["dossier"].split("/")[2], "-o", file),
        "sixthworld import": partial(run, "import", file, "--owner", heavy["username"]),
        "sixthworld print": partial(run, "print", file, "-o", file.with_suffix(".pdf")),
    }
    times = in_turn(work, SLOW_ROUNDS) | {"sixthworld demo": milliseconds(partial(run, "demo"))}
    for name in sorted(times, key=lambda name: -times[name]):
        report(name, f"{times[name]:6.0f} ms")
