"""Shadowrun Fate's own example: Gary Ganger shoots at Terry the Troll."""

from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP
from tests.browser.eyes import SMALL_PHONE, faults
from tests.browser.hands import card, choose, open_tab, press, tap, throw, vital, wounds


def test_gary_shoots_terry_for_one_stress_and_sable_steals_the_initiative(server, visit):
    demo = server.demo("fate")
    host, troll, samurai, _ = demo["users"]
    gm = visit(host, demo["campaign"] + "screen/", DESKTOP, color_scheme="light")
    terry, sable = (visit(user, user["dossier"], SMALL_PHONE) for user in (troll, samurai))

    press(gm, gm.get_by_role("article", name="Gary Ganger"), "Heavy pistol", exact=False)
    choose(gm, "Terry")
    found = faults(gm)
    throw(gm, "+-+-")
    expect(card(gm).locator(".total")).to_have_text("4")

    notice = terry.locator(".notices .notice")
    expect(notice).to_contain_text("Physical attack at +4")
    expect(vital(terry, "Blue")).to_have_text("2")
    tap(terry, "Other ways")
    found += faults(terry)
    throw(terry, "-0+0")
    expect(terry.locator("#raised")).to_contain_text("Defend against Gary Ganger")
    expect(notice).to_contain_text("+4 against +3, +1 red, −1 blue: 1 physical stress")
    tap(terry, "Take 1 stress")
    expect(wounds(terry)).to_have_count(1)
    expect(gm.locator("#log")).to_contain_text("Terry took 1 physical stress")

    tap(gm, "Hand off to Terry")
    expect(sable.locator(".shared-scene")).to_contain_text("Terry has the initiative")
    tap(sable, "Steal", exact=False)
    tap(sable, "Steal")
    expect(terry.locator(".shared-scene")).to_contain_text("Sable has stolen the initiative")
    tap(sable, "Extra action done")

    tap(terry, "Read Weighted cane")
    choose(terry, "Gary Ganger")
    throw(terry, "++00")
    tap(terry, "Invoke")
    choose(terry, "Never Lets an Insult Go")
    found += faults(terry)
    tap(terry, "Add 2")
    expect(vital(terry, "Fate")).to_have_text("2")
    expect(gm.get_by_role("article", name="Gary Ganger")).to_contain_text("Physical attack at +7")
    tap(gm, "Other ways")
    throw(gm, "+000")
    press(gm, gm.get_by_role("article", name="Gary Ganger"), "Absorb")
    gm.get_by_label("Minor consequence").fill("Ate His Words")
    tap(gm, "Absorb")
    expect(terry.locator("#log")).to_contain_text("the minor consequence Ate His Words; gave up")

    open_tab(sable, "Aspects")
    found += faults(sable) + faults(terry) + faults(gm)
    sable.goto(samurai["dossier"] + "edit/")
    assert found + faults(sable) == []
