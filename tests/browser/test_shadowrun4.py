"""The quick start's own examples, on two phones and the GM's screen."""

from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP
from tests.browser.eyes import SMALL_PHONE, faults
from tests.browser.hands import at_rest, card, choose, open_tab, press, tap, throw


def select(page, label, option):
    with page.expect_response(lambda response: "/drawer/" in response.url):
        page.locator("#drawer").get_by_label(label, exact=True).select_option(label=option)
    at_rest(page)


def raise_by_2(page, label):
    for _ in range(2):
        tap(page, f"{label}: one more")


def test_the_hacker_opens_the_maglock_and_the_bounty_hunter_holds_the_door(server, visit):
    demo = server.demo("shadowrun4")
    host, hacker, hunter, *_ = demo["users"]
    gm = visit(host, demo["campaign"] + "screen/", DESKTOP, color_scheme="light")
    latchkey, bollard = (visit(user, user["dossier"], SMALL_PHONE) for user in (hacker, hunter))

    tap(gm, "Call for a test")
    select(gm, "Skill or attribute", "Hardware")
    raise_by_2(gm, "Modifier")
    choose(gm, "Hide the threshold")
    choose(gm, "Latchkey")
    found = faults(gm)
    tap(gm, "Call at average (2)")

    tap(latchkey, "Read Hardware + Logic")
    expect(latchkey.locator("#drawer header")).to_contain_text("10 dice")
    expect(latchkey.locator("#drawer .chances")).to_have_count(0)
    throw(latchkey, "1 1 1 1 2 3 4 4 5 6")
    expect(card(latchkey)).to_contain_text("Only the GM knows the threshold")
    call = gm.locator("section.panel", has_text="Threshold 2")
    expect(call).to_contain_text("2 hits · success")
    call.get_by_role("button", name="Announce the result").click()
    expect(card(latchkey).locator(".outcome")).to_have_text("success")
    found += faults(latchkey)

    tap(bollard, "STR 8")
    select(bollard, "Plus", "Body")
    choose(bollard, "Somebody")
    choose(bollard, "Security guard")
    found += faults(bollard)
    throw(bollard, "1 1 2 2 2 3 3 4 4 4 5 5 5 6 6 6")
    tap(gm, "Adjust the roll for the other side")
    throw(gm, "1 2 3 3 3 4 5 5 6")
    open_tab(bollard, "Table")
    expect(bollard.locator("#log")).to_contain_text("6 hits against 3: wins by 3")

    found += faults(gm)
    for part in ("#loadout", "#people", "edit/"):
        bollard.goto(hunter["dossier"] + part, wait_until="networkidle")
        found += faults(bollard)
    assert found == []


def test_a_defender_is_shown_their_own_roll_and_not_the_attackers(server, visit):
    demo = server.demo("shadowrun4")
    _, hacker, hunter, *_ = demo["users"]
    latchkey, bollard = (visit(user, user["dossier"], SMALL_PHONE) for user in (hacker, hunter))

    tap(latchkey, "STR 3")
    choose(latchkey, "Somebody")
    choose(latchkey, "Bollard")
    throw(latchkey, "2 2 2")
    press(bollard, bollard.locator(".shared-scene"), "Read Strength")
    throw(bollard, "5 5 2 2 2 2 2 2")

    expect(bollard.locator("#raised")).to_contain_text("2 hits against 0: wins by 2")
