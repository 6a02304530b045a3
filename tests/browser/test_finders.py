"""The search box of a drawer with a long list."""

import pytest
from playwright.sync_api import expect

from tests.browser.hands import tap


@pytest.mark.parametrize(
    ("game", "searches"),
    [
        ("gizen", {"Add a move": ("cloning", "Personality Cloning"), "Add gear": ("seal", "Ink, paper")}),
        ("shadowrun4", {"From the list": ("dodg", "Dodge")}),
    ],
)
def test_typing_narrows_the_list(server, visit, game, searches):
    player = server.demo(game)["users"][1]
    page = visit(player, player["dossier"] + "edit/")
    for button, (typed, found) in searches.items():
        tap(page, button)
        page.locator("#find-in-drawer").fill(typed)
        expect(page.locator("#drawer .row:visible")).to_have_count(1)
        expect(page.locator("#drawer .row:visible")).to_contain_text(found)
        tap(page, "Close")
