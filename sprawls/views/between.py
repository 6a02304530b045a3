"""Between sessions: its page, the form that redraws itself with a preview, and applying it."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST

from sixthworld.accounts.access import user_of
from sixthworld.campaigns.access import Viewer
from sixthworld.campaigns.journal import rehearse
from sixthworld.campaigns.replies import arguments, form_of, go_to, page, refusing, retry_key, show, writes
from sixthworld.rules.fields import validate
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sprawl.doom import BOXES
from sprawls.access import gm_of
from sprawls.actions import between
from sprawls.actions.runs_forms import Closing, Picks, gather
from sprawls.forms import Choice
from sprawls.queries import between as queries


@page
def between_sessions(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = gm_of(user_of(request), campaign_id)
    if "HX-Request" in request.headers:
        # A live refresh leaves the form alone, and the form then redraws itself from what it holds.
        return show(request, viewer, "runs/between.html")
    run = form_of(Choice, request).choice or queries.run_under_way(viewer)
    session, milestone = queries.latest_session(viewer), queries.milestones(viewer).first()
    defaults = {
        "after": milestone.action_id if milestone else "",
        "session": not (session and session.is_over),
        "first": run,
        "run": run,
    }
    return show(request, viewer, "runs/between.html", **form_context(viewer, defaults))


@require_POST
@refusing
def preview(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = gm_of(user_of(request), campaign_id)
    return show(request, viewer, "runs/closing.html", **form_context(viewer, gather(arguments(request))))


def form_context(viewer: Viewer, sent: dict[str, Any]) -> dict[str, Any]:
    # Read first, so that a change during the rehearsal makes the preview count as out of date.
    seen = queries.latest_change(viewer)
    picks = validate(Picks, sent)
    agenda = queries.agenda(viewer, picks.run)
    rewards, lines, refusal = {}, [], None
    try:
        form = validate(Closing, sent)
        rewards = between.rewards(agenda, form)
        lines = rehearse(viewer, lambda act: between.rehearsal(act, form))
    except Refusal as refused:
        refusal = refused
    return {
        "seen": seen,
        "picks": picks,
        "agenda": agenda,
        "runs": queries.open_runs(viewer, picks.run),
        "session": queries.latest_session(viewer),
        "milestone": queries.milestones(viewer).first(),
        "rewards": rewards,
        "lines": lines,
        "refusal": refusal,
        "BOXES": BOXES,
        "UNLISTED": queries.UNLISTED,
    }


@writes
def apply(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = gm_of(user_of(request), campaign_id)
    receipt = between.apply(viewer, retry_key(request), validate(Closing, gather(arguments(request))))
    return go_to(request, reverse("runs:index", args=[campaign_id]), receipt)
