"""The home page, and the buttons that add, hand over and remove dossiers."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from dossiers import queries
from dossiers.access import dossier_viewer
from dossiers.actions import roster
from dossiers.forms import Destination, HandOver, NewDossier, Retirement
from sixthworld.accounts.access import user_of
from sixthworld.backups.folder import trouble
from sixthworld.campaigns.access import table_viewer_of, viewer_of
from sixthworld.campaigns.journal import Receipt
from sixthworld.campaigns.queries import memberships
from sixthworld.campaigns.replies import form_of, go_to, page, reads, retry_key, writes
from sixthworld.rules.registry import GAMES


@page
def home(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    games = {game.id: game.name for game in GAMES.values()}
    context = {"memberships": memberships(user), "dossiers": queries.owned(user), "games": games}
    return render(request, "home.html", {**context, "trouble": trouble(user)})


@reads
def mine(request: HttpRequest, campaign_id: str) -> HttpResponse:
    dossier_id = queries.own_dossier_id(viewer_of(user_of(request), campaign_id))
    return redirect("dossiers:sheet", dossier_id) if dossier_id else redirect("table", campaign_id)


@writes
def create(request: HttpRequest, campaign_id: str) -> Receipt | HttpResponse:
    form = form_of(NewDossier, request)
    receipt = roster.create(viewer_of(user_of(request), campaign_id), retry_key(request), form)
    if form.ready_made and form.way == "random":
        return receipt  # a GM makes several in a row
    view = "dossiers:edit" if form.way == "paper" else "dossiers:sheet"
    return go_to(request, reverse(view, args=[receipt.subject_id]))


@writes
def duplicate(request: HttpRequest, dossier_id: str) -> HttpResponse:
    receipt = roster.duplicate(dossier_viewer(user_of(request), dossier_id), retry_key(request), dossier_id)
    return go_to(request, reverse("dossiers:sheet", args=[receipt.subject_id]), receipt)


@writes
def claim(request: HttpRequest, dossier_id: str) -> HttpResponse:
    receipt = roster.claim(dossier_viewer(user_of(request), dossier_id), retry_key(request), dossier_id)
    return go_to(request, reverse("dossiers:sheet", args=[dossier_id]), receipt)


@writes
def hand_over(request: HttpRequest, dossier_id: str) -> HttpResponse:
    viewer = dossier_viewer(user_of(request), dossier_id)
    receipt = roster.hand_over(viewer, retry_key(request), dossier_id, form_of(HandOver, request).member)
    return go_to(request, reverse("table", args=[viewer.campaign.id]), receipt)


@writes
def retire(request: HttpRequest, dossier_id: str) -> Receipt:
    viewer = dossier_viewer(user_of(request), dossier_id)
    return roster.retire(viewer, retry_key(request), dossier_id, form_of(Retirement, request).retired)


@writes
def delete(request: HttpRequest, dossier_id: str) -> HttpResponse:
    viewer = dossier_viewer(user_of(request), dossier_id)
    receipt = roster.delete(viewer, retry_key(request), dossier_id)
    return go_to(request, reverse("table", args=[viewer.campaign.id]), receipt)


@writes
def move(request: HttpRequest, dossier_id: str) -> HttpResponse:
    user, campaign_id = user_of(request), form_of(Destination, request).campaign
    here = dossier_viewer(user, dossier_id)
    there = table_viewer_of(user, campaign_id) if campaign_id else None
    arrived = there.campaign == here.campaign if there else here.campaign.is_shelf
    receipt = None if arrived else roster.move(here, there, retry_key(request), dossier_id)
    return go_to(request, reverse("dossiers:sheet", args=[dossier_id]), receipt)
