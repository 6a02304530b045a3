"""A GM makes a sprawl and plays it, while a player watches on a phone."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.hands import at_rest, follow, press, saved, tap, visible

NARROW = {"width": 360, "height": 740}
PERILS = {
    "Ferrymen": "Syndicate",
    "Vasko": "Syndicate",
    "Brightwater": "Megacorporation",
    "Ashen College": "Order",
    "Undertow": "Matrix",
}


def check(page):
    at_rest(page)
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def onward(page):
    check(page)
    follow(page, "link", "Next")


def build(gm):
    follow(gm, "button", "Build step by step")
    gm.get_by_label("Name", exact=True).fill("Toledo")
    onward(gm)
    for influence in ("Man", "Man", "Man", "Magic", "Machine"):
        tap(gm, f"{influence}: one more")
    onward(gm)
    for panel, (name, kind) in zip(gm.locator(".drafted").all(), PERILS.items(), strict=True):
        panel.get_by_label("Name", exact=True).fill(name)
        press(gm, panel, kind, exact=False)
        press(gm, panel, "Havoc", exact=False)
    onward(gm)
    for _ in range(3):
        tap(gm, "Ferrymen: one more")
    onward(gm)
    gm.get_by_label("A new district").fill("Glass Quarter")
    follow(gm, "button", "Add district")
    for tag in ("Financial", "Affluent", "Booming", "Wary", "Ferrymen"):
        tap(gm, tag, exact=False)
    check(gm)
    follow(gm, "link", "Done")
    check(gm)
    follow(gm, "button", "Finish")


def test_a_gm_builds_a_sprawl_and_takes_a_peril_to_crisis_while_a_player_watches(demo, visit):
    path = f"{demo['campaign']}sprawls/"
    gm, player = (
        visit(demo["users"][0], path, NARROW),
        visit(demo["users"][1], path, NARROW, color_scheme="light"),
    )
    check(gm)
    check(player)
    build(gm)
    expect(player.locator("main")).not_to_contain_text("Toledo")

    mine, theirs = (page.get_by_role("article", name="Ferrymen") for page in (gm, player))
    press(gm, mine, "Reveal name")
    player.get_by_role("link", name="Toledo").click()
    saved(player)
    expect(theirs).to_be_visible()
    expect(theirs.get_by_role("img")).to_have_count(0)
    press(gm, mine, "Reveal Doom")
    expect(theirs.get_by_role("img")).to_have_accessible_name("Doom 4 of 5")

    press(gm, mine, "Mark")
    expect(theirs).to_contain_text("One more mark brings the crisis")
    press(gm, mine, "Why", exact=False)
    gm.get_by_label("Reason (GM only)").fill("The crew took the bribe")
    gm.keyboard.press("Enter")
    gm.get_by_label("Headline (for the players)").fill("The ferries have stopped.")
    check(gm)
    tap(gm, "Mark")
    expect(theirs).to_contain_text("The crisis has come")
    expect(player.locator(".headlines")).to_contain_text("The ferries have stopped.")
    expect(player.locator("main")).not_to_contain_text("bribe")

    tap(gm, "Reveal Glass Quarter")
    expect(player.locator(".hex.man")).to_contain_text("Glass Quarter")
    tap(gm, "Arrange")
    tap(gm, "Glass Quarter", exact=False)
    tap(gm, "Column 6, row 5")
    expect(visible(gm, "button", "Column 7, row 5")).to_be_enabled()
    check(gm)
    gm.keyboard.press("Escape")
    check(player)
    follow(gm, "link", "Ferrymen")
    expect(gm.locator("main")).to_contain_text("The crew took the bribe")
    check(gm)
    follow(gm, "link", "Done")
    follow(gm, "link", "Edit")
    check(gm)
