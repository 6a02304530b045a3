"""The Shadowrun 3 primer's own example: Johnny shoots Bob."""

from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP
from tests.browser.hands import at_rest, card, choose, press, saved, tap, throw, vital
from tests.browser.test_pages import SMALL_PHONE, faults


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
