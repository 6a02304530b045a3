"""Downloads, and the Import page. A file is sent once for its preview and again to be kept."""

from base64 import b64encode
from typing import Annotated

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST
from pydantic import Field

from dossiers.models import Dossier
from dossiers.printing.documents import file_stem
from dossiers.printing.views import UNCACHED
from dossiers.tables import table_for
from dossiers.views.sheet import opened
from sixthworld.accounts.access import user_of
from sixthworld.campaigns.access import Viewer, table_viewer_of
from sixthworld.campaigns.models import new_id
from sixthworld.campaigns.queries import memberships
from sixthworld.campaigns.replies import form_of, go_to, reads, show
from sixthworld.rules.fields import Id, Input
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.registry import GAMES
from sprawls.archives import exporting, files, importing, preview, reading, spreadsheets
from sprawls.archives.plain import plain_text

JSON, CSV, TEXT = "application/json", "text/csv; charset=utf-8", "text/plain; charset=utf-8"


class Upload(Input):
    campaign: Id = ""  # for a character; none: the user's shelf
    key: Annotated[str, Field(pattern=r"^[a-z0-9]{0,16}$")] = ""  # a preview's: with it, the file is kept


def download(content: bytes, content_type: str, title: str, ending: str) -> HttpResponse:
    name = content_disposition_header(True, f"{file_stem(title) or 'export'}{ending}")
    return HttpResponse(content, content_type, headers=UNCACHED | {"Content-Disposition": name})


def text_of(viewer: Viewer, dossier: Dossier) -> str:
    return plain_text(dossier.title, dossier.rules, table_for(viewer, dossier))


@reads
def offer(request: HttpRequest, dossier_id: str) -> HttpResponse:
    viewer, dossier = opened(request, dossier_id)
    has_ledger = bool(dossier.rules.ledger(dossier.read()))
    text = text_of(viewer, dossier)
    return show(request, viewer, "archives/offer.html", dossier=dossier, text=text, has_ledger=has_ledger)


@reads
def character(request: HttpRequest, dossier_id: str) -> HttpResponse:
    viewer, dossier = opened(request, dossier_id)
    return download(files.as_bytes(exporting.export_character(viewer, dossier)), JSON, dossier.title, ".json")


@reads
def text(request: HttpRequest, dossier_id: str) -> HttpResponse:
    viewer, dossier = opened(request, dossier_id)
    return download(text_of(viewer, dossier).encode(), TEXT, dossier.title, ".txt")


@reads
def ledger(request: HttpRequest, dossier_id: str) -> HttpResponse:
    _, dossier = opened(request, dossier_id)
    return download(spreadsheets.ledger(dossier), CSV, dossier.title, " ledger.csv")


@reads
def campaign(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = table_viewer_of(user_of(request), campaign_id)
    return download(files.as_bytes(exporting.export_campaign(viewer)), JSON, viewer.campaign.name, ".json")


@reads
def rolls(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = table_viewer_of(user_of(request), campaign_id)
    return download(spreadsheets.roll_log(viewer), CSV, viewer.campaign.name, " rolls.csv")


@reads
def import_page(request: HttpRequest) -> HttpResponse:
    saves = {game.save_suffix: game.name for game in GAMES.values() if game.save_suffix}
    context = {"chosen": form_of(Upload, request).campaign, "saves": saves, "limit": files.MEGABYTE_LIMIT}
    return render(request, "archives/import.html", context)


@require_POST
def upload(request: HttpRequest) -> HttpResponse:
    try:
        form, parcel = form_of(Upload, request), uploaded(request)
        return keep(request, form, parcel) if form.key else look(request, form, parcel)
    except Refusal as refusal:
        return render(request, "archives/refused.html", {"message": refusal.message}, status=422)


def uploaded(request: HttpRequest) -> reading.Parcel:
    for file in request.FILES.getlist("file"):
        return reading.read(file.read(files.BYTE_LIMIT + 1), str(file.name))
    raise Refusal("Choose a file first.")


def look(request: HttpRequest, form: Upload, parcel: reading.Parcel) -> HttpResponse:
    context = {"parcel": parcel, "key": new_id(), "contents": preview.contents(parcel)}
    if parcel.holds == "campaign":
        crew = [dossier.title for dossier in parcel.of(Dossier) if not dossier.binned]
        return render(request, "archives/campaign.html", context | {"crew": crew})
    mine = [member.campaign for member in memberships(user_of(request))]
    places = {each.id: each.name for each in mine if each.game == parcel.game.id}
    portrait = parcel.dossier.portrait
    context |= {
        "summary": preview.summary(parcel),
        "text": preview.as_text(parcel),
        "portrait": b64encode(portrait.jpeg).decode() if portrait else "",
        "places": places | {"": "No campaign"},
        "chosen": form.campaign if form.campaign in places else "",
        "unsuited": [each for each in mine if each.id == form.campaign and each.id not in places],
    }
    return render(request, "archives/character.html", context)


def keep(request: HttpRequest, form: Upload, parcel: reading.Parcel) -> HttpResponse:
    user = user_of(request)
    if parcel.holds == "campaign":
        return go_to(request, reverse("table", args=[importing.import_campaign(user, form.key, parcel).id]))
    dossier_id = importing.import_character(user, form.key, parcel, form.campaign)
    return go_to(request, reverse("dossiers:sheet", args=[dossier_id]))
