"""The television's links, and what only it shows."""

from django.db.models import QuerySet
from django.http import Http404

from dossiers.queries import Seat, crew
from dossiers.tables import summary_of
from sixthworld.campaigns.access import Viewer, onlooker
from sixthworld.campaigns.models import Subject
from sixthworld.dice.forms import Filters
from sixthworld.dice.queries import roll_log
from sixthworld.prepared import prepared
from sprawls.models import Television

ROLLS = 6


@prepared
def working(token: str) -> QuerySet[Television]:
    found = Television.objects.filter(token=token, binned_at=None, campaign__binned_at=None)
    return found.select_related("campaign")


def watcher(token: str) -> Viewer:
    for television in working(token):
        return onlooker(television.campaign)
    raise Http404


def links(viewer: Viewer) -> list[Television]:
    viewer.require_gm()
    return list(viewer.campaign.televisions.filter(binned_at=None).order_by("created_at"))


def playing(viewer: Viewer) -> list[Seat]:
    return [Seat(each, summary_of(viewer, each)) for each in crew(viewer)]


def latest_rolls(viewer: Viewer) -> list[Subject]:
    events = roll_log(viewer, Filters()).events
    return [card.subject for event in events if not event.undone for card in event.cards[::-1]][:ROLLS]
