"""Printing from a real browser."""

from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.conftest import DESKTOP
from tests.browser.eyes import SMALL_PHONE, faults
from tests.printing.reading import Text


def test_the_browsers_own_print_has_every_tab_and_no_navigation_or_private_notes(visit, demo):
    player = demo["users"][1]
    page = visit(player, player["dossier"] + "#notes", DESKTOP)
    page.fill("#private-notes", "I sold them out.")
    text = Text("".join(each.extract_text() for each in PdfReader(BytesIO(page.pdf())).pages))
    assert [
        words for words in ("Tin Lily", "Katana", "2d6b", "Medic Patch", "east gate") if words not in text
    ] == []
    assert not any(words in text for words in ("Sign out", "Take a hit", "Time passes", "sold them out"))


def test_the_print_page_previews_and_downloads_on_the_chosen_paper(visit, demo):
    player = demo["users"][1]
    page = visit(player, player["dossier"] + "print/")
    page.get_by_role("button", name="US Letter").click()
    expect(page.get_by_alt_text("Preview of page 1")).to_have_js_property("naturalWidth", 935)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download PDF").click()
    assert download.value.suggested_filename == "Tin Lily.pdf"
    assert PdfReader(download.value.path()).pages[0].mediabox.width == 612


@pytest.mark.parametrize("size", [SMALL_PHONE, DESKTOP], ids=["phone", "desktop"])
def test_the_campaigns_print_page_previews_each_document_and_downloads_the_choice(visit, demo, size):
    gm, player, *_ = demo["users"]
    page = visit(gm, player["dossier"] + "print/", size)
    page.get_by_role("link", name="More to print").click()
    for document in ("Moves reference", "Sprawl sheet", "Game-night pack", "Blank playbooks"):
        page.get_by_role("link", name=f"Preview: {document}").click()
        expect(page.get_by_role("heading", name=document)).to_be_visible()
        expect(page.get_by_alt_text("Preview of page 1")).to_have_js_property("naturalWidth", 909)
        assert faults(page) == []
    page.get_by_role("button", name="Shaman").click()
    expect(page.get_by_role("button", name="Shaman")).to_have_attribute("aria-pressed", "true")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download PDF").click()
    assert download.value.suggested_filename == "Shaman playbook.pdf"
