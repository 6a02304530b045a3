"""The real `sixthworld` command in a process of its own, with a data folder and a database of its own."""

import json
import os
import secrets
import socket
import subprocess
import sys
import time
from urllib.parse import urlsplit

import httpx
import psycopg
from websockets.sync.client import connect

POSTGRES = os.environ.get("DATABASE_URL", "")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    def __init__(self, folder, program=(sys.executable, "-m", "sixthworld"), postgres=POSTGRES):
        self.folder, self.program = folder, program
        self.port, self.process, self.log = free_port(), None, folder / "server.log"
        self.url = f"http://127.0.0.1:{self.port}"
        self.environment = {**os.environ, "SIXTHWORLD_DATA_DIR": str(folder / "data"), "PYTHONUTF8": "1"}
        self.environment["DATABASE_URL"] = ""
        self.postgres, self.database = postgres, f"sixthworld_{secrets.token_hex(6)}"

    def __enter__(self):
        if self.postgres:
            self.administer(f"CREATE DATABASE {self.database}")
            self.environment["DATABASE_URL"] = (
                urlsplit(self.postgres)._replace(path=f"/{self.database}").geturl()
            )
        return self

    def __exit__(self, *exception):
        self.stop()
        if self.postgres:
            self.administer(f"DROP DATABASE {self.database} WITH (FORCE)")

    def twin(self, folder):
        """Another server that shares nothing but the database and the settings."""
        folder.mkdir()
        other = Server(folder, self.program, postgres="")
        other.environment = self.environment | {"SIXTHWORLD_DATA_DIR": str(folder / "data")}
        return other

    def administer(self, statement):
        with psycopg.connect(self.postgres, autocommit=True) as connection:
            connection.execute(statement)

    def run(self, *arguments, timeout=120):
        command = [*self.program, *arguments]
        return subprocess.run(
            command,
            cwd=self.folder,
            env=self.environment,
            capture_output=True,
            encoding="utf-8",
            timeout=timeout,
        )

    def succeeds(self, *arguments):
        """A command that must work. Returns what it printed."""
        done = self.run(*arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def demo(self, game="sixth-world"):
        return json.loads(self.succeeds("demo", "--json", "--game", game))

    def start(self, *options):
        command = [*self.program, "--port", str(self.port), *options]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                command, cwd=self.folder, env=self.environment, stdout=log, stderr=log
            )
        deadline = time.monotonic() + 60
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                httpx.get(f"{self.url}/healthz", trust_env=False).raise_for_status()
            except httpx.TransportError:
                time.sleep(0.05)
            else:
                return self
        raise AssertionError(f"The server did not start:\n{self.output}")

    def stop(self):
        if self.process:
            self.process.terminate()
            self.process.wait(20)

    @property
    def output(self):
        return self.log.read_text("utf-8")

    def sign_in(self, user):
        """An HTTP client with that user's session."""
        client = httpx.Client(base_url=self.url, trust_env=False, timeout=30)
        client.get("/accounts/login/")
        form = {"username": user["username"], "password": user["password"]}
        response = client.post(
            "/accounts/login/", data=form, headers={"X-CSRFToken": client.cookies["csrftoken"]}
        )
        assert response.status_code == 302
        client.headers["X-CSRFToken"] = client.cookies["csrftoken"]
        return client

    def socket(self, client, page, cursor="", origin=None):
        """That page's live socket, with the client's session."""
        cookies = {"Cookie": f"sessionid={client.cookies.get('sessionid')}"}
        address = f"ws://127.0.0.1:{self.port}{page}live/?cursor={cursor}"
        return connect(address, origin=origin or self.url, additional_headers=cookies, proxy=None)


def start_campaign(client):
    """Returns its path."""
    response = client.post("/campaigns/", data={"name": "Elsewhere"}, headers={"HX-Request": "true"})
    return response.headers["HX-Redirect"]
