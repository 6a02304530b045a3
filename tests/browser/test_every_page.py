"""Every kind of page and drawer, empty and overfull, in both themes and at three widths."""

import json
import subprocess
import sys
from itertools import groupby
from operator import itemgetter
from pathlib import Path

import pytest

from tests.browser.conftest import DESKTOP
from tests.browser.eyes import SMALL_PHONE, TABLET, findings, sideways, small_targets
from tests.server import Server

# Axe is the cost, so each width gets one theme, and the other theme in the other state.
VIEWS = {
    "empty": [(SMALL_PHONE, "light"), (TABLET, "dark"), (DESKTOP, "dark")],
    "overfull": [(SMALL_PHONE, "dark"), (TABLET, "light"), (DESKTOP, "light")],
}
OPEN = "address => htmx.ajax('GET', address, { source: '#drawer-body', target: '#drawer-body' })"


def exhibits(server, state):
    command, root = [sys.executable, "-m", "tests.browser.exhibits", state], Path(__file__).parents[2]
    done = subprocess.run(command, cwd=root, env=server.environment, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def shown(page, url, everything):
    """Shows each in turn and yields its name. A page is loaded once for itself and all of its drawers."""
    everything.sort(key=itemgetter("session", "page", "drawer"))
    for (session, address), together in groupby(everything, itemgetter("session", "page")):
        page.context.add_cookies([{"name": "sessionid", "value": session, "url": url}])
        assert "?next=" not in page.goto(address).url
        for exhibit in together:
            if exhibit["drawer"]:
                page.evaluate(OPEN, exhibit["drawer"])
            assert page.evaluate("drawer.open") == bool(exhibit["drawer"])
            yield exhibit["name"]


def tabs(page):
    """Shows each tab of a sheet in turn. Any other page is its own only tab."""
    links = page.locator(
        "body:not(:has(#drawer[open])) :is([data-tab-link], [data-phone-link]):visible"
    ).all()
    yield ""
    for link in links[1:]:
        link.click()
        yield link.get_attribute("href")
    if links:
        links[0].click()


@pytest.mark.parametrize("state", VIEWS)
def test_none_has_an_axe_finding_a_sideways_scroll_a_small_target_or_a_script_error(state, device, tmp_path):
    found = []
    with Server(tmp_path) as server:
        everything = exhibits(server, state)
        page = device(server.start().url, DESKTOP)
        page.set_default_timeout(30_000)
        for name in shown(page, server.url, everything):
            for size, scheme in VIEWS[state]:
                page.set_viewport_size(size)
                page.emulate_media(color_scheme=scheme)
                for tab in tabs(page):
                    wrong = findings(page) + sideways(page) + (small_targets(page) if size != DESKTOP else [])
                    found += [f"{name}{tab}, {size['width']} px, {scheme}: {each}" for each in wrong]
        page.close()
    assert "\n".join(found) == ""
    assert "Traceback" not in server.output
