"""Each archetype's signature scene, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.hands import (
    card,
    choose,
    leave_shop,
    make_move,
    open_tab,
    saved,
    tap,
    throw,
    visible,
    vital,
    wounds,
)


@pytest.fixture
def play(server, demo, visit):
    """A human of that archetype, with every stat at +0 and these moves and things, in the demo's crew."""
    gm = server.sign_in(demo["users"][0])
    gm.post(f"{demo['campaign']}screen/clock/?what=clear-scene").raise_for_status()

    def start(archetype, moves=(), gear=(), more=()):
        client = server.sign_in(demo["users"][1])
        sheet = (
            client.post(f"{demo['campaign']}dossiers/?way=paper").headers["Location"].removesuffix("edit/")
        )
        commands = [
            "edit/?path=name&value=Nyx",
            f"set-archetype/?archetype={archetype}",
            "set-metatype/?metatype=human",
        ]
        commands += [f"toggle-move/?on=1&move={move}" for move in moves]
        commands += [f"buy/?free=1&ref={ref}" for ref in gear]
        for command in [*commands, *more]:
            client.post(f"{sheet}do/{command}").raise_for_status()
        return visit(demo["users"][1], sheet)

    return start


def chip(page, text):
    return page.locator(".vitals .chip", has_text=text)


def test_the_samurai_fires_a_burst_takes_a_hit_and_stays_up(play):
    page = play("street-samurai", gear=["hk227", "lined-coat"])
    make_move(page, "Rock & Roll", "4 4", "Burst")
    tap(page, "Only graze them: −2 damage")
    tap(page, "Deal 1d8-1")
    throw(page, "6", "Deal it")
    tap(page, "+1d6 Karma")
    tap(page, "4")
    expect(card(page).locator(".total")).to_have_text("9")
    expect(vital(page, "Karma")).to_have_text("0")
    expect(page.locator("[aria-label='HK227 ammo'] [aria-pressed=true]")).to_have_count(3)

    tap(page, "Take a hit")
    tap(page, "12 takes 10")
    expect(page.locator(".notice", has_text="Gut Check")).to_be_visible()
    make_move(page, "Gut Check", "4 4")
    tap(page, "−2 ongoing", exact=False)
    expect(wounds(page)).to_have_count(8)
    expect(chip(page, "−2 ongoing")).to_be_visible()
    expect(page.locator(".notice")).to_have_count(0)


def test_an_ordinary_move_is_one_tap_and_an_attack_with_damage_two(play):
    page = play("street-samurai", gear=["katana"], more=["add-effect/?sort=ongoing&amount=9"])
    page.locator(".roll", has_text="Stay Frosty").click()
    expect(page.locator("#raised")).to_contain_text("You pull it off.")

    open_tab(page, "Gear")
    tap(page, "2d6b: Katana")
    tap(page, "Deal 2d6b")
    expect(page.locator("#raised")).to_contain_text("Katana damage")


def test_the_adept_meditates_and_kills_with_bare_hands(play):
    page = play("adept", moves=["killing-hands"])
    tap(page, "Read Enhanced Ability")
    choose(page, "Hard")
    tap(page, "Do it")
    expect(page.locator(".tiles .stat", has_text="Hard")).to_contain_text("+1")

    make_move(page, "Rock & Roll", "5 4")
    tap(page, "Deal 1d6")
    choose(page, "Lethal")
    choose(page, "Roll twice")
    tap(page, "Deal it")
    expect(card(page)).to_contain_text("The higher of two rolls counts")
    expect(card(page)).not_to_contain_text("Stun damage")
    expect(vital(page, "Essence")).to_have_text("5")


def test_the_ex_cop_works_a_scene_and_leans_on_a_witness_with_skilled(play):
    page = play("ex-cop", moves=["interrogation"], more=["nudge/?path=stats/skilled&by=2"])
    make_move(page, "Gumshoe", "6 5")
    for question in ("was there magic", "when did it happen", "how many were in on it"):
        tap(page, question, exact=False)
    expect(page.locator("#toast")).to_contain_text("You have picked 2")

    make_move(page, "Make 'em Sweat", "4 4")
    expect(card(page)).to_contain_text("+2 Skilled")
    expect(chip(page, "+1 forward")).to_be_visible()


def test_the_face_sours_a_contact_who_comes_round_in_time(play):
    page = play("face", more=["add-contact/?name=Club+owner"])
    make_move(page, "Razor Insight", "5 5")
    make_move(page, "Seduce / Manipulate", "1 2", "Using what you learned")
    expect(card(page).locator(".total")).to_have_text("7")

    make_move(page, "Pull Strings", "1 2")
    tap(page, "Roll 1d6+1")
    throw(page, "6")
    open_tab(page, "People")
    contact = page.locator(".tab .row", has_text="Club owner")
    expect(contact).to_contain_text("away for")
    open_tab(page, "More")
    tap(page, "Spend days")
    page.get_by_label("Days", exact=True).fill("7")
    tap(page, "Let them pass")
    expect(contact).not_to_contain_text("away for")


def test_the_hacker_buys_a_program_fights_ic_and_takes_it_on_the_deck(play):
    page = play("hacker", gear=["fuchi-cyber-4"], more=["pay/?amount=600", "nudge/?path=stats/skilled&by=2"])
    open_tab(page, "Gear")
    tap(page, "Shop")
    page.get_by_role("searchbox", name="Search by name or tag").fill("hammer")
    tap(page, "Black Hammer", exact=False)
    tap(page, "Buy")
    expect(page.locator("#drawer")).to_contain_text("That takes 750¥, and you have 600¥.")
    tap(page, "Back")
    tap(page, "Hammer 1d6", exact=False)
    tap(page, "Buy")
    leave_shop(page)
    tap(page, "In the Matrix")

    make_move(page, "Rock & Roll", "4 4")
    expect(card(page)).to_contain_text("+2 Skilled")
    expect(visible(page, "button", "Deal 1d6")).to_be_visible()
    tap(page, "Take a hit")
    tap(page, "4 takes 3")
    expect(page.locator("[aria-label='Fuchi Cyber-4 System'] [aria-pressed=true]")).to_have_count(3)
    expect(wounds(page)).to_have_count(0)


