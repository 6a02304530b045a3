"""What goes wrong in other character-sheet tools."""

import re

from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP
from tests.browser.hands import card, follow, make_move, open_tab, saved, tap, visible, wounds
from tests.browser.test_first_night import sign_up
from tests.server import Server


def notes(page):
    return page.locator("#notes")


def stale_page(visit, user, path):
    """A page whose socket never delivers, so that it knows only what its own writes bring back."""
    page = visit(user, path, DESKTOP)
    page.route_web_socket("**/live/**", lambda socket: socket.send("{}"))
    page.reload()
    saved(page)
    return page


def test_text_focus_and_caret_survive_the_gm_marking_a_wound(demo, visit):
    gm, player = demo["users"][0], demo["users"][2]
    phone, screen = visit(player, player["dossier"] + "#notes"), visit(gm, demo["campaign"], DESKTOP)
    notes(phone).press_sequentially("The fixer is lying about ")
    for _ in " lying about ":
        phone.keyboard.press("ArrowLeft")

    screen.get_by_role("region", name="Kestrel").get_by_role("button", name="Wounds 1").click()
    expect(wounds(phone)).to_have_count(1)
    phone.keyboard.type(" not")
    saved(phone)
    phone.keyboard.type(" just")

    expect(notes(phone)).to_be_focused()
    expect(notes(phone)).to_have_value("The fixer is not just lying about ")
    saved(phone)
    phone.reload()
    expect(notes(phone)).to_have_value("The fixer is not just lying about ")


def test_two_stale_pages_keep_both_wounds_and_both_notes(demo, visit):
    gm, player = demo["users"][0], demo["users"][2]
    pages = [stale_page(visit, user, player["dossier"] + "#notes") for user in (player, gm)]
    for page in pages:
        expect(wounds(page)).to_have_count(0)
        tap(page, "Wounds 1")
    expect(wounds(pages[1])).to_have_count(2)

    for page, text in zip(pages, ("Trust the fixer.", "Shoot the fixer."), strict=True):
        notes(page).fill(text)
        saved(page)
    assert notes(pages[1]).input_value().split("\n")[::4] == ["Trust the fixer.", "Shoot the fixer."]

    notes(pages[0]).press_sequentially(" Mostly.")
    saved(pages[0])
    assert notes(pages[0]).input_value().split("\n")[::4] == ["Trust the fixer. Mostly.", "Shoot the fixer."]


def test_a_long_note_typed_as_the_network_drops_is_saved_once_when_it_returns(demo, visit):
    player, text = demo["users"][2], "Zoë’s plan, step 42. " * 95 + "End.."
    assert len(text) == 2000
    page = visit(player, player["dossier"] + "#notes")
    page.context.set_offline(True)
    notes(page).fill(text)
    visible(page, "button", "Wounds 2").click()

    expect(page.locator("#status")).to_contain_text("Not saved")
    expect(notes(page)).to_have_value(text)
    page.context.set_offline(False)
    saved(page)

    page.reload()
    expect(notes(page)).to_have_value(text)
    expect(wounds(page)).to_have_count(2)
    page.goto(demo["campaign"] + "history/")
    expect(page.locator(".line", has_text="Kestrel edited their notes")).to_have_count(1)


def test_a_write_whose_reply_is_lost_counts_once(demo, visit):
    player = demo["users"][2]
    page = visit(player, player["dossier"])
    page.route("**/do/mark/**", lambda route: (route.fetch(), route.abort()), times=1)
    visible(page, "button", "Wounds 1").click()

    expect(page.locator("#status")).to_contain_text("Not saved")
    saved(page)
    page.reload()
    expect(wounds(page)).to_have_count(1)


def test_text_typed_offline_survives_closing_the_page(demo, visit):
    player = demo["users"][2]
    page = visit(player, player["dossier"] + "#notes")
    page.route("**/do/edit/**", lambda route: route.abort())
    notes(page).fill("Written in the tunnel")
    expect(page.locator("#status")).to_contain_text("Not saved")
    page.close()

    again = page.context.new_page()
    again.goto(player["dossier"] + "#notes")
    expect(notes(again)).to_have_value("Written in the tunnel")


