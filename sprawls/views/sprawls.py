"""A sprawl's pages, and the GM's buttons for it and its headlines."""

from random import SystemRandom
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from sixthworld.accounts.access import user_of
from sixthworld.campaigns.access import Viewer, table_viewer_of
from sixthworld.campaigns.journal import Receipt
from sixthworld.campaigns.replies import form_of, go_to, page, reads, retry_key, show, writes
from sixthworld.rules.sprawl import creation, hexes
from sixthworld.rules.sprawl.catalogue import catalogue
from sixthworld.rules.sprawl.doom import BOXES
from sprawls import forms
from sprawls.access import gm_at, member_at
from sprawls.actions import doom, reveals, sprawls
from sprawls.models import Headline, Sprawl
from sprawls.queries import sight
from sprawls.queries.chart import chart
from sprawls.queries.doom import pasts
from sprawls.queries.drafts import plan_of
from sprawls.queries.runs import era
from sprawls.queries.sight import City
from sprawls.views.addressing import aimed_at, write_text

RULES = {"BOXES": BOXES, "POINTS": creation.POINTS, "STARTING_DOOM": creation.STARTING_DOOM}


def draw(request: HttpRequest, viewer: Viewer, name: str, city: City, **context: Any) -> HttpResponse:
    context |= {"city": city, "sprawl": city.sprawl, "book": catalogue(), "frame": hexes.frame, **RULES}
    return show(request, viewer, f"sprawls/{name}.html", **context)


@page
def index(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """The first sprawl itself, not a redirect, so that a player who waits here sees it revealed."""
    viewer = table_viewer_of(user_of(request), campaign_id)
    sprawls = sight.sprawls(viewer)
    if not sprawls or (sprawls[0].row and sprawls[0].row.is_draft):
        return show(request, viewer, "sprawls/empty.html", sprawls=sprawls)
    return in_play(request, viewer, sight.city(viewer, sprawls[0].id))


@page
def sprawl(request: HttpRequest, sprawl_id: str) -> HttpResponse:
    viewer = member_at(user_of(request), Sprawl, sprawl_id)
    city = sight.city(viewer, sprawl_id)
    row = city.sprawl.row
    if not (row and row.is_draft):
        return in_play(request, viewer, city)
    plan = plan_of(row)
    steps, wanted = creation.steps(plan), form_of(forms.Position, request).step
    current = next((step for step in steps if step.id == wanted), steps[0])
    return draw(request, viewer, "wizard", city, plan=plan, steps=steps, current=current)


def in_play(request: HttpRequest, viewer: Viewer, city: City) -> HttpResponse:
    now, bars = era(viewer), pasts(viewer, city.perils)
    return draw(
        request,
        viewer,
        "sprawl",
        city,
        sprawls=sight.sprawls(viewer),
        era=now,
        lately={peril_id: past.lately(now.endings) for peril_id, past in bars.items()},
        chart=chart(bars.values(), now.endings),
    )


@page
def edit(request: HttpRequest, sprawl_id: str) -> HttpResponse:
    viewer = gm_at(user_of(request), Sprawl, sprawl_id)
    return draw(request, viewer, "edit", sight.city(viewer, sprawl_id))


@reads
def arrange(request: HttpRequest, sprawl_id: str) -> HttpResponse:
    viewer = gm_at(user_of(request), Sprawl, sprawl_id)
    city, district_id = sight.city(viewer, sprawl_id), form_of(forms.Holding, request).district
    held = next((each for each in city.districts if each.id == district_id), None)
    return draw(request, viewer, "arrange", city, held=held)


def open_page(request: HttpRequest, route: str, receipt: Receipt) -> HttpResponse:
    return go_to(request, reverse(f"sprawls:{route}", args=[receipt.subject_id]), receipt)


@writes
def create(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = table_viewer_of(user_of(request), campaign_id)
    receipt = sprawls.create(viewer, retry_key(request), form_of(forms.NewSprawl, request), SystemRandom())
    return open_page(request, "sprawl", receipt)


@writes
def points(request: HttpRequest, sprawl_id: str) -> Receipt:
    return sprawls.shift_point(*aimed_at(request, Sprawl, sprawl_id), form_of(forms.PointShift, request))


@writes
def land(request: HttpRequest, sprawl_id: str) -> Receipt:
    return sprawls.set_land(*aimed_at(request, Sprawl, sprawl_id), form_of(forms.Landscape, request).wild)


@writes
def finish(request: HttpRequest, sprawl_id: str) -> HttpResponse:
    receipt = sprawls.finish(*aimed_at(request, Sprawl, sprawl_id))
    return go_to(request, reverse("sprawls:sprawl", args=[sprawl_id]), receipt)


@writes
def reveal(request: HttpRequest, sprawl_id: str) -> Receipt:
    return reveals.show_sprawl(*aimed_at(request, Sprawl, sprawl_id), form_of(forms.Showing, request).shown)


@writes
def delete(request: HttpRequest, sprawl_id: str) -> HttpResponse:
    receipt = sprawls.delete(*aimed_at(request, Sprawl, sprawl_id))
    return go_to(request, reverse("sprawls:index", args=[receipt.viewer.campaign.id]), receipt)


@writes
def add_headline(request: HttpRequest, sprawl_id: str) -> Receipt:
    return doom.spread_word(
        *aimed_at(request, Sprawl, sprawl_id), form_of(forms.NewHeadline, request).headline
    )


@writes
def delete_headline(request: HttpRequest, headline_id: str) -> Receipt:
    return doom.delete_headline(*aimed_at(request, Headline, headline_id))


@writes
def text(request: HttpRequest, sprawl_id: str, field: str) -> Receipt:
    return write_text(request, Sprawl, sprawl_id, field)
