"""Times pages and taps on the real server: `python -m benchmarks.speed`, with DATABASE_URL for Postgres."""

import shutil
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from http.client import HTTPConnection
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from playwright.sync_api import sync_playwright
from websockets.sync.client import connect

from benchmarks import veteran
from tests.server import Server

ROUNDS = 150
LOADS = 5
CAMPAIGN_PAGES = (
    "log",
    "history",
    "rules",
    "dice",
    "sprawls",
    "screen",
    "runs",
    "between",
    "threats",
    "journal",
    "print",
)
PHONE_NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}


class Device:
    """A signed-in connection, with as little client-side work as Python allows."""

    def __init__(self, server: Any, user: dict[str, str]) -> None:
        self.cookies = dict(server.sign_in(user).cookies)
        self.connection = HTTPConnection("127.0.0.1", server.port)
        self.headers = {
            "Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items()),
            "X-CSRFToken": self.cookies["csrftoken"],
            "Accept-Encoding": "gzip",
        }

    def ask(self, path: str, page: str = "") -> None:
        """A GET, or with `page` a write sent from that page."""
        sent_from = {"HX-Request": "true", "HX-Current-URL": page} if page else {}
        self.connection.request("POST" if page else "GET", path, headers=self.headers | sent_from)
        response = self.connection.getresponse()
        response.read()
        assert response.status == 200, (path, response.status)


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def sheet_requests(device: Device, label: str, sheet: str) -> dict[str, Callable[[], None]]:
    marks = cycle(["what=wounds&by=1", "what=wounds&by=-1"])
    return {
        f"{label} sheet": lambda: device.ask(sheet),
        f"{label} sheet: mark a wound": lambda: device.ask(f"{sheet}do/mark/?{next(marks)}", sheet),
        f"{label} sheet: roll a move": lambda: device.ask(f"{sheet}do/roll/?move=recall", sheet),
        f"{label} sheet: a move's drawer": lambda: device.ask(f"{sheet}drawer/move/?move=rock-and-roll"),
    }


def time_requests(server: Any, demo: Any) -> None:
    gm, heavy, light = Device(server, demo["users"][0]), demo["users"][1], demo["users"][2]
    requests = {
        **sheet_requests(Device(server, light), "Starting", light["dossier"]),
        **sheet_requests(Device(server, heavy), "Veteran", heavy["dossier"]),
        "Shop": lambda: gm.ask(f"{heavy['dossier']}drawer/shop/"),
        "Search": lambda: gm.ask(f"{demo['campaign']}search/?q=canal"),
        "Table": lambda: gm.ask(demo["campaign"]),
    }
    for part in CAMPAIGN_PAGES:
        requests[part.title()] = lambda part=part: gm.ask(f"{demo['campaign']}{part}/")  # type: ignore[misc]
    times: dict[str, list[float]] = {name: [] for name in ["/healthz", *requests]}
    for _ in range(ROUNDS):
        for name, request in requests.items():
            times["/healthz"].append(milliseconds(lambda: gm.ask("/healthz")))
            times[name].append(milliseconds(request))
    base = median(times["/healthz"])
    for name, samples in sorted(times.items(), key=lambda entry: -median(entry[1])):
        print(f"{name:36}{median(samples):7.1f} ms {median(samples) / base:5.1f}x")


def time_live_updates(server: Any, demo: Any) -> None:
    """From a tap until five other devices, all on that sheet, have heard of it and refetched."""
    sheet, tapper = demo["users"][2]["dossier"], Device(server, demo["users"][2])
    watchers = [Device(server, user) for user in demo["users"]]
    address = f"ws://127.0.0.1:{server.port}{demo['campaign']}live/"
    taps, shown = [], []
    with ExitStack() as stack:
        sockets = [
            stack.enter_context(
                connect(address, origin=server.url, additional_headers=each.headers, proxy=None)
            )
            for each in watchers
        ]
        for socket in sockets:
            socket.recv(5)
        for round_number in range(ROUNDS // 2):
            start = time.perf_counter()
            tapper.ask(f"{sheet}do/mark/?what=prep&by={-1 if round_number % 2 else 1}", sheet)
            taps.append((time.perf_counter() - start) * 1000)
            for socket, watcher in zip(sockets, watchers, strict=True):
                socket.recv(5)
                watcher.ask(sheet)
            shown.append((time.perf_counter() - start) * 1000)
    p95 = quantiles(shown, n=20)[-1]
    print(f"{'A tap on five other devices, p95':36}{p95:7.1f} ms {p95 / median(taps):5.1f}x the tap")


def time_phone(server: Any, label: str, user: dict[str, str]) -> None:
    cookies: Any = [
        {"name": n, "value": v, "url": server.url} for n, v in Device(server, user).cookies.items()
    ]
    shown: dict[str, list[float]] = {"cold": [], "warm": []}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for _ in range(LOADS):
            context = browser.new_context(viewport={"width": 390, "height": 844})
            context.add_cookies(cookies)
            page = context.new_page()
            devtools = context.new_cdp_session(page)
            devtools.send("Network.enable")
            devtools.send("Network.emulateNetworkConditions", PHONE_NETWORK)
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
            for cache, samples in shown.items():
                page.goto("about:blank")
                page.goto(server.url + user["dossier"], wait_until="networkidle")
                entries = page.evaluate("performance.getEntries().map(each => each.toJSON())")
                painted = next(
                    each["startTime"] for each in entries if each["name"] == "first-contentful-paint"
                )
                samples.append(max(painted, entries[0]["domContentLoadedEventEnd"]))  # the scripts have run
                if cache == "cold":
                    size = sum(each.get("transferSize", 0) for each in entries)
            context.close()
    cold, warm = (median(samples) / 1000 for samples in shown.values())
    name = f"{label} sheet on a throttled phone"
    print(f"{name:36}{cold:7.2f} s cold, {size / 1000:.0f} KB; {warm:.2f} s warm")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        demo = server.demo()
        server.start().stop()
        print("On", "Postgres" if server.postgres else "SQLite")
        user, sheet = demo["users"][1], demo["users"][1]["dossier"]
        took = milliseconds(lambda: server.start().sign_in(user).get(sheet).raise_for_status())
        print(f"{'Start, sign in and open a sheet':36}{took / 1000:7.2f} s")
        client = server.sign_in(user)
        veteran.season(lambda name, form: client.post(f"{sheet}do/{name}/", data=form).raise_for_status())
        time_requests(server, demo)
        time_live_updates(server, demo)
        time_phone(server, "Starting", demo["users"][2])
        time_phone(server, "Veteran", demo["users"][1])


if __name__ == "__main__":
    main()