def test_a_page_that_was_offline_catches_up_and_its_roll_did_not_wait(demo, visit):
    gm, player = demo["users"][0], demo["users"][2]
    phone, screen = visit(player, player["dossier"]), visit(gm, player["dossier"], DESKTOP)
    phone.context.set_offline(True)
    expect(phone.locator("#status")).to_have_text("Offline · reconnecting")
    phone.locator(".roll", has_text="Recall").click()
    expect(phone.locator("#toast")).to_be_visible()
    tap(screen, "Wounds 3")

    phone.context.set_offline(False)
    expect(wounds(phone)).to_have_count(3)
    saved(phone)
    expect(phone.locator("#log .card", has_text="Recall")).to_have_count(0)


def test_a_scoped_forward_survives_another_move_and_a_double_tap_spends_it_once(demo, visit):
    player = demo["users"][1]
    page = visit(player, player["dossier"])
    forward = page.locator(".chip", has_text="High ground")
    make_move(page, "Stay Frosty", "4 4")
    expect(forward).to_be_visible()

    open_tab(page, "Gear")
    visible(page, "button", "2d6b: Katana").dblclick()
    expect(forward).to_have_count(0)
    saved(page)
    expect(card(page)).to_contain_text("+1 High ground")
    expect(page.locator("#log .card", has_text="Katana")).to_have_count(1)


def test_a_negative_stat_and_a_penalty_need_no_minus_key(demo, visit):
    player = demo["users"][1]
    page = visit(player, player["dossier"] + "edit/")
    tap(page, "Skilled: one less")
    visible(page, "link", "Done").click()
    saved(page)
    tap(page, "Add an effect")
    page.locator("#drawer label", has_text="Ongoing").click()
    for _ in range(3):
        tap(page, "Amount: one less")
    tap(page, "Add")

    expect(page.locator(".roll", has_text="Recall").locator(".figure")).to_have_text("−3")


def test_bad_input_gets_its_message_beside_the_field_and_stays(demo, visit):
    player = demo["users"][1]
    page = visit(player, player["dossier"] + "#nuyen")
    tap(page, "Earn or spend")
    page.get_by_label("Amount").fill("2.350")
    page.get_by_label("For", exact=True).fill("Bribes")
    tap(page, "Earn")

    expect(page.locator("#drawer .field", has_text="Amount")).to_contain_text("Type a whole number")
    expect(page.get_by_label("Amount")).to_have_value("2.350")
    expect(page.get_by_label("For", exact=True)).to_have_value("Bribes")

    page.goto(player["dossier"] + "edit/")
    page.get_by_label("Street name").fill("L" * 101)
    expect(page.locator(".field", has_text="Street name")).to_contain_text("Keep this to 100 characters")
    expect(page.get_by_label("Street name")).to_have_value("L" * 101)
    page.get_by_label("Street name").fill("Lily")
    expect(page.locator("h1")).to_have_text("Lily")


def test_a_gm_on_a_clean_machine_reaches_a_first_roll_backs_up_and_restores(device, tmp_path):
    def roll(total):
        page.get_by_label("Roll anything").fill(f"1d1+{total - 1}")
        page.keyboard.press("Enter")
        expect(card(page).locator(".total")).to_have_text(str(total))

    with Server(tmp_path) as server:
        page = device(server.url, DESKTOP)
        sign_up(page, re.search(r"http://\S+/first/\S+", server.start().output)[0], "Ida", "Create account")
        page.get_by_label("Name of a new campaign").fill("Rust Belt Blues")
        follow(page, "button", "Start campaign")
        table = page.url
        roll(42)
        assert server.run("backup", "night.backup").returncode == 0
        roll(13)
        page.close()

        assert server.run("restore", "night.backup", "--replace").returncode == 0
        page = device(server.url, DESKTOP)
        sign_up(page, table, "Ida", "Sign in")
        expect(card(page).locator(".total")).to_have_text("42")
