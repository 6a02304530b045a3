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
from sprawls.models import Stage
from sprawls.queries import maps, runs, sight, threats, ties
from sprawls.queries.between import latest_session
from sprawls.queries.briefing import briefing


@page
def screen(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = gm_of(user_of(request), campaign_id)
    scene = [
        (each, each.rules.summary(threats.table_of(viewer, each, crew={})))
        for each in threats.in_scene(viewer)
    ]
    latest = latest_session(viewer)
    session = latest if latest and not latest.is_over else None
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
        runs=[run for run in runs.seen(viewer) if run.stage == Stage.UNDER_WAY],
        waiting=threats.runs_with_waiting(viewer.campaign.id),
        charts=[chart for chart in maps.seen(viewer) if chart.row and chart.row.in_sight],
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
