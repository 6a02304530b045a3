"""The documented nginx site, with TLS, in front of two app servers that share only a Postgres."""

import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP
from tests.browser.hands import saved, tap, wounds
from tests.cluster import Cluster
from tests.server import Server, free_port

SITE = Path(__file__).parents[2] / "deploy" / "nginx.conf"
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@contextmanager
def nginx(folder, plain, secure, servers):
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if program is None:
        pytest.skip("nginx is not installed (apt install nginx-light)")
    certificate = (
        "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run(["openssl", *certificate.split()], cwd=folder, check=True, capture_output=True)
    site = SITE.read_text("utf-8")
    for documented, ours in {
        ":8000;": f":{servers[0].port};",
        ":8001;": f":{servers[1].port};",
        "listen 80;": f"listen 127.0.0.1:{plain};",
        "listen 443 ": f"listen 127.0.0.1:{secure} ",
        "/etc/letsencrypt/live/games.example.org": str(folder),
    }.items():
        site = site.replace(documented, ours)
    paths = "".join(f"{name}_temp_path {folder}/{name};" for name in TEMPORARY)
    main = f"daemon off; master_process off; pid {folder}/pid; events {{}} http {{ {paths} {site} }}"
    (folder / "nginx.conf").write_text(main, "utf-8")
    with subprocess.Popen([program, "-c", folder / "nginx.conf", "-e", "stderr"]) as process:
        try:
            while process.poll() is None and not is_listening(secure):
                time.sleep(0.05)
            yield
        finally:
            process.terminate()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def sign_in(page, user, path):
    page.goto(path)
    page.get_by_label("Name").fill(user["username"])
    page.get_by_label("Password").fill(user["password"])
    page.get_by_role("button", name="Sign in").click()
    saved(page)
    return page


def test_a_table_plays_through_the_proxy_and_outlives_one_of_its_servers(device, tmp_path):
    plain, secure = free_port(), free_port()
    public = f"https://localhost:{secure}"
    with ExitStack() as stack:
        first = stack.enter_context(Server(tmp_path, postgres=stack.enter_context(Cluster()).url))
        first.environment |= {"SIXTHWORLD_PUBLIC_URL": public, "SIXTHWORLD_SECRET_KEY": "abcdefgh" * 7}
        demo, second = first.demo(), stack.enter_context(first.twin(tmp_path / "second"))
        stack.enter_context(nginx(tmp_path, plain, secure, [first.start(), second.start()]))
        gm, player = demo["users"][0], demo["users"][2]
        pages = [
            sign_in(device(public, DESKTOP, ignore_https_errors=True), user, player["dossier"])
            for user in (player, gm)
        ]

        for count, page in enumerate(pages, 1):
            tap(page, f"Wounds {count}")
            for watcher in pages:
                expect(wounds(watcher)).to_have_count(count)
        first.stop()
        tap(pages[0], "Wounds 3")
        expect(wounds(pages[1])).to_have_count(3)

        assert all(cookie["secure"] for cookie in pages[0].context.cookies())
        headers = {"Host": f"localhost:{plain}"}
        moved = httpx.get(f"http://127.0.0.1:{plain}/accounts/login/", headers=headers, trust_env=False)
        assert moved.headers["Location"] == f"{public}/accounts/login/"
        checked = second.run("check", "--deploy", "--fail-level", "WARNING")
        assert (checked.returncode, checked.stderr) == (0, "")
