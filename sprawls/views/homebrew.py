"""The Homebrew page, an entry's own page and drawers, and packs."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.http import content_disposition_header

from dossiers.homebrew import homebrew_of
from dossiers.models import Homebrew
from sixthworld.accounts.access import user_of
from sixthworld.campaigns.access import Viewer, subject_in
from sixthworld.campaigns.journal import Receipt
from sixthworld.campaigns.replies import arguments, form_of, go_to, page, reads, retry_key, show, writes
from sixthworld.rules.fields import Id, Input
from sixthworld.rules.packs import MEGABYTE_LIMIT, read_pack, write_pack
from sixthworld.rules.refusal import Refusal
from sprawls.access import gm_at, gm_of
from sprawls.actions import homebrew
from sprawls.queries import homebrew as queries


class Wanted(Input):
    kind: Id = ""
    threats: bool = True


@page
def index(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = gm_of(user_of(request), campaign_id)
    entries, threats = list(queries.listed(viewer)), queries.own_threats(viewer)
    return show(request, viewer, "homebrew/index.html", entries=entries, threats=threats)


@reads
def new(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = gm_of(user_of(request), campaign_id)
    workshop, kind = queries.workshop_of(viewer), form_of(Wanted, request).kind
    kind = kind if kind in workshop.shelves else next(iter(workshop.shelves))
    originals = workshop.rows(homebrew_of(viewer.campaign), kind)
    return show(request, viewer, "homebrew/new.html", kind=kind, shelf=workshop.shelves[kind], rows=originals)


@writes
def add(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = gm_of(user_of(request), campaign_id)
    receipt = homebrew.add(viewer, retry_key(request), form_of(homebrew.NewEntry, request))
    return go_to(request, reverse("homebrew:entry", args=[receipt.subject_id]))


@reads
def export(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = gm_of(user_of(request), campaign_id)
    pack = write_pack(queries.pack_of(viewer, threats=form_of(Wanted, request).threats))
    saved_as = content_disposition_header(True, f"{viewer.campaign.name} homebrew.yaml") or ""
    return HttpResponse(pack, "application/yaml; charset=utf-8", headers={"Content-Disposition": saved_as})


@writes
def import_pack(request: HttpRequest, campaign_id: str) -> Receipt:
    viewer = gm_of(user_of(request), campaign_id)
    if "pack" not in request.FILES:
        raise Refusal("Choose a pack’s file.", "pack")
    pack = read_pack(request.FILES.getlist("pack")[0].read(MEGABYTE_LIMIT * 2**20 + 1))
    return homebrew.import_pack(viewer, retry_key(request), pack)


def opened(request: HttpRequest, homebrew_id: str) -> tuple[Viewer, Homebrew]:
    viewer = gm_at(user_of(request), Homebrew, homebrew_id)
    return viewer, subject_in(viewer, Homebrew, homebrew_id)


@page
def entry(request: HttpRequest, homebrew_id: str) -> HttpResponse:
    viewer, found = opened(request, homebrew_id)
    table = queries.bench(viewer, found.id, brew := found.open())
    return show(
        request,
        viewer,
        "homebrew/entry.html",
        entry=found,
        shelf=found.rules.shelves[brew.kind],
        preview=found.rules.rows(table.homebrew, brew.kind).get(brew.ref),
        sections=found.rules.edit(table),
    )


@reads
def drawer(request: HttpRequest, homebrew_id: str, name: str) -> HttpResponse:
    viewer, found = opened(request, homebrew_id)
    panel = found.rules.draw(queries.bench(viewer, found.id, found.open()), name, arguments(request))
    return show(request, viewer, "parts/drawer.html", panel=panel, sheet=found, app="homebrew")


@writes
def command(request: HttpRequest, homebrew_id: str, name: str) -> Receipt:
    viewer = gm_at(user_of(request), Homebrew, homebrew_id)
    return homebrew.run_command(viewer, retry_key(request), homebrew_id, name, arguments(request))


@writes
def delete(request: HttpRequest, homebrew_id: str) -> Receipt | HttpResponse:
    viewer = gm_at(user_of(request), Homebrew, homebrew_id)
    receipt = homebrew.delete(viewer, retry_key(request), homebrew_id)
    return go_to(request, reverse("homebrew:index", args=[viewer.campaign.id]), receipt)
