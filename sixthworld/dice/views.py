"""The tray, in the drawer and on its page beside the roll log."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from sixthworld.accounts.access import user_of
from sixthworld.campaigns.access import Viewer, viewer_of
from sixthworld.campaigns.journal import Receipt
from sixthworld.campaigns.queries import members
from sixthworld.campaigns.replies import arguments, form_of, page, reads, retry_key, show, writes
from sixthworld.dice import actions, queries, wording
from sixthworld.dice.forecast import forecast
from sixthworld.dice.forms import KINDS, VERDICTS, Filters, Throw
from sixthworld.dice.models import Audience
from sixthworld.dice.tray import NOTATION, compose, opened_on
from sixthworld.rules.refusal import Refusal


def tray_context(viewer: Viewer) -> dict[str, Any]:
    tabs, first_roll = opened_on(viewer.campaign.rules.tray_tab)
    return {
        "tabs": tabs,
        "audiences": dict(Audience.choices),
        "forecast": forecast(first_roll),
        "recent": queries.recent_rolls(viewer),
        "wording": wording,
    }


@page
def rolls(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer, filters = viewer_of(user_of(request), campaign_id), form_of(Filters, request)
    return show(
        request,
        viewer,
        "dice/page.html",
        log=queries.roll_log(viewer, filters),
        filters=filters,
        rollers={member.title: member.title for member in members(viewer.campaign)},
        kinds=KINDS,
        verdicts=VERDICTS,
        **tray_context(viewer),
    )


@reads
def tray(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = viewer_of(user_of(request), campaign_id)
    return show(request, viewer, "dice/tray.html", in_drawer=True, announces=True, **tray_context(viewer))


@reads
def odds(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """Half-typed input is normal here, so a mistake is an ordinary reply, shown in place of the odds."""
    viewer, sent = viewer_of(user_of(request), campaign_id), arguments(request)
    try:
        return show(request, viewer, "dice/odds.html", forecast=forecast(compose(sent)), wording=wording)
    except Refusal as mistake:
        typed = NOTATION.read(sent) if mistake.field == NOTATION.name else None
        return show(request, viewer, "dice/mistake.html", mistake=mistake, typed=typed)


@writes
def roll(request: HttpRequest, campaign_id: str) -> Receipt:
    viewer = viewer_of(user_of(request), campaign_id)
    return actions.throw(viewer, retry_key(request), compose(arguments(request)), form_of(Throw, request))