def test_the_mage_sustains_a_spell_takes_drain_and_centers_once_it_drops(play):
    page = play("mage", gear=["mana-bolt", "mana-barrier"])
    make_move(page, "Cast a Spell", "4 4", "Mana Barrier")
    tap(page, "Drain: take 1 stun")
    expect(wounds(page)).to_have_count(1)
    expect(vital(page, "Essence")).to_have_text("4")

    tap(page, "Read Center")
    expect(page.locator("#drawer")).to_contain_text("cannot Center while you sustain")
    page.keyboard.press("Escape")
    tap(page, "Sustaining Mana Barrier")
    tap(page, "End it")
    tap(page, "Center 1d6")
    expect(vital(page, "Essence")).not_to_have_text("4")


def test_the_mercenarys_hold_lifts_a_crewmates_miss(demo, visit, play):
    page, moth = play("mercenary"), visit(demo["users"][3], demo["users"][3]["dossier"])
    make_move(page, "Check the Situation", "6 5", "Go Tactical")
    tap(page, "ask nothing", exact=False)
    xp = vital(moth, "XP").inner_text()
    moth_hard = int(moth.locator(".tiles .stat", has_text="Hard").locator("b").inner_text().replace("−", "-"))
    make_move(moth, "Make 'em Sweat", f"3 {3 - moth_hard}")
    expect(vital(moth, "XP")).not_to_have_text(xp)

    tap(page, "Hold 3 Go Tactical")
    page.locator("#drawer p:text('+1 for Moth') + .buttons").get_by_text("Their last roll").click()
    expect(moth.locator("#raised")).to_contain_text("Weak hit")
    expect(vital(moth, "XP")).to_have_text(xp)
    expect(chip(page, "Hold 2")).to_be_visible()


def test_the_rigger_jumps_in_burns_fuel_and_sets_a_sentry(play):
    page = play(
        "rigger", moves=["autonomous-mode"], gear=["steel-lynx"], more=["nudge/?path=stats/skilled&by=1"]
    )
    open_tab(page, "Gear")
    tap(page, "Jump in: Steel Lynx")
    make_move(page, "Stay Frosty", "1 2")
    expect(card(page)).to_contain_text("+1 Skilled")
    expect(page.locator("[aria-label='Steel Lynx Fuel'] [aria-pressed=true]")).to_have_count(1)

    make_move(page, "Autonomous Mode", "6 6", "Sentry")
    open_tab(page, "Gear")
    tap(page, "Sentry: Steel Lynx")
    expect(card(page)).to_contain_text("+2 Tactical")
    expect(vital(page, "XP")).to_have_text("1")


def test_the_shaman_builds_a_spirit_conjures_it_and_gets_the_essence_back(play):
    page = play("shaman", gear=["wolf", "sky-watcher"])
    open_tab(page, "Gear")
    tap(page, "Build one")
    tap(page, "Guard +1: one more")
    page.get_by_label("Name", exact=True).fill("Old Bridge")
    tap(page, "Learn it")
    tap(page, "Conjure: Old Bridge")
    tap(page, "Essence: one more")
    throw(page, "5 4")
    expect(card(page)).to_contain_text("+1 Wolf")
    expect(vital(page, "Essence")).to_have_text("4")

    tap(page, "Guard +2: Old Bridge")
    tap(page, "Search +0: Old Bridge")
    expect(vital(page, "Essence")).to_have_text("6")


def test_the_street_doc_saves_a_crewmate_who_is_bleeding_out(demo, visit, play):
    doc, moth = play("street-doc", gear=["medkit"]), visit(demo["users"][3], demo["users"][3]["dossier"])
    tap(moth, "Take a hit")
    choose(moth, "Ignores armor")
    tap(moth, "10 takes 10")
    make_move(moth, "Gut Check", "1 1")
    expect(moth.locator(".notice", has_text="Bleeding Out")).to_be_visible()

    make_move(doc, "Stay With Me", "4 4", "Moth")
    expect(moth.locator(".notice", has_text="Pick a chronic injury")).to_be_visible()
    tap(moth, "Dulled", exact=False)
    make_move(doc, "Combat Medic", "6 6", "Moth")
    tap(doc, "Roll 2d4b")
    throw(doc, "1 3")
    expect(moth.locator(".notice", has_text="Stable")).to_have_count(0)
    expect(wounds(moth)).to_have_count(5)


def test_between_runs_a_runner_advances_and_has_chrome_installed(play):
    page = play("face", more=["mark/?what=xp&by=10", "pay/?amount=5000"])
    tap(page, "Advance")
    tap(page, "Smooth to +1")
    expect(vital(page, "XP")).to_have_text("0")

    open_tab(page, "Gear")
    tap(page, "Shop")
    tap(page, "Chrome")
    tap(page, "Dermal Plating 2 Essence", exact=False)
    tap(page, "Buy")
    expect(visible(page.locator("#drawer"), "button", "Chrome")).to_have_attribute("aria-pressed", "true")
    leave_shop(page)
    expect(vital(page, "Armor")).to_have_text("0")
    open_tab(page, "More")
    tap(page, "Install Dermal Plating")
    saved(page)
    expect(vital(page, "Armor")).to_have_text("1")
    expect(vital(page, "Essence")).to_have_text("4")
