"""Game sessions as one viewer sees them, and the stretch of the journal that each covers."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Min, Q, QuerySet, Subquery

from sixthworld.campaigns.access import Viewer
from sixthworld.campaigns.history import Page, history
from sprawls.models import GameSession

PAGE_SIZE = 10


@dataclass(frozen=True)
class SeenSession:
    """Only a GM's has the `row` that it was made from."""

    id: str
    title: str
    name: str
    began: datetime
    is_over: bool
    recap: str
    shared_notes: str
    row: GameSession | None


@dataclass(frozen=True)
class Shelf:
    sessions: list[SeenSession]
    more: bool


def see(viewer: Viewer, session: GameSession) -> SeenSession:
    return SeenSession(
        id=session.id,
        title=session.title,
        name=session.name,
        began=session.created_at,
        is_over=session.is_over,
        recap=session.recap,
        shared_notes=session.shared_notes,
        row=session if viewer.is_gm else None,
    )


def newest_first(viewer: Viewer) -> QuerySet[GameSession]:
    return viewer.campaign.gamesessions.filter(binned_at=None).order_by("-number")


def sessions(viewer: Viewer, before: str = "") -> Shelf:
    """A page of them, older than the session `before` if one is given."""
    rows = newest_first(viewer)
    if before:
        cursor = viewer.campaign.gamesessions.filter(id=before)
        rows = rows.filter(number__lt=Subquery(cursor.values("number")))
    found = [see(viewer, row) for row in rows[: PAGE_SIZE + 1]]
    return Shelf(found[:PAGE_SIZE], more=len(found) > PAGE_SIZE)


def neighbours(viewer: Viewer, session: GameSession) -> list[SeenSession]:
    beside = newest_first(viewer).filter(number__in=[session.number - 1, session.number + 1])
    return [see(viewer, row) for row in beside.reverse()]


def stretch(session: GameSession) -> Q:
    """Its entries, with the downtime after it. Those of an undone session fall to the one before it,
    or to the first if there was none before."""
    bounds = GameSession.objects.filter(campaign=session.campaign_id).aggregate(
        earliest=Min("first_sequence"),
        end=Min("first_sequence", filter=Q(binned_at=None, number__gt=session.number)),
    )
    since = Q(sequence__gte=bounds["earliest"] if session.number == 1 else session.first_sequence)
    return since & Q(sequence__lt=bounds["end"]) if bounds["end"] else since


def session_history(viewer: Viewer, session: GameSession, before: str) -> Page:
    """Without the typing in the journal itself, which would soon push all else off the page."""
    return history(viewer, stretch(session) & ~Q(kind=GameSession.kind(), quiet=True), before)
