"""One dossier: its sheet in play, creation and edit, its drawers and its commands."""

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse

from dossiers import queries
from dossiers.access import dossier_viewer, editable, readable
from dossiers.actions import play
from dossiers.forms import NoteEdit, Position
from dossiers.models import Dossier
from dossiers.portraits import reencode
from dossiers.tables import crew_of, layout_of, reading, scene_for, table_for
from sixthworld.accounts.access import user_of
from sixthworld.campaigns.access import Viewer
from sixthworld.campaigns.forms import Paging
from sixthworld.campaigns.history import table_log
from sixthworld.campaigns.journal import Receipt
from sixthworld.campaigns.kinds import SHEET_LINKS
from sixthworld.campaigns.queries import members, memberships
from sixthworld.campaigns.replies import arguments, form_of, go_to, page, reads, retry_key, show, writes


def opened(request: HttpRequest, dossier_id: str) -> tuple[Viewer, Dossier]:
    receipt: Receipt | None = getattr(request, "receipt", None)  # of the tap that this page answers
    if receipt and (dossier := receipt.left(Dossier, dossier_id)):
        return receipt.viewer, dossier
    viewer = dossier_viewer(user_of(request), dossier_id)
    return viewer, readable(viewer, dossier_id)


@page
def sheet(request: HttpRequest, dossier_id: str) -> HttpResponse:
    viewer, dossier = opened(request, dossier_id)
    if dossier.is_draft:
        wizard = dossier.rules.wizard(table_for(viewer, dossier), form_of(Position, request).step)
        return show(request, viewer, "dossiers/wizard.html", dossier=dossier, wizard=wizard)
    if "step" in request.GET and "HX-Request" not in request.headers:
        return go_to(request, request.path)  # or a later draft, such as an heir, would open on the last step
    crew = crew_of(viewer)
    return show(
        request,
        viewer,
        "dossiers/sheet.html",
        dossier=dossier,
        layout=layout_of(viewer, dossier, crew),
        shared_scene=scene_for(viewer, dossier, crew) if dossier.is_played else (),
        links=[link for links in SHEET_LINKS for link in links(viewer)],
        notes=dossier.read().notes,
        log=table_log(viewer),
        private_note=queries.private_note(viewer, dossier),
    )


@page
def edit(request: HttpRequest, dossier_id: str) -> HttpResponse:
    viewer, dossier = opened(request, dossier_id)
    if editable(viewer, dossier).is_draft:
        return go_to(request, reverse("dossiers:sheet", args=[dossier.id]))
    elsewhere = [member.campaign for member in memberships(user_of(request))]
    return show(
        request,
        viewer,
        "dossiers/edit.html",
        dossier=dossier,
        sections=dossier.rules.edit(reading(viewer, dossier)),
        members=members(viewer.campaign),
        destinations=[c for c in elsewhere if c.game == dossier.game and c != viewer.campaign],
    )


@reads
def drawer(request: HttpRequest, dossier_id: str, name: str) -> HttpResponse:
    viewer, dossier = opened(request, dossier_id)
    panel = dossier.rules.draw(table_for(viewer, dossier), name, arguments(request))
    return show(request, viewer, "parts/drawer.html", panel=panel, sheet=dossier, app="dossiers")


@reads
def history(request: HttpRequest, dossier_id: str) -> HttpResponse:
    viewer, dossier = opened(request, dossier_id)
    events = queries.dossier_history(viewer, dossier, form_of(Paging, request).before)
    return show(request, viewer, "dossiers/history.html", dossier=dossier, history=events)


@writes
def command(request: HttpRequest, dossier_id: str, name: str) -> Receipt:
    viewer = dossier_viewer(user_of(request), dossier_id)
    return play.run_command(viewer, retry_key(request), dossier_id, name, arguments(request))


@writes
def private_note(request: HttpRequest, dossier_id: str) -> Receipt:
    viewer = dossier_viewer(user_of(request), dossier_id)
    return play.write_private_note(viewer, retry_key(request), dossier_id, form_of(NoteEdit, request))


@writes
def set_portrait(request: HttpRequest, dossier_id: str) -> Receipt:
    viewer = dossier_viewer(user_of(request), dossier_id)
    jpeg = reencode(request.FILES.getlist("picture")[0]) if "picture" in request.FILES else None
    return play.set_portrait(viewer, retry_key(request), dossier_id, jpeg)


@reads
def portrait(request: HttpRequest, dossier_id: str, portrait_id: str) -> HttpResponse:
    _, dossier = opened(request, dossier_id)
    return portrait_of(dossier, portrait_id)


def portrait_of(dossier: Dossier, portrait_id: str) -> HttpResponse:
    if dossier.portrait is None or dossier.portrait_id != portrait_id:
        raise Http404
    headers = {"Cache-Control": "private, max-age=31536000, immutable"}
    return HttpResponse(bytes(dossier.portrait.jpeg), "image/jpeg", headers=headers)
