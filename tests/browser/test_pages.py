"""What the sweep over every page does not reach: later steps, more drawers, weight and the home screen."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.conftest import launch_options
from tests.browser.eyes import SMALL_PHONE, faults, small_targets
from tests.browser.hands import follow, saved, tap

COLD_SHEET_BYTES = 120_000


def test_the_menu_a_sheets_drawers_and_the_steps_of_creation_fit_a_small_phone(demo, visit):
    player = demo["users"][1]
    page, found = visit(player, player["dossier"] + "#nuyen", SMALL_PHONE), []
    for opener in ("Menu", "Add an effect", "Armor 3", "Shop"):
        tap(page, opener)
        found += faults(page) + small_targets(page)
        page.keyboard.press("Escape")

    page.goto(demo["campaign"])
    follow(page, "button", "Build step by step")
    tap(page, "Shaman", exact=False)
    for step in ("Identity", "Stats", "Magic", "People", "Finish"):
        page.get_by_role("link", name=step).click()
        saved(page)
        found += faults(page) + small_targets(page)

    page.goto("/no/such/page")
    assert found + faults(page) + small_targets(page) == []


def test_a_cold_sheet_is_at_most_120_kb_and_all_ours(server, demo, visit):
    player = demo["users"][1]
    page = visit(player, player["dossier"])
    page.wait_for_load_state("networkidle")
    loads = page.evaluate(
        "performance.getEntries().filter(each => 'transferSize' in each).map(each => each.toJSON())"
    )

    assert any(load["name"].endswith(".woff2") for load in loads)
    assert all(load["name"].startswith(server.url) for load in loads)
    assert 30_000 < sum(load["transferSize"] for load in loads) <= COLD_SHEET_BYTES


def test_it_installs_to_a_home_screen_with_its_own_name_and_icons(server, playwright, tmp_path):
    # Chromium installs nothing from the private window that other tests use.
    with playwright.chromium.launch_persistent_context(tmp_path, **launch_options()) as profile:
        page = profile.new_page()
        page.goto(server.url)
        tools = profile.new_cdp_session(page)
        found = tools.send("Page.getAppManifest")

        assert tools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        assert (found["errors"], found["manifest"]["name"]) == ([], "Sixth World")
        for_iphones = page.locator("[rel=apple-touch-icon]").evaluate("link => link.href")
        icons = [for_iphones, *(icon["url"] for icon in found["manifest"]["icons"])]
        widths = [Image.open(BytesIO(page.request.get(icon).body())).width for icon in icons]
        assert widths == [192, 192, 512]


@pytest.mark.parametrize(
    ("game", "word"), [("shadowrun4", "glitch"), ("shadowrun3", "botch"), ("fate", "gel")]
)
def test_the_rules_page_narrows_to_a_rule_that_is_searched_for(server, visit, game, word):
    demo = server.demo(game)
    page = visit(demo["users"][1], f"{demo['campaign']}rules/?find={word}")

    shown = page.locator("main [data-find]:visible")
    expect(shown.first).to_contain_text(word, ignore_case=True)
    assert shown.count() < page.locator("main [data-find]").count() / 2
