"""A GM preps a run, two players fight it on their phones, and Between sessions closes it."""

from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP
from tests.browser.hands import card, choose, follow, make_move, open_tab, press, tap, throw, vital, wounds


def prep(gm, campaign):
    gm.goto(campaign + "runs/")
    gm.get_by_label("A new run").fill("Meat Locker")
    follow(gm, "button", "Prep it")
    gm.get_by_label("Fee").fill("8,000¥")
    tap(gm, "Eastside Vory", exact=False)
    tap(gm, "Add threats")
    gm.locator("#drawer").get_by_label("How many", exact=True).fill("2")
    tap(gm, "Add Street Thug")
    gm.keyboard.press("Escape")
    tap(gm, "Start the run")
    return gm.url


def strike(player, weapon, faces, target):
    make_move(player, "Rock & Roll", "6 6", *weapon)
    tap(player, "Deal", exact=False)
    throw_at(player, faces, target)


def throw_at(player, faces, target):
    player.locator("#in-faces").fill(faces)
    tap(player, target)
    expect(player.locator("#drawer")).to_be_hidden()


def marked(threat):
    return threat.locator(".boxes [aria-pressed=true]")


def test_a_run_is_prepped_fought_by_two_players_and_closed(demo, visit):
    marlowe, oksana, _, _, tomas = demo["users"]
    gm = visit(marlowe, demo["campaign"] + "screen/", DESKTOP)
    lily, halt = visit(oksana, oksana["dossier"]), visit(tomas, tomas["dossier"])
    tap(gm, "Clear")
    run = prep(gm, demo["campaign"])

    follow(gm, "link", "GM screen")
    tap(gm, "Send in its threats")
    expect(gm.locator(".threat")).to_have_count(2)
    assert "Street Thug" not in lily.content()
    tap(gm, "Reveal all")
    first, second = (
        gm.get_by_role("article", name=name, exact=True) for name in ("Street Thug", "Street Thug 2")
    )
    expect(lily.locator("#log")).to_contain_text("Street Thug 2")

    # A Street Thug has 9 wounds and armor 1. A katana deals the best of 2d6, and fists deal 1d6.
    strike(lily, ["Katana"], "3 6", "Street Thug 0 of 9")
    expect(marked(first)).to_have_count(5)
    strike(halt, ["Fists"], "5", "Street Thug 5 of 9")
    expect(first).to_contain_text("Down")

    open_tab(halt, "Table")
    rolled = int(card(halt).locator(".total").inner_text())  # chance may have given him a cyberarm
    tap(halt, "Hit another")
    tap(halt, "Street Thug 2 0 of 9")
    expect(marked(second)).to_have_count(rolled - 1)
    halt.keyboard.press("Escape")

    # Tin Lily has 4 wounds and armor 3.
    press(gm, second, "Attack with Street Thug 2")
    choose(gm, "Spiked bat")
    throw(gm, "6", "Hit Tin Lily")
    expect(wounds(lily)).to_have_count(8)
    expect(lily.locator(".notices")).to_contain_text("Gut Check")
    lily.keyboard.press("Escape")
    press(lily, lily.locator(".notices"), "Gut Check", exact=False)
    open_tab(halt, "Table")
    expect(card(halt)).to_contain_text("Gut Check")

    tap(gm, "End scene")
    expect(gm.locator(".threat")).to_have_count(1)
    gm.goto(run)
    follow(gm, "link", "Close the run")
    vory = gm.get_by_role("group", name="Eastside Vory")
    vory.get_by_label("−1").check()
    vory.get_by_label("Headline").fill("The Vory count their dead")
    expect(gm.locator("#lines")).to_contain_text("The Vory count their dead")
    closing = gm.url
    follow(gm, "link", "GM screen")
    gm.goto(closing)
    expect(vory.get_by_label("−1")).to_be_checked()
    expect(gm.locator("#lines")).to_contain_text("The Vory count their dead")
    follow(gm, "button", "Apply")

    expect(halt.locator("#log")).to_contain_text("Big Halt earned 2,000¥")
    lily.goto(demo["campaign"])
    expect(lily.locator("main")).to_contain_text("The Vory count their dead")
    assert "Meat Locker" not in lily.content()
    follow(gm, "link", "GM screen")
    expect(gm.get_by_role("region", name="Briefing")).to_contain_text("Halcyon Biotech")


def test_the_gm_overrides_a_number_from_its_breakdown(demo, visit):
    gm, player = demo["users"][:2]
    page = visit(gm, player["dossier"], DESKTOP)
    tap(page, "Armor 3")
    page.locator("#drawer input:visible").fill("5")
    page.keyboard.press("Enter")

    expect(vital(page, "Armor")).to_have_text("5")
    expect(page.locator("#drawer")).to_contain_text("Set by the GM")
