"""Times the API's calls on the real server: `python -m benchmarks.api`, with DATABASE_URL for Postgres."""

import json
import re
import tempfile
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.speed import ROUNDS, milliseconds
from tests.server import Server


class Bot:
    def __init__(self, server: Any, client: Any) -> None:
        made = client.post("/accounts/tokens/make/", data={"name": "Benchmark", "scope": "write"})
        [token] = re.findall(r"sw_[\w-]{43}", made.text)
        self.connection = HTTPConnection("127.0.0.1", server.port)
        self.headers = {"Authorization": f"Bearer {token}", "Accept-Encoding": "gzip"}

    def ask(self, path: str, body: dict[str, Any] | None = None) -> None:
        self.connection.request("POST" if body else "GET", path, body and json.dumps(body), self.headers)
        response = self.connection.getresponse()
        response.read()
        assert response.status == 200, (path, response.status)


def calls(bot: Bot, client: Any, demo: Any) -> dict[str, tuple[str, Any]]:
    campaign, dossier = (f"/api/v1{path[:-1]}" for path in (demo["campaign"], demo["users"][1]["dossier"]))
    sprawls = client.get(f"{campaign}/sprawls", headers=bot.headers).json()["sprawls"]
    return {
        "Roll in the tray": (f"{campaign}/rolls", {"notation": "2d6"}),
        "Roll a move": (f"{dossier}/commands/roll", {"move": "recall"}),
        "Change a sheet": (f"{dossier}/commands/pay", {"amount": 1}),
        "Campaigns": ("/api/v1/campaigns", None),
        "A campaign and its crew": (campaign, None),
        "A sheet, just changed": (dossier, None),
        "A sheet": (dossier, None),
        "A drawer": (f"{dossier}/drawers/move?move=rock-and-roll", None),
        "Scene": (f"{campaign}/scene", None),
        "Sprawls": (f"{campaign}/sprawls", None),
        "A sprawl": (f"/api/v1/sprawls/{sprawls[0]['id']}", None),
        "Journal, 30 events": (f"{campaign}/journal", None),
        "Journal, nothing new": (f"{campaign}/journal?before=start", None),
    }


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        demo = server.demo()
        client = server.start().sign_in(demo["users"][0])
        asked = calls(Bot(server, client), client, demo)
        bots = {name: Bot(server, client) for name in asked}  # a token each, to stay within the rate limit
        times: dict[str, list[float]] = {name: [] for name in ["/healthz", *asked]}
        for _ in range(ROUNDS):
            for name, call in asked.items():
                times["/healthz"].append(milliseconds(partial(bots[name].ask, "/healthz")))
                times[name].append(milliseconds(partial(bots[name].ask, *call)))
    base = median(times["/healthz"])
    for name, samples in sorted(times.items(), key=lambda entry: -median(entry[1])):
        print(f"{name:36}{median(samples):7.1f} ms {median(samples) / base:5.1f}x")


if __name__ == "__main__":
    main()
