"""The people of a campaign. Players get only what revealing one shows."""

from dataclasses import dataclass
from typing import TypeVar

from django.db.models import QuerySet

from sixthworld.campaigns.access import Viewer
from sixthworld.prepared import prepared
from sprawls.models import District, Peril, Person

P = TypeVar("P", Peril, District)


@dataclass(frozen=True)
class SeenPerson:
    id: str
    title: str
    role: str
    description: str


@prepared
def revealed_rows(campaign_id: str) -> QuerySet[Person]:
    people = Person.objects.filter(campaign=campaign_id, shown=True, binned_at=None)
    return people.order_by("-created_at", "id")


def revealed(viewer: Viewer) -> list[SeenPerson]:
    """The same for everybody, the GM included. Newest first."""
    return [
        SeenPerson(person.id, person.title, person.role, person.description)
        for person in revealed_rows(viewer.campaign.id)
    ]


def everybody(viewer: Viewer) -> list[Person]:
    viewer.require_gm()
    return viewer.campaign.persons.listed()


def choices(viewer: Viewer, model: type[P]) -> list[P]:
    """The perils or the districts that a person could be tied to."""
    viewer.require_gm()
    parts = model.objects.filter(campaign=viewer.campaign, binned_at=None, sprawl__binned_at=None)
    return list(parts.select_related("sprawl").order_by("sprawl__created_at", "created_at", "id"))
