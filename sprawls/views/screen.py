"""The GM screen, and the drawers at its edge."""

from django.http import HttpRequest, HttpResponse

from dossiers.queries import seats
from dossiers.tables import scene_for
from sixthworld.accounts.access import user_of
from sixthworld.campaigns.history import table_log
from sixthworld.campaigns.journal import Receipt
from sixthworld.campaigns.replies import form_of, page, reads, retry_key, show, writes
from sixthworld.rules.sprawl.doom import BOXES
from sprawls.access import gm_of
from sprawls.actions import screen as actions
from sprawls.queries import maps, runs, sight, threats, ties
from sprawls.queries.briefing import briefing
from sprawls.queries.milestones import open_session


@page
def screen(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = gm_of(user_of(request), campaign_id)
    scene = [
        (each, each.rules.summary(threats.table_of(viewer, each, crew={})))
        for each in threats.in_scene(viewer)
    ]
    session = open_session(viewer)
    return show(
        request,
        viewer,
        "screen/page.html",
        seats=[seat for seat in seats(viewer) if seat.dossier.is_played],
        scene=scene,
        shared_scene=scene_for(viewer),
        perils=sight.perils_in_play(viewer),
        boxes=BOXES,
        session=session,
        brief=None if session else briefing(viewer),
        runs=runs.at_hand(viewer),
        waiting=threats.runs_with_waiting(viewer.campaign.id),
        charts=maps.in_play(viewer),
        log=table_log(viewer),
    )


@writes
def clock(request: HttpRequest, campaign_id: str) -> Receipt:
    viewer = gm_of(user_of(request), campaign_id)
    return actions.advance(viewer, retry_key(request), form_of(actions.Tick, request))


@reads
def guidance(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = gm_of(user_of(request), campaign_id)
    return show(request, viewer, "screen/guidance.html", sections=viewer.campaign.rules.guidance())


@reads
def debts(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = gm_of(user_of(request), campaign_id)
    return show(request, viewer, "screen/debts.html", web=ties.web(viewer))
