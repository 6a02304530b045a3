"""Gizen at the table: a duel between two phones, and then the session's end."""

from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP
from tests.browser.eyes import SMALL_PHONE, faults
from tests.browser.hands import card, choose, follow, tap, throw, vital


def test_two_samurai_fight_a_duel_and_the_winner_advances_when_the_session_ends(server, visit):
    demo = server.demo("gizen")
    host, _, courtier, monk, _ = demo["users"]
    gm = visit(host, demo["campaign"] + "screen/", DESKTOP)
    verse, tanuki = (visit(each, each["dossier"], SMALL_PHONE) for each in (courtier, monk))

    tap(verse, "Duel Focus", exact=False)
    for label in ("Brother Tanuki", "First cut"):
        choose(verse, label)
    found = faults(verse)
    tap(verse, "Challenge")
    tap(tanuki, "Accept")
    for page, faces in ((verse, "5 4"), (tanuki, "2 3")):
        tap(page, "Real dice")
        throw(page, faces)
    expect(gm.get_by_text("Seventh Verse has the Initiative.").first).to_be_visible()
    found += faults(tanuki)

    tap(verse, "Read Strike")
    throw(verse, "3 3")  # with Focus 0 and a katana, 7
    tap(verse, "Roll again")
    throw(verse, "5 4")
    expect(card(gm)).to_contain_text("The duel is yours.")
    found += faults(verse) + faults(gm)
    tap(verse, "Cut them")
    expect(vital(verse, "Honor")).to_have_text("4")
    expect(vital(tanuki, "Honor")).to_have_text("2")
    tap(tanuki, "Armor")
    expect(tanuki.locator(".vitals")).to_contain_text("Armor damaged")

    follow(gm, "link", "Between sessions")
    with gm.expect_navigation():
        gm.get_by_role("button", name="Apply").click()
    expect(tanuki.locator(".notices")).to_contain_text("You ended on 2 Honor")
    tap(verse, "Answer")
    for answer in ("I answered a slur on my honor", "I carried out my Giri"):
        choose(verse, answer)
    expect(verse.locator("#drawer")).to_contain_text("That earns an advancement.")
    found += faults(verse)
    tap(verse, "Done")
    tap(verse, "Advance")
    tap(verse, "+1 Void")

    expect(verse.locator(".tiles")).to_contain_text("Void +1")
    expect(vital(verse, "Honor")).to_have_text("6")
    tap(verse, "Resume")
    expect(vital(verse, "Honor")).to_have_text("3")
    assert found == []
