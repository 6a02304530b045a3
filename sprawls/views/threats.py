"""The bestiary, a threat's own page and drawers, and its attack."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from dossiers.queries import living_crew
from sixthworld.accounts.access import user_of
from sixthworld.campaigns.access import Viewer, subject_in
from sixthworld.campaigns.journal import Receipt
from sixthworld.campaigns.replies import arguments, form_of, go_to, page, reads, retry_key, show, writes
from sixthworld.rules.blocks import Row
from sprawls.access import gm_at, gm_of
from sprawls.actions import threats
from sprawls.actions.threats import Assault, NewThreats, Place
from sprawls.models import Threat
from sprawls.queries import threats as queries
from sprawls.views.addressing import aimed_at


def shelves(viewer: Viewer) -> dict[str, dict[str, Row]]:
    """By heading, every threat that could be copied, under the query that names it."""
    foes = viewer.campaign.rules.foes
    own = queries.kept(viewer, run=None, node=None)
    found = {"Your own": {f"like={threat.id}": foes.describe(threat.open()) for threat in own}}
    for ref, foe in foes.bestiary().items():
        row = foes.describe(foe)
        found.setdefault(row.badge.lead if row.badge else "", {})[f"ref={ref}"] = row
    return {heading: rows for heading, rows in found.items() if rows}


@page
def index(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = gm_of(user_of(request), campaign_id)
    return show(request, viewer, "threats/index.html", shelves=shelves(viewer))


@reads
def picker(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = gm_of(user_of(request), campaign_id)
    return show(
        request, viewer, "threats/picker.html", shelves=shelves(viewer), place=form_of(Place, request)
    )


@writes
def add(request: HttpRequest, campaign_id: str) -> Receipt | HttpResponse:
    form = form_of(NewThreats, request)
    receipt = threats.add(gm_of(user_of(request), campaign_id), retry_key(request), form)
    if form.scene or form.run or form.node:
        return receipt
    return go_to(request, reverse("threats:threat", args=[receipt.subject_id]))


@writes
def send_in(request: HttpRequest, campaign_id: str) -> Receipt:
    return threats.send_in(gm_of(user_of(request), campaign_id), retry_key(request), form_of(Place, request))


@writes
def reveal(request: HttpRequest, campaign_id: str, threat_id: str = "") -> Receipt:
    return threats.reveal(gm_of(user_of(request), campaign_id), retry_key(request), threat_id)


def opened(request: HttpRequest, threat_id: str) -> tuple[Viewer, Threat]:
    viewer = gm_at(user_of(request), Threat, threat_id)
    return viewer, subject_in(viewer, Threat, threat_id)


@page
def threat(request: HttpRequest, threat_id: str) -> HttpResponse:
    viewer, found = opened(request, threat_id)
    sections = found.rules.edit(queries.table_of(viewer, found))
    return show(request, viewer, "threats/threat.html", threat=found, sections=sections)


@reads
def drawer(request: HttpRequest, threat_id: str, name: str) -> HttpResponse:
    viewer, found = opened(request, threat_id)
    panel = found.rules.draw(queries.table_of(viewer, found), name, arguments(request))
    return show(request, viewer, "parts/drawer.html", panel=panel, sheet=found, app="threats")


@writes
def command(request: HttpRequest, threat_id: str, name: str) -> Receipt:
    return threats.run_command(*aimed_at(request, Threat, threat_id), name, arguments(request))


@reads
def assault(request: HttpRequest, threat_id: str) -> HttpResponse:
    """In a mob, the most dangerous attack of any that join in is the one offered first."""
    viewer, leader = opened(request, threat_id)
    form = form_of(Assault, request)
    others = queries.could_join(viewer, leader)
    attackers = [leader, *(each for each in others if each.id in form.mob)]
    attacks = [(each, attack) for each in attackers for attack in each.rules.attacks(each.open())]
    different = {(attack.name, attack.figures): (each, attack) for each, attack in reversed(attacks)}
    return show(
        request,
        viewer,
        "threats/assault.html",
        leader=leader,
        others=others,
        attackers=attackers,
        caught=form.caught,
        attacks=sorted(different.values(), key=lambda pair: -pair[1].danger),
        crew=living_crew(viewer),
    )


@writes
def attack(request: HttpRequest, campaign_id: str) -> Receipt:
    return threats.attack(gm_of(user_of(request), campaign_id), retry_key(request), form_of(Assault, request))
