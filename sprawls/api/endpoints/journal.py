"""The journal, backward by pages and forward by polling; the tray's rolls; and undo."""

from typing import Annotated, Any

from django.db.models import QuerySet
from django.http import HttpRequest
from ninja import Body, Query
from pydantic import Field

from sixthworld.campaigns import undo as undoing
from sixthworld.campaigns.access import Viewer
from sixthworld.campaigns.history import PAGE_SIZE, entries_for
from sixthworld.campaigns.models import Action, Entry
from sixthworld.dice.actions import throw
from sixthworld.dice.forms import Throw
from sixthworld.dice.tray import compose
from sixthworld.prepared import prepared
from sixthworld.rules.fields import Id, Input
from sixthworld.rules.refusal import Refusal
from sprawls.api.bodies import Strict, retry_key
from sprawls.api.callers import caller_of
from sprawls.api.routing import reads, writes
from sprawls.api.shapes.base import Shape
from sprawls.api.shapes.events import Event, Outcome, events_between, outcome_of

START = "start"  # the cursor before a campaign's first event
MOST_EVENTS = 100


class Stretch(Input):
    before: Annotated[Id, Field(description="A reply's `older` cursor, for the page before it.")] = ""
    after: Annotated[Id, Field(description="A reply's `newer` cursor, for what has happened since.")] = ""
    limit: Annotated[int, Field(ge=1, le=MOST_EVENTS)] = PAGE_SIZE


class Journal(Shape):
    """Events, oldest first. `more` says that the limit cut them short, in the direction asked for."""

    events: list[Event]
    older: str
    newer: str
    more: bool


class TrayRoll(Strict, Throw):
    """`faces` are dice thrown by hand, such as "3 5". An `audience` of "me" is the roller and the GMs."""

    notation: str


@prepared
def numbers_of(campaign_id: str, action_id: str) -> QuerySet[Action, int]:
    return Action.objects.filter(campaign=campaign_id, id=action_id).values_list("sequence", flat=True)


@prepared
def numbers_beyond(
    campaign_id: str, user_id: int, edge: int, *, is_gm: bool, borrowed: bool, forward: bool
) -> QuerySet[Entry, Any]:
    """Of the actions that the viewer sees, nearest first: one more than the largest page."""
    entries = entries_for(campaign_id, user_id, is_gm, borrowed)
    entries = entries.filter(sequence__gt=edge) if forward else entries.filter(sequence__lt=edge)
    numbers = entries.order_by("sequence" if forward else "-sequence").values_list("sequence", flat=True)
    return numbers.distinct()[: MOST_EVENTS + 1]


def edge_of(viewer: Viewer, stretch: Stretch) -> int:
    if stretch.before and stretch.after:
        raise Refusal("Send either before or after.", "before")
    cursor = stretch.before or stretch.after
    if cursor in ("", START):
        return 0 if cursor else viewer.campaign.sequence + 1
    for number in numbers_of(viewer.campaign.id, cursor):
        return number
    raise Refusal("That is not a cursor of this campaign’s journal.", "after" if stretch.after else "before")


@reads("/campaigns/{slug:campaign_id}/journal", Stretch.model_fields)
def journal(request: HttpRequest, campaign_id: str, stretch: Query[Stretch]) -> Journal:
    """With no cursor, the latest events."""
    caller = caller_of(request)
    viewer = caller.reader(campaign_id)
    numbers = numbers_beyond(
        campaign_id,
        viewer.user_id,
        edge_of(viewer, stretch),
        is_gm=viewer.is_gm,
        borrowed=viewer.borrowed,
        forward=bool(stretch.after),
    )
    page, here = numbers[: stretch.limit], stretch.after or stretch.before or START
    events = events_between(caller, viewer, min(page), max(page)) if page else []
    return Journal(
        events=events,
        older=events[0].id if events else here,
        newer=events[-1].id if events else here,
        more=len(numbers) > len(page),
    )


@writes("/campaigns/{slug:campaign_id}/rolls")
def roll(request: HttpRequest, campaign_id: str, form: Body[TrayRoll]) -> Outcome:
    """Roll any dice, as the tray does. A character's own rolls are among their sheet's commands."""
    caller = caller_of(request)
    viewer = caller.actor(campaign_id)
    return outcome_of(caller, throw(viewer, retry_key(request), compose({"notation": form.notation}), form))


@writes("/campaigns/{slug:campaign_id}/journal/{slug:event_id}/undo")
def undo(request: HttpRequest, campaign_id: str, event_id: str) -> Outcome:
    """Take back a whole event. Players undo their own, and GMs any."""
    caller = caller_of(request)
    return outcome_of(caller, undoing.undo(caller.actor(campaign_id), retry_key(request), event_id))
