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
from sprawls.queries.milestones import latest_milestone, latest_session


@page
def between_sessions(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = gm_of(user_of(request), campaign_id)
    if "HX-Request" in request.headers:
        # A live refresh leaves the form alone, and the form then redraws itself from what it holds.
        return show(request, viewer, "runs/between.html")
    run = form_of(Choice, request).choice or queries.run_under_way(viewer)
    milestone = latest_milestone(viewer)
    picks = validate(Picks, {"after": milestone.action_id if milestone else "", "first": run, "run": run})
    return show(request, viewer, "runs/between.html", rehearsed=False, **form_context(viewer, picks))


@require_POST
@refusing
def preview(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """The form again, with what applying it would do. The page asks for this as soon as it shows."""
    viewer, sent = gm_of(user_of(request), campaign_id), gather(arguments(request))
    context = form_context(viewer, validate(Picks, sent))
    try:
        form = validate(Closing, sent)
        context["rewards"] = between.rewards(context["agenda"], form)
        context["lines"] = rehearse(viewer, lambda act: between.rehearsal(act, form))
    except Refusal as refusal:
        context["refusal"] = refusal
    return show(request, viewer, "runs/closing.html", rehearsed=True, **context)


def form_context(viewer: Viewer, picks: Picks) -> dict[str, Any]:
    return {
        # Read first, so that a change from here on makes the preview count as out of date.
        "seen": queries.latest_change(viewer),
        "picks": picks,
        "agenda": queries.agenda(viewer, picks.run),
        "session": latest_session(viewer),
        "milestone": latest_milestone(viewer),
        "rewards": {},
        "lines": [],
        "refusal": None,
        "BOXES": BOXES,
        "UNLISTED": queries.UNLISTED,
    }


@writes
def apply(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = gm_of(user_of(request), campaign_id)
    receipt = between.apply(viewer, retry_key(request), validate(Closing, gather(arguments(request))))
    return go_to(request, reverse("runs:index", args=[campaign_id]), receipt)
