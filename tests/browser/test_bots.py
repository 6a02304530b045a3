"""A token from its page to an overlay on another origin, and Discord from the Group page to a stand-in."""

import json
import re
import sys
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.eyes import SMALL_PHONE, faults
from tests.browser.hands import tap
from tests.discord import server as standin
from tests.discord.standin import ADDRESS, SECRET
from tests.server import Server

MANUAL = Path(__file__).parents[2] / "docs" / "api.md"


@pytest.fixture(scope="module")
def server(chromium, tmp_path_factory):
    """In place of the usual one, which would post to the real Discord."""
    with Server(tmp_path_factory.mktemp("server"), (sys.executable, standin.__file__)) as running:
        yield running.start()
        assert "Traceback" not in running.output
        assert SECRET not in running.output


def roll(server, demo, label, **form):
    sent = {"notation": "2d6", "faces": "3 4", "label": label, **form}
    server.sign_in(demo["users"][0]).post(f"{demo['campaign']}dice/roll/", data=sent).raise_for_status()


def test_a_gms_new_token_drives_the_manuals_overlay_until_it_is_revoked(
    server, demo, visit, device, tmp_path
):
    page = visit(demo["users"][0], demo["campaign"], SMALL_PHONE)
    page.goto("/accounts/tokens/")
    page.get_by_label("Name").fill("Stream overlay")
    tap(page, "Make a token")
    token = page.get_by_label("Your new token").input_value()
    assert faults(page) == []

    html = re.search(r"```html\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1]
    blanks = json.dumps([server.url, demo["campaign"].split("/")[2], token])
    (tmp_path / "overlay.html").write_text(html.replace('["SERVER", "CAMPAIGN", "TOKEN"]', blanks), "utf-8")
    overlay = device(server.url)
    overlay.goto((tmp_path / "overlay.html").as_uri())
    roll(server, demo, "Climb")
    roll(server, demo, "Ambush", audience="gm")
    expect(overlay.locator("#roll")).to_contain_text("Climb 7")

    page.reload()
    expect(page.locator("main")).to_contain_text("last used")
    assert token not in page.content()
    with overlay.expect_response(lambda response: response.status == 401):
        tap(page, "Revoke Stream overlay")


def test_a_gm_connects_discord_and_a_roll_made_in_an_outage_is_posted_after_a_restart(server, demo, visit):
    page = visit(demo["users"][0], demo["campaign"] + "people/", SMALL_PHONE)
    panel = page.locator("#discord")
    page.get_by_label("Webhook address").fill("https://example.invalid/hook")
    tap(page, "Connect")
    expect(panel.get_by_role("alert")).to_contain_text("not a whole Discord webhook address")
    page.get_by_label("Webhook address").fill(ADDRESS)
    tap(page, "Connect")
    expect(page.get_by_label("Another webhook address")).to_be_empty()
    tap(page, "Send a test message")
    expect(panel).to_contain_text("Last posted")

    (server.folder / standin.STATUS).write_text("503")
    roll(server, demo, "Climb")
    expect(panel).to_contain_text("1 waiting")
    expect(panel).to_contain_text("cannot be reached")
    assert faults(page) == []
    assert SECRET not in page.content() + page.evaluate("JSON.stringify(localStorage)")

    server.stop()
    (server.folder / standin.STATUS).unlink()
    server.start()
    deadline = time.monotonic() + 150  # a stop in mid-post leaves its claim behind for two minutes
    while "waiting" in panel.inner_text() and time.monotonic() < deadline:
        page.reload()
    test, climb = map(json.loads, (server.folder / standin.POSTED).read_text("utf-8").splitlines())
    assert "This is a test" in test["content"]
    assert "Climb\n[3] [4] → **7**" in climb["content"]
