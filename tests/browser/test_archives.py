"""Taking a character and a campaign out as files, and bringing them back."""

from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP
from tests.browser.eyes import SMALL_PHONE, faults
from tests.browser.hands import follow, open_tab, saved, tap, visible, wounds


def download(page, name, path):
    with page.expect_download() as started:
        visible(page, "link", name).click()
    started.value.save_as(path)
    return started.value.suggested_filename


def test_a_player_copies_exports_and_imports_their_runner(demo, visit, tmp_path):
    samurai, file, cut = demo["users"][1], tmp_path / "lily.json", tmp_path / "cut.json"
    page = visit(samurai, samurai["dossier"], SMALL_PHONE, permissions=["clipboard-read"])
    open_tab(page, "More")
    tap(page, "Export")
    found = faults(page)
    tap(page, "Copy")
    assert "\nWounds 4/8\n" in page.evaluate("navigator.clipboard.readText()")
    assert download(page, "Download JSON", file) == "Tin Lily.json"
    cut.write_bytes(file.read_bytes()[:2000])

    page.goto(demo["campaign"])
    visible(page, "link", "Import a file").click()
    page.locator("#file").set_input_files(cut)
    expect(page.get_by_role("alert")).to_contain_text("cut.json: It is cut short")
    found += faults(page)
    page.locator("#file").set_input_files(file)
    expect(page.get_by_role("heading", name="Tin Lily")).to_be_focused()
    expect(page.get_by_label("Rust Belt Blues")).to_be_checked()
    found += faults(page)
    follow(page, "button", "Import the character")

    assert samurai["dossier"] not in page.url
    expect(wounds(page)).to_have_count(4)
    expect(page.locator(".campaign-name")).to_have_text("Rust Belt Blues")
    assert found == []


def test_a_gm_exports_a_campaign_imports_it_and_hands_a_runner_over(demo, visit, tmp_path):
    gm, samurai = demo["users"][:2]
    page = visit(gm, demo["campaign"] + "people/", DESKTOP, color_scheme="light")
    download(page, "Download JSON", tmp_path / "all.json")

    page.goto("/")
    visible(page, "link", "Import a file").click()
    page.locator("#file").set_input_files(tmp_path / "all.json")
    expect(page.get_by_role("region", name="Preview")).to_contain_text("Tin Lily, Kestrel")
    assert faults(page) == []
    follow(page, "button", "Import as a new campaign")
    assert demo["campaign"] not in page.url
    expect(page.locator("#log .event", has_text="Sling Code").first).to_contain_text("imported")

    table = page.url
    follow(page, "link", "Group")
    tap(page, "Make an invite link")
    phone = visit(samurai, demo["campaign"])
    phone.goto(page.get_by_label("Invite link").input_value())
    with phone.expect_navigation():
        phone.locator("main [type=submit]").first.click()
    page.goto(table)
    saved(page)
    page.locator(".seat a", has_text="Tin Lily").click()
    follow(page, "link", "Edit")
    follow(page, "button", samurai["username"])

    phone.goto(table)
    visible(phone, "button", "Menu").click()
    follow(phone, "link", "My dossier")
    expect(wounds(phone)).to_have_count(4)
