"""A group's first game night, from an empty server to a restart."""

import re

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.conftest import DESKTOP
from tests.browser.hands import (
    card,
    choose,
    follow,
    make_move,
    open_tab,
    press,
    saved,
    tap,
    throw,
    visible,
    vital,
    wounds,
)
from tests.browser.test_sprawl import build as build_sprawl
from tests.factories import PASSWORD
from tests.server import Server


def sign_up(page, link, name, button):
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    with page.expect_navigation():
        visible(page, "button", button).click()


def pick(page, *labels):
    """Tap options of a step by the words that they begin with, and go on to the next."""
    for label in labels:
        tap(page, re.compile(f"^{re.escape(label)}"))
    expect(page.locator(".onward [role=status]")).to_be_empty()
    follow(page, "link", "Next")


def build_samurai(page):
    follow(page, "button", "Build step by step")
    pick(page, "Street Samurai")
    page.get_by_label("Street name").fill("Tin Lily")
    pick(page, "Ork", "hard eyes", "Suggest a real name")
    pick(page, *["Hard: one more", "Steady: one more"] * 2, "Sharp: one more", "Smooth: one less")
    pick(page, "Ballistic Vest", "Katana", "Ares Predator", "HK227", "Combat Knife")
    pick(page, "Cybereyes", "Smartlink", "Dermal Plating")
    page.get_by_label("What you will always do").fill("Nobody gets left behind.")
    pick(page, "CQC Expert")
    pick(page, "Arms dealer", "Bartender")
    pick(page, "Roll 3d6")
    follow(page, "button", "Finish")


def build_mage(page):
    follow(page, "button", "Build step by step")
    pick(page, "Shaman")
    follow(page, "link", re.compile("Magic"))
    tap(page, re.compile("^Raven"))
    follow(page, "link", re.compile("Archetype"))
    pick(page, "Mage")
    page.get_by_label("Street name").fill("Źmija")
    pick(page, "Human")
    pick(page, "Hard: one more", "Sharp: one more", "Skilled: one more", "Skilled: one more")
    pick(page, "Armor Charm", "Staff")
    pick(page, "Mana Bolt", "Fireball", "Heal", "Light 2")
    pick(page)
    tap(page, "Add a debt or favor")
    choose(page, "Favor: …")
    tap(page, "Add")
    pick(page, "Wage mage", "Bartender")
    tap(page, "Real dice")
    throw(page, "6 6 6")
    pick(page)
    follow(page, "button", "Finish")


def test_a_gm_and_two_players_play_their_first_night(device, tmp_path):
    with Server(tmp_path) as server:
        first_link = re.search(r"http://\S+/first/\S+", server.start().output)[0]
        gm, lily, mage = device(server.url, DESKTOP), device(server.url), device(server.url)
        sign_up(gm, first_link, "Marlowe", "Create account")
        gm.get_by_label("Name of a new campaign").fill("Rust Belt Blues")
        follow(gm, "button", "Start campaign")
        follow(gm, "link", "Invite players")
        tap(gm, "Make an invite link")
        invite = gm.get_by_label("Invite link", exact=True).input_value()
        follow(gm, "link", "Table")

        sign_up(lily, invite, "Oksana", "Join")
        sign_up(mage, invite, "Devi", "Join")
        build_samurai(lily)
        build_mage(mage)
        expect(vital(lily, "Armor")).to_have_text("3")
        expect(vital(lily, "Essence")).to_have_text("3")
        expect(mage.locator(".identity")).to_contain_text("Human Mage · 4,500¥")
        expect(mage.locator(".tab[data-on]")).not_to_contain_text("Raven")
        expect(mage.locator(".notice")).to_have_count(0)

        play_a_fight(gm, lily, mage)
        follow(gm, "link", "Sprawl")
        build_sprawl(gm)
        peril = gm.get_by_role("article", name="Ferrymen")
        for _ in range(2):
            press(gm, peril, "Mark")
        expect(peril).to_contain_text("The crisis has come")
        expect(mage.locator("main")).not_to_contain_text("Ferrymen")

        open_tab(mage, "More")
        with mage.expect_download() as download:
            mage.locator("a[href$='.pdf']").click()
        printed = " ".join(page.extract_text() for page in PdfReader(download.value.path()).pages).lower()
        assert "źmija" in printed
        assert "mana bolt" in printed

        server.stop()
        expect(lily.locator("#status")).to_have_text("Offline · reconnecting")
        visible(lily, "button", "Wounds 3").click()
        server.start()
        saved(lily)
        expect(mage.locator("#log")).to_contain_text("Tin Lily took 1 damage")
        for page in (gm, lily, mage):
            page.reload()
        expect(wounds(lily)).to_have_count(3)
        expect(vital(mage, "XP")).to_have_text("2")
        expect(peril).to_contain_text("The crisis has come")
        assert "Traceback" not in server.output
        assert server.output.count("/first/") == 1


def play_a_fight(gm, lily, mage):
    seat = gm.get_by_role("region", name="Tin Lily")
    lily.locator(".roll", has_text="Stay Frosty").click()
    for page in (gm, mage):
        expect(card(page)).to_contain_text("Tin Lily · Stay Frosty")
    make_move(mage, "Recall", "1 2")
    expect(card(lily)).to_contain_text("miss")
    expect(vital(mage, "XP")).to_have_text("1")

    tap(lily, "Take a hit")
    tap(lily, "5 takes 2")
    expect(wounds(seat)).to_have_count(2)
    press(gm, seat, "Wounds 5")
    expect(wounds(lily)).to_have_count(5)
    press(gm, gm.locator("#toast"), "Undo")
    expect(wounds(lily)).to_have_count(2)

    open_tab(mage, "People")
    tap(mage, "Resolve the favor with Tin Lily")
    expect(lily.locator("#log")).to_contain_text("Tin Lily marked XP for a bond with Źmija")
