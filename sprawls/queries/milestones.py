"""Where a campaign's journal turns: each closing, and each start and end of a game session. For GMs."""

from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet

from sixthworld.campaigns.access import Viewer
from sixthworld.campaigns.models import Entry
from sixthworld.prepared import prepared
from sprawls.models import GameSession

# Each closing leaves a line about the campaign that starts with these words.
WRAPPED_UP = "wrapped up"
THE_SESSION = "the game session"

ANY = Q()
CLOSING = Q(summary__startswith=WRAPPED_UP)
SESSION_END = Q(summary="is over") | Q(summary__startswith=f"{WRAPPED_UP} {THE_SESSION}")


class Milestone(NamedTuple):
    action_id: str
    sequence: int
    at: datetime
    title: str
    summary: str


@prepared
def session_rows(campaign_id: str) -> QuerySet[GameSession]:
    return GameSession.objects.filter(campaign=campaign_id, binned_at=None).order_by("-number")[:1]


def latest_session(viewer: Viewer) -> GameSession | None:
    return next(iter(session_rows(viewer.campaign.id)), None)


def open_session(viewer: Viewer) -> GameSession | None:
    session = latest_session(viewer)
    return session if session and not session.is_over else None


@prepared
def milestone_rows(campaign_id: str, until: int, *, sort: Q) -> QuerySet[Entry, Any]:
    sessions = GameSession.objects.filter(campaign=campaign_id).values("id")
    closing = Q(CLOSING, subject_id=campaign_id)
    session = Q(subject_id__in=sessions, summary__in=("began", "is over"))
    entries = Entry.objects.filter(closing | session, sort, sequence__lte=until, action__undone=False)
    columns = ("action_id", "sequence", "action__at", "title", "summary")
    return entries.order_by("-sequence", "-id").values_list(*columns)[:1]


def latest_milestone(viewer: Viewer, sort: Q = ANY, until: int | None = None) -> Milestone | None:
    """Of those that have not been undone, up to that point in the journal or else to now."""
    viewer.require_gm()
    rows = milestone_rows(viewer.campaign.id, until or viewer.campaign.sequence, sort=sort)
    return Milestone(*rows[0]) if rows else None
