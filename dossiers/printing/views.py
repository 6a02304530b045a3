"""The PDF of a dossier, and the Print page that previews it."""

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.http import content_disposition_header

from dossiers.models import Dossier
from dossiers.printing.documents import Printout
from dossiers.printing.dossier import dossier_part
from dossiers.printing.forms import Choices, PaperChoice
from dossiers.queries import private_note
from dossiers.views.sheet import opened
from sixthworld.accounts.access import user_of
from sixthworld.addresses import is_loopback, shared_address
from sixthworld.campaigns.access import Viewer
from sixthworld.campaigns.replies import current_page, form_of, page, reads, show, writes

UNCACHED = {"Cache-Control": "private, no-store"}


def as_chosen(request: HttpRequest, viewer: Viewer, dossier: Dossier) -> Printout:
    choices = form_of(Choices, request)
    paper = choices.paper or user_of(request).paper
    return Printout(dossier.title, paper, [dossier_part(viewer, dossier, choices, shared_address(request))])


def download(printed: Printout) -> HttpResponse:
    saved_as = {"Content-Disposition": content_disposition_header(True, printed.file_name)}
    return HttpResponse(printed.pdf(), "application/pdf", headers=UNCACHED | saved_as)


def picture(printed: Printout, number: int) -> HttpResponse:
    pictures = printed.pictures()
    if not 1 <= number <= len(pictures):
        raise Http404
    return HttpResponse(pictures[number - 1], "image/png", headers=UNCACHED)


@reads
def pdf(request: HttpRequest, dossier_id: str) -> HttpResponse:
    return download(as_chosen(request, *opened(request, dossier_id)))


@reads
def preview(request: HttpRequest, dossier_id: str, number: int) -> HttpResponse:
    return picture(as_chosen(request, *opened(request, dossier_id)), number)


@page
def print_page(request: HttpRequest, dossier_id: str) -> HttpResponse:
    viewer, dossier = opened(request, dossier_id)
    printed = as_chosen(request, viewer, dossier)
    return show(
        request,
        viewer,
        "print/page.html",
        dossier=dossier,
        printed=printed,
        missing=printed.missing,
        choices=form_of(Choices, request),
        has_private_note=bool(private_note(viewer, dossier).strip()),
        only_this_computer=is_loopback(shared_address(request)),
    )


@writes
def set_paper(request: HttpRequest) -> HttpResponse:
    """A preference of the account, so no campaign's journal records it."""
    user = user_of(request)
    user.paper = form_of(PaperChoice, request).paper
    user.save(update_fields=["paper"])
    return current_page(request)
