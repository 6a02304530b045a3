"""Printing from a real browser."""

from io import BytesIO

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.conftest import DESKTOP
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
