"""What the whole table knows of the sprawls, across all of them. It is the same for the GM."""

from dataclasses import dataclass

from django.db.models import Q, QuerySet

from sixthworld.campaigns.access import Viewer, onlooker
from sixthworld.prepared import prepared
from sixthworld.rules.sprawl.catalogue import Tag
from sprawls.models import District, Headline, Reveal
from sprawls.queries.sight import IN_ORDER, SeenHeadline, SeenPeril, perils_in_play

HEADLINES = 5
ON_SHOW = Q(binned_at=None, sprawl__shown=True, sprawl__is_draft=False, sprawl__binned_at=None)


@dataclass(frozen=True)
class Place:
    id: str
    title: str
    tags: list[Tag]
    sprawl_id: str
    sprawl_title: str


@prepared
def headline_rows(campaign_id: str) -> QuerySet[Headline]:
    return Headline.objects.filter(ON_SHOW, campaign=campaign_id).order_by("-created_at", "id")[:HEADLINES]


@prepared
def district_rows(campaign_id: str) -> QuerySet[District]:
    districts = District.objects.filter(ON_SHOW, campaign=campaign_id, reveal__gte=Reveal.NAME)
    return districts.select_related("sprawl").order_by("sprawl__created_at", *IN_ORDER)


def headlines(viewer: Viewer) -> list[SeenHeadline]:
    """The latest few, newest first."""
    return [SeenHeadline(row.id, row.text, row.created_at) for row in headline_rows(viewer.campaign.id)]


def places(viewer: Viewer) -> list[Place]:
    return [
        Place(row.id, row.title, row.sprawl.land.read(row.tags), row.sprawl_id, row.sprawl.title)
        for row in district_rows(viewer.campaign.id)
    ]


def dooms(viewer: Viewer) -> list[SeenPeril]:
    """The perils whose Doom is on show, the nearest to crisis first."""
    shown = [peril for peril in perils_in_play(onlooker(viewer.campaign)) if peril.doom]
    return sorted(shown, key=lambda peril: -peril.doom.marked if peril.doom else 0)
