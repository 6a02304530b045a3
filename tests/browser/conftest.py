"""Chromium against the real server. A script error or a broken content security policy fails the test."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.hands import saved
from tests.server import Server

PHONE, DESKTOP = {"width": 390, "height": 844}, {"width": 1440, "height": 900}
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")

expect.set_options(timeout=10_000)


def launch_options():
    path = os.environ.get("SIXTHWORLD_BROWSER") or next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        pytest.skip(
            "No browser: install Chromium (apt install chromium), or set SIXTHWORLD_BROWSER to its path"
        )
    return {"executable_path": path, "args": ["--disable-quic"]}


def launch(playwright):
    return playwright.chromium.launch(**launch_options())


@pytest.fixture(scope="package")
def playwright():
    """For this package only: while Playwright's event loop runs, Django refuses to touch the database."""
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="package")
def chromium(playwright):
    return launch(playwright)


@pytest.fixture(scope="package")
def server(chromium, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running.start()
        assert "Traceback" not in running.output


@pytest.fixture
def demo(server):
    """A fresh sample campaign: the JSON of `sixthworld demo`."""
    return server.demo()


@pytest.fixture
def device(chromium):
    """Opens a page in a browser profile of its own."""
    contexts, errors = [], []

    def open_device(base_url, size=PHONE, **options):
        options = {"color_scheme": "dark", "has_touch": size["width"] < 900, **options}
        contexts.append(chromium.new_context(base_url=base_url, viewport=size, **options))
        contexts[-1].set_default_timeout(10_000)
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.on("console", lambda line: "Content Security Policy" in line.text and errors.append(line.text))
        page.on("dialog", lambda dialog: dialog.accept())
        return page

    yield open_device
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def visit(server, device):
    """Signs one of the demo's users in on a new device, and waits for the page to be live."""

    def open_as(user, path, size=PHONE, **options):
        page = device(server.url, size, **options)
        cookies = server.sign_in(user).cookies.items()
        page.context.add_cookies(
            [{"name": name, "value": value, "url": server.url} for name, value in cookies]
        )
        page.goto(path)
        saved(page)
        return page

    return open_as
