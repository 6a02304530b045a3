"""The bin, the account page and the owner's pages, on a server restored from the sample backup."""

import pytest
from playwright.sync_api import expect

from tests.backups.files import SAMPLE, tables_of
from tests.browser.conftest import DESKTOP
from tests.browser.eyes import SMALL_PHONE, faults
from tests.browser.hands import follow, saved
from tests.factories import PASSWORD
from tests.server import Server

NEW = "a staple in the battery"


@pytest.fixture
def restored(tmp_path):
    with Server(tmp_path) as server:
        assert server.run("restore", SAMPLE).returncode == 0
        yield server.start()
        assert "Traceback" not in server.output


def submit(page, button, **typed):
    for name, text in typed.items():
        page.locator(f"#{name}").fill(text)
    with page.expect_navigation():
        page.get_by_role("button", name=button).click()


def go(page, link):
    with page.expect_navigation():
        page.get_by_role("link", name=link).first.click()


def test_the_owner_backs_up_and_lets_a_player_in_who_restores_a_runner_and_leaves(restored, device):
    owner, phone = device(restored.url, DESKTOP, color_scheme="light"), device(restored.url, SMALL_PHONE)
    owner.goto("/")
    submit(owner, "Sign in", username="Marlowe", password=PASSWORD)
    go(owner, "Account")
    submit(owner, "Change password", password=PASSWORD, new_password=NEW)
    expect(owner.get_by_text("Your password has changed")).to_be_visible()
    found = faults(owner)

    go(owner, "Backups")
    submit(owner, "Back up now")
    expect(owner.locator(".row .note")).to_contain_text(["Made by hand", "Daily"])
    with owner.expect_download() as download:
        owner.get_by_role("link", name="Download").first.click()
    assert len(tables_of(download.value.path())["accounts_user"]) == 5
    found += faults(owner)

    go(owner, "Resets")
    owner.get_by_label("Whose").select_option(label="Devi")
    submit(owner, "Make a reset link", password=NEW)
    phone.goto(owner.get_by_label("Reset link").input_value())
    found += faults(owner) + faults(phone)
    submit(phone, "Set it and sign in", new_password=NEW)

    go(owner, "Sixth World")
    go(owner, "Rust Belt Blues")
    go(phone, "Bin")
    expect(phone.get_by_text("30 days left")).to_be_visible()
    found += faults(phone)
    follow(phone, "button", "Restore Kestrel")
    expect(owner.locator("#log")).to_contain_text("Kestrel was restored")

    phone.get_by_role("button", name="Menu").click()
    go(phone, "Account")
    go(phone, "Delete your account")
    found += faults(phone)
    submit(phone, "Delete my account", password=NEW)
    expect(phone.get_by_text("Your account has been deleted")).to_be_visible()
    expect(owner.locator("#log")).to_contain_text("Devi deleted their account")
    saved(owner)
    assert found == []
