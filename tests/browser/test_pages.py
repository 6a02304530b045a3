"""Every kind of page and drawer: accessible, no wider than a small phone, and light."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP
from tests.browser.hands import follow, open_tab, saved, tap

SMALL_PHONE = {"width": 360, "height": 740}
COLD_SHEET_BYTES = 120_000


def faults(page):
    found = [
        f"{page.url} {violation['id']}: {violation['nodes'][0]['html'][:150]}"
        for violation in Axe().run(page).response["violations"]
    ]
    if page.evaluate("[document.documentElement, drawer].some(each => each.scrollWidth > each.clientWidth)"):
        found.append(f"{page.url} scrolls sideways")
    return found


@pytest.mark.parametrize(
    ("size", "scheme"), [(SMALL_PHONE, "dark"), (DESKTOP, "light")], ids=["phone", "desktop"]
)
def test_no_page_has_an_axe_finding_or_scrolls_sideways(demo, visit, size, scheme):
    gm, samurai, *others = demo["users"]
    page, found = visit(gm, demo["campaign"] + "people/", size, color_scheme=scheme), []
    tap(page, "Make an invite link")
    paths = [
        "/",
        *(demo["campaign"] + part for part in ("", "people/", "history/", "rules/")),
        "/no/such/page",
    ]
    paths += [samurai["dossier"] + part for part in ("", "#people", "#history", "#table", "edit/")]
    for path in [*paths, *(user["dossier"] + "#loadout" for user in others)]:
        page.goto(path, wait_until="networkidle")
        found += faults(page)

    page.goto(samurai["dossier"] + "#nuyen")
    for opener in ("Take a hit", "Add an effect", "Armor 3", "Shop"):
        page.keyboard.press("Escape")
        tap(page, opener)
        found += faults(page)

    page.goto(demo["campaign"])
    with page.expect_navigation():
        page.get_by_role("button", name="Build step by step").first.click()
    tap(page, "Shaman", exact=False)
    for step in ("Identity", "Stats", "Magic", "People", "Finish"):
        page.get_by_role("link", name=step).click()
        saved(page)
        found += faults(page)
    assert found == []


@pytest.mark.parametrize(
    ("size", "scheme"), [(SMALL_PHONE, "dark"), (DESKTOP, "light")], ids=["phone", "desktop"]
)
def test_nor_does_the_gm_screen_or_a_threat(demo, visit, size, scheme):
    page = visit(demo["users"][0], demo["campaign"] + "screen/", size, color_scheme=scheme)
    found = faults(page)
    for opener in (
        "Agenda and moves",
        "Who owes whom",
        "View as player",
        "Add threats",
        "Attack with Barghest",
    ):
        tap(page, opener)
        found += faults(page)
        page.keyboard.press("Escape")
    for link in ("Barghest", "Threats"):
        follow(page, "link", link)
        found += faults(page)
    assert found == []


def test_the_longest_name_does_not_widen_a_phone(demo, visit):
    player = demo["users"][1]
    page = visit(player, player["dossier"] + "edit/", SMALL_PHONE)
    page.get_by_label("Street name").fill("W" * 100)
    saved(page)
    page.goto(player["dossier"])
    for tab in ("Moves", "Table", "More"):
        open_tab(page, tab)
        assert faults(page) == []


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


def test_a_phone_finds_a_name_and_icons_for_its_home_screen(server, device):
    page = device(server.url)
    page.goto("/accounts/login/")

    found = page.context.new_cdp_session(page).send("Page.getAppManifest")

    assert (found["errors"], found["manifest"]["name"]) == ([], "Sixth World")
    icons = [page.request.get(icon["url"]).headers["content-type"] for icon in found["manifest"]["icons"]]
    assert icons == ["image/png"] * 2


@pytest.mark.parametrize(
    ("game", "word"), [("shadowrun4", "glitch"), ("shadowrun3", "botch"), ("fate", "gel")]
)
def test_the_rules_page_narrows_to_a_rule_that_is_searched_for(server, visit, game, word):
    demo = server.demo(game)
    page = visit(demo["users"][1], f"{demo['campaign']}rules/?find={word}")

    shown = page.locator("main [data-find]:visible")
    expect(shown.first).to_contain_text(word, ignore_case=True)
    assert shown.count() < page.locator("main [data-find]").count() / 2
