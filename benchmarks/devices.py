"""Signed-in connections to a server, and a stopwatch."""

import gzip
import json
import re
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from http.client import HTTPConnection, HTTPResponse
from secrets import token_hex
from statistics import median
from typing import Any

CSRF = "a" * 32


class Device:
    """With as little work on the client's side as Python allows."""

    def __init__(self, server: Any, user: dict[str, str]) -> None:
        self.cookies = {"sessionid": user["session"], "csrftoken": CSRF}
        self.connection = HTTPConnection("127.0.0.1", server.port)
        self.token = user.get("token", "")
        self.kept: dict[str, str] = {}  # by page
        self.headers = {
            "Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items()),
            "X-CSRFToken": CSRF,
            "Accept-Encoding": "gzip",
        }

    def send(self, method: str, path: str, headers: dict[str, str], body: str | None = None) -> HTTPResponse:
        self.connection.request(method, path, body, headers)
        response = self.connection.getresponse()
        self.content = response.read()
        assert response.status == 200, (path, response.status, self.content[:200])
        return response

    def get(self, path: str) -> None:
        self.send("GET", path, self.headers)

    def tap(self, path: str, page: str) -> str:
        """A write sent from that page, whose reply is the page. Returns the address that undoes it."""
        sent = {"HX-Request": "true", "HX-Current-URL": page, "Retry-Key": token_hex(16)}
        response = self.send("POST", path, self.headers | sent | {"Parts-Kept": self.kept.get(page, "")})
        self.kept[page] = parts_in(self.content)
        return str(json.loads(response.headers.get("Receipt", "{}")).get("undo"))

    def call(self, path: str, body: object = None) -> None:
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        self.send("POST" if body else "GET", f"/api/v1{path}", headers, json.dumps(body) if body else None)


def parts_in(reply: bytes) -> str:
    """What a browser would say that it has kept, after that reply."""
    return b" ".join(re.findall(rb'data-(?:part|kept)="([^"]+)', gzip.decompress(reply))).decode()


def build(server: Any, *arguments: object) -> Any:
    """Run `benchmarks.campaigns` on the server's database."""
    command = [sys.executable, "-m", "benchmarks.campaigns", *map(str, arguments)]
    return json.loads(
        subprocess.run(command, env=server.environment, stdout=subprocess.PIPE, check=True).stdout
    )


def settled(server: Any) -> Any:
    """A server that has just started makes its daily backup, which is not what is being timed."""
    while not any((server.folder / "data" / "backups").glob("*daily*.backup")):
        time.sleep(0.2)
    return server


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def in_turn(requests: Mapping[str, Callable[[], object]], rounds: int) -> dict[str, float]:
    """The median of each, taken in turn so that the machine's moods fall on all alike."""
    times = [[milliseconds(request) for request in requests.values()] for _ in range(rounds)]
    return dict(zip(requests, map(median, zip(*times, strict=True)), strict=True))


def report(name: str, figure: str, *, met: bool = True) -> None:
    print(f"  {name:46}{figure}{'' if met else '   MISSED'}", flush=True)
