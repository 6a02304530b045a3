"""A GM builds a Matrix system and opens it up, while a player watches on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP
from tests.browser.eyes import SMALL_PHONE, faults
from tests.browser.hands import at_rest, follow, saved, tap


def close(page):
    page.keyboard.press("Escape")
    expect(page.locator("#drawer")).to_be_hidden()


def open_node(page, name):
    """By keyboard, from the list."""
    page.locator(".nodes button.grow", has=page.get_by_text(name, exact=True)).press("Enter")
    expect(page.locator("#drawer-title")).to_have_text(name)
    at_rest(page)


@pytest.mark.parametrize(
    ("size", "scheme"), [(SMALL_PHONE, "dark"), (DESKTOP, "light")], ids=["phone", "desktop"]
)
def test_a_gm_builds_a_system_and_reveals_it_as_a_player_watches(demo, visit, size, scheme):
    gm = visit(demo["users"][0], f"{demo['campaign']}maps/", size, color_scheme=scheme)
    found = faults(gm)
    with gm.expect_navigation():
        gm.get_by_role("button", name="Office system").first.click()
    saved(gm)

    open_node(gm, "Cameras")
    tap(gm, "Add a linked node")
    gm.get_by_label("Name", exact=True).fill("Safe")
    found += faults(gm)
    tap(gm, "Device node", exact=False)
    open_node(gm, "Safe")
    gm.get_by_label("Name", exact=True).fill("Vault")
    gm.get_by_label("Description").fill("A door of black glass.")
    gm.locator("#drawer").get_by_label("GM only: notes").fill("It is a decoy.")
    gm.locator("#drawer summary").click()
    tap(gm, "Datastore", exact=False)
    tap(gm, "Armor it")
    expect(gm.locator("#drawer")).to_contain_text("8 wounds")
    found += faults(gm)
    tap(gm, "Move or link")
    tap(gm, "Move to column 3, row 5")
    tap(gm, "Link to Lobby terminal", exact=False)
    expect(gm.locator("#drawer [aria-pressed=true]")).to_have_count(2)
    found += faults(gm)
    close(gm)

    tap(gm, "Reveal Lobby terminal")
    player = visit(demo["users"][1], gm.url, SMALL_PHONE, color_scheme=scheme)
    nodes, wires = player.locator(".node"), player.locator("polyline")
    expect(nodes).to_have_count(1)
    tap(gm, "Mark hacked: Lobby terminal")
    expect(nodes).to_contain_text("hacked")
    tap(gm, "Reveal linked to Lobby terminal")
    expect(wires).to_have_count(3)
    expect(player.locator("main")).to_contain_text("A door of black glass.")
    tap(gm, "Raise the alert")
    expect(player.locator("[aria-current=step]")).to_contain_text("Yellow")

    open_node(gm, "Vault")
    tap(gm, "Add threats")
    tap(gm, "Add Black IC")
    close(gm)
    open_node(gm, "Vault")
    tap(gm, "Send into the scene")
    tap(gm, "Reveal in the scene: Vault")
    expect(nodes.filter(has_text="Vault")).to_contain_text("0/8")
    tap(gm, "Move or link")
    tap(gm, "Link to Lobby terminal", exact=False)
    expect(wires).to_have_count(2)
    for secret in ("decoy", "Black IC", "Cameras"):
        expect(player.locator("main")).not_to_contain_text(secret)
    found += faults(player)

    tap(gm, "Back to Vault")
    tap(gm, "Delete Vault")
    expect(gm.locator("#drawer")).to_be_hidden()
    expect(nodes).to_have_count(3)
    found += faults(gm)
    follow(gm, "link", "Maps")
    assert found + faults(gm) == []
