"""The bin."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from sixthworld.accounts.access import user_of
from sixthworld.campaigns.replies import go_to, page, retry_key, writes
from sprawls.access import gm_at
from sprawls.actions import bin as actions
from sprawls.models import Sprawl
from sprawls.queries.bin import DAYS, bin_of


@page
def index(request: HttpRequest) -> HttpResponse:
    return render(request, "bin/index.html", {"bin": bin_of(user_of(request)), "days": DAYS})


@writes
def restore_dossier(request: HttpRequest, dossier_id: str) -> HttpResponse:
    receipt = actions.restore_dossier(user_of(request), retry_key(request), dossier_id)
    return go_to(request, reverse("dossiers:sheet", args=[dossier_id]), receipt)


@writes
def restore_sprawl(request: HttpRequest, sprawl_id: str) -> HttpResponse:
    viewer = gm_at(user_of(request), Sprawl, sprawl_id)
    receipt = actions.restore_sprawl(viewer, retry_key(request), sprawl_id)
    return go_to(request, reverse("sprawls:sprawl", args=[sprawl_id]), receipt)
