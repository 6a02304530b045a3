"""The pages and drawers of a sprawl."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from sixthworld.accounts.access import user_of
from sixthworld.campaigns.access import Viewer, table_viewer_of
from sixthworld.campaigns.replies import form_of, page, reads, show
from sixthworld.rules.sprawl import creation, doom, hexes
from sixthworld.rules.sprawl.catalogue import catalogue
from sprawls.access import gm_at, member_at
from sprawls.forms import Holding, Position
from sprawls.models import District, Peril, Sprawl
from sprawls.queries import sight
from sprawls.queries.chart import chart
from sprawls.queries.doom import pasts
from sprawls.queries.drafts import plan_of
from sprawls.queries.runs import era
from sprawls.queries.sight import City

RULES = {"BOXES": doom.BOXES, "POINTS": creation.POINTS, "STARTING_DOOM": creation.STARTING_DOOM}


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
    steps, wanted = creation.steps(plan), form_of(Position, request).step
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
    city, district_id = sight.city(viewer, sprawl_id), form_of(Holding, request).district
    held = next((each for each in city.districts if each.id == district_id), None)
    return draw(request, viewer, "arrange", city, held=held)


def draw_peril(request: HttpRequest, name: str, peril_id: str) -> HttpResponse:
    viewer = gm_at(user_of(request), Peril, peril_id)
    city, peril = sight.around(viewer, Peril, peril_id, lambda city: city.perils)
    return draw(
        request, viewer, name, city, peril=peril, era=era(viewer), past=pasts(viewer, [peril])[peril.id]
    )


@page
def peril(request: HttpRequest, peril_id: str) -> HttpResponse:
    return draw_peril(request, "peril", peril_id)


@reads
def reason(request: HttpRequest, peril_id: str) -> HttpResponse:
    return draw_peril(request, "reason", peril_id)


@page
def district(request: HttpRequest, district_id: str) -> HttpResponse:
    viewer = gm_at(user_of(request), District, district_id)
    city, district = sight.around(viewer, District, district_id, lambda city: city.districts)
    return draw(request, viewer, "district", city, district=district)
