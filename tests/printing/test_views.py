"""Who may print, what they can choose, and what is remembered."""

import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from html import unescape
from threading import BoundedSemaphore

import pytest
from django.urls import reverse

from dossiers.printing import press
from dossiers.printing.documents import Printout
from dossiers.printing.dossier import dossier_part
from dossiers.printing.forms import Choices
from tests.printing.reading import Document, Download, Pdf, picture

A4, LETTER = (595, 842), (612, 792)


def size(pdf):
    box = pdf.reader.pages[0].mediabox
    return round(box.width), round(box.height)


def test_the_sheet_links_straight_to_the_pdf_and_to_the_print_page(teammate, runner):
    sheet = teammate.reads("dossiers:sheet", runner.id)
    [address] = re.findall(r'href="([^"]*\.pdf)"', sheet)
    response = teammate.client.get(address)
    assert response["Content-Type"] == "application/pdf"
    assert "Tin Lily" in Download(response).pages[0]
    assert f'href="/dossiers/{runner.id}/print/"' in sheet


@pytest.mark.parametrize(("route", "more"), [("dossier", []), ("page", []), ("preview", [1])])
@pytest.mark.usefixtures("dry_press")
def test_members_may_print_and_a_stranger_finds_nothing(gm, teammate, stranger, runner, route, more):
    answers = [each.get(f"printing:{route}", runner.id, *more) for each in (gm, teammate, stranger)]
    assert [answer.status_code for answer in answers] == [200, 200, 404]


def test_private_notes_print_only_for_their_author_and_only_when_asked_for(gm, owner, teammate, runner):
    owner.does("dossiers:private-note", runner.id, value="I sold them out.")
    assert "I sold them out." in Pdf(owner, runner, private="true")
    assert "I sold them out." not in Pdf(owner, runner)
    assert "I sold them out." not in Pdf(gm, runner, private="true")
    assert "I sold them out." not in Pdf(teammate, runner, private="true")
    assert "Your private notes" in owner.reads("printing:page", runner.id)
    assert "Your private notes" not in gm.reads("printing:page", runner.id)


def test_the_paper_is_remembered_for_each_user(owner, teammate, runner):
    at = reverse("printing:page", args=[runner.id])
    reply = owner.post("printing:set-paper", paper="letter", at=at)
    assert 'aria-pressed="true">US Letter' in reply.text
    assert size(Pdf(owner, runner)) == LETTER
    assert size(Pdf(teammate, runner)) == A4


def test_a_get_never_changes_the_remembered_paper(owner, runner):
    assert size(Pdf(owner, runner, paper="letter")) == LETTER
    assert owner.get("printing:set-paper", paper="letter").status_code == 405
    assert size(Pdf(owner, runner)) == A4


def test_an_unknown_paper_is_refused_with_the_choices(owner, runner):
    assert owner.is_refused("printing:set-paper", paper="a0") == {
        "message": "Choose one of 'a4' or 'letter'.",
        "field": "paper",
    }
    assert owner.get("printing:dossier", runner.id, paper="a0").status_code == 422


def test_the_print_pages_download_carries_its_choices(owner, runner):
    page = owner.reads("printing:page", runner.id, boxes="clean", private="true")
    [address] = re.findall(r'href="([^"]*)" download>Download PDF', page)
    assert unescape(address) == f"/dossiers/{runner.id}/dossier.pdf?boxes=clean&private=True"


def test_there_is_a_preview_of_each_page_and_no_more(owner, runner):
    assert picture(owner, runner, 2, paper="letter").size == (935, 1210)  # 8.5 by 11 inches at 110
    assert [owner.get("printing:preview", runner.id, number).status_code for number in (0, 3)] == [404, 404]


def test_prints_made_at_once_each_get_their_own_text(owner, runner):
    part = dossier_part(owner.viewer, runner, Choices(), "http://testserver")
    twins = [replace(part, content=part.content | {"name": f"Twin {n}"}) for n in range(5)]
    with ThreadPoolExecutor(5) as threads:
        pdfs = list(threads.map(lambda twin: Printout("Twin", "a4", [twin]).pdf(), twins))
    names = [re.findall(r"twin\d", Document(pdf).pages[0].text) for pdf in pdfs]
    assert names == [[f"twin{n}"] for n in range(5)]


def test_a_full_queue_turns_a_print_away_until_there_is_room(owner, runner, monkeypatch):
    monkeypatch.setattr(press, "PLACES", BoundedSemaphore(1))
    with press.PLACES:
        assert "Try again in a moment" in owner.get("printing:dossier", runner.id).text
    assert "Tin Lily" in Pdf(owner, runner)
    assert "Tin Lily" in Pdf(owner, runner)


def test_typst_is_not_loaded_until_somebody_prints():
    script = (
        "import sys, django; django.setup(); import dossiers.printing.urls; print('typst' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "False\n"
