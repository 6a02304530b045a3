"""The Shadowrun 3 primer's own example, in which Johnny shoots Bob, and its uses of Karma."""

from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP
from tests.browser.eyes import SMALL_PHONE, faults
from tests.browser.hands import at_rest, card, choose, open_tab, press, saved, tap, throw, vital


def fill(page, label, value):
    field = page.get_by_label(label, exact=True).locator("visible=true")
    field.fill(value)
    field.blur()
    at_rest(page)


def rewrite(page, dossier, name, steps):
    page.goto(dossier + "edit/")
    saved(page)
    fill(page, "Name", name)
    for label, by in steps.items():
        for _ in range(abs(by)):
            press(page, page, f"{label}: one {'more' if by > 0 else 'less'}")
    page.goto(dossier)
    saved(page)


def test_johnny_shoots_bob_who_soaks_all_but_one_box(server, visit):
    demo = server.demo("shadowrun3")
    host, samurai, mage, _ = demo["users"]
    gm = visit(host, demo["campaign"] + "screen/", DESKTOP, color_scheme="light")
    johnny, bob = (visit(user, user["dossier"], SMALL_PHONE) for user in (samurai, mage))
    rewrite(johnny, samurai["dossier"], "Johnny", {})
    rewrite(bob, mage["dossier"], "Bob", {"Body": 1, "Armor": 3, "Combat Pool": 5})
    press(bob, bob, "Stun 1")

    tap(gm, "New turn")
    expect(johnny.locator(".vitals .chip", has_text="Combat")).to_contain_text("7/7")
    tap(johnny, "Read Initiative")
    throw(johnny, "3 4 6")
    expect(bob.locator(".shared-scene")).to_contain_text("Johnny (22)")

    tap(johnny, "Heavy pistol", exact=False)
    choose(johnny, "Bob")
    fill(johnny, "Combat Pool (max 5)", "5")
    expect(johnny.locator("#drawer")).to_contain_text("Pistols 5, +5 Combat Pool · TN 2")
    found = faults(johnny)
    throw(johnny, "2 3 4 5 2 3 4 5 1 1")

    expect(bob.locator(".notice")).to_contain_text("9M with 8 successes: 12 would stop it.")
    found += faults(bob)
    tap(bob, "Resist")
    fill(bob, "Combat Pool (max 12)", "12")
    expect(bob.locator("#drawer")).to_contain_text("Body 4, +12 Combat Pool · TN 3")
    throw(bob, "3 4 5 3 4 5 3 4 5 3 4 1 2 1 2 1")
    expect(bob.locator("#raised")).to_contain_text("Bob · Damage resistance")
    found += faults(bob)
    tap(bob, "Take L wound")

    expect(vital(bob, "Physical")).to_have_text("1")
    expect(gm.locator(".seat", has_text="Bob")).to_contain_text("+1 TN")
    expect(card(johnny)).to_contain_text("8 against 11: a Light physical wound (1 box)")
    assert found + faults(gm) == []


def test_karma_turns_a_haggle_and_buys_off_a_botch(server, visit):
    demo = server.demo("shadowrun3")
    host, samurai, *_ = demo["users"]
    gm = visit(host, demo["campaign"] + "screen/", DESKTOP)
    runner = visit(samurai, samurai["dossier"], SMALL_PHONE)
    runner.on("dialog", lambda dialog: dialog.accept())

    tap(runner, "Haggle")
    fill(runner, "What goes into the buyer’s Gear", "Grapple gun")
    fill(runner, "Asking price", "1,000¥")
    fill(runner, "Karma dice (max 2)", "1")
    throw(runner, "5 2 2")
    tap(gm, "Haggle back")
    throw(gm, "4 2 2 2 2 2")

    deal = runner.locator(".shared-scene .notice")
    expect(deal).to_contain_text("A tie: 1,000¥ stands.")
    assert faults(runner) == []
    tap(runner, "More uses of Karma")
    throw(runner, "5 3", "Reroll 2 failures 1 Karma")
    tap(runner, "More uses of Karma")
    tap(runner, "Burn 1")
    runner.keyboard.press("Escape")
    press(runner, deal, "Pay 900¥")
    expect(deal).to_have_count(0)

    tap(runner, "CHA", exact=False)
    throw(runner, "1 1 1")
    tap(runner, "Avoid the botch", exact=False)
    expect(card(runner)).to_contain_text("Botch avoided")
    expect(vital(runner, "Karma Pool")).to_have_text("1/4")
    open_tab(runner, "Gear")
    expect(runner.locator(".row", has_text="Grapple gun")).to_contain_text("From Fixer, for 900¥")
