"""Slow work shows that it is under way, and a second tap does not start it again."""

import re

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.hands import open_tab, tap, visible
from tests.browser.test_first_night import sign_up


def tap_twice(page, control, address):
    """Returns the one request, still waiting."""
    waiting = []
    control.wait_for()  # it may itself come from that address
    page.route(re.compile(address), lambda route: waiting.append(route))
    with page.expect_request(re.compile(address)):
        control.dblclick()
    expect(page.get_by_role("progressbar")).to_be_in_viewport()
    control.click(force=True)
    page.evaluate("fetch('/healthz')")  # a second request would have set out before this one
    [route] = waiting
    return route


def download(page, name, address):
    route = tap_twice(page, visible(page, "link", name), address)
    with page.expect_download() as arriving:
        route.continue_()
    expect(page.get_by_role("progressbar")).to_be_hidden()
    return arriving.value


def test_a_pdf_the_pack_an_export_and_its_import_each_show_progress_and_start_once(demo, visit):
    gm, player, *_ = demo["users"]
    page = visit(gm, player["dossier"] + "edit/")
    page.get_by_label("Street name").fill("Źmija 義善")
    page.get_by_role("link", name="Done").click()
    open_tab(page, "More")
    assert download(page, "PDF", r"\.pdf").suggested_filename == "Źmija 義善.pdf"
    tap(page, "Export")
    file = download(page, "Download JSON", r"\.json")

    page.goto(demo["campaign"] + "print/")
    assert len(PdfReader(download(page, "Download PDF", r"pack\.pdf").path()).pages) > 8

    page.goto("/import/")
    page.locator("#file").set_input_files(file.path())
    route = tap_twice(page, page.locator("#preview [type=submit]").first, "/upload/")
    with page.expect_navigation():
        route.continue_()
    expect(page.locator("h1")).to_have_text("Źmija 義善")


def test_a_file_that_cannot_be_made_says_why_and_can_be_tried_again(demo, visit):
    player = demo["users"][1]
    page = visit(player, player["dossier"] + "print/")
    link = visible(page, "link", "Download PDF")
    page.route("**/*.pdf", lambda route: route.continue_(url=f"{route.request.url}?paper=a0"), times=1)

    link.click()

    expect(page.locator("#toast.refused")).to_contain_text("letter")
    with page.expect_download():
        link.click()


def test_a_backup_shows_progress_and_starts_once(server, device):
    page = device(server.url)
    sign_up(page, re.search(r"http://\S+/first/\S+", server.output)[0], "Ida", "Create account")
    page.goto("/backups/")
    # A page cannot be looked at while it is being left, so the reply is one that keeps it.
    sent = []
    page.route("**/backups/*/", lambda route: (sent.append(route), route.fulfill(status=204)))

    for _ in range(2):
        visible(page, "button", "Back up now").click()
        expect(page.get_by_role("progressbar", name="Backing up…")).to_be_in_viewport()

    page.evaluate("fetch('/healthz')")
    assert len(sent) == 1
