"""The one filter on what a viewer sees of a sprawl. Its results hold no more, so a template cannot leak.

Only a GM's results have the `row` that they were made from.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, TypeVar

from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404

from sixthworld.campaigns.access import Viewer
from sixthworld.prepared import prepared
from sixthworld.rules.sprawl.catalogue import EXTRA, Land, Tag, Term, catalogue, choose, find
from sixthworld.rules.sprawl.doom import Doom
from sixthworld.rules.sprawl.hexes import Spot, close_gaps
from sprawls.models import District, Headline, Part, Peril, Reveal, Sprawl

IN_ORDER = ("created_at", "id")


@dataclass(frozen=True)
class SeenPeril:
    id: str
    title: str
    influence: Term
    kind: str
    retired: bool
    doom: Doom | None
    crisis: Term | None
    outcome: str
    row: Peril | None

    @property
    def content(self) -> tuple[object, ...]:
        """All that can differ between two drawings of it."""
        terms = self.influence.id, self.kind, self.crisis and self.crisis.id
        return (
            self.id,
            self.title,
            terms,
            self.retired,
            self.doom,
            self.outcome,
            self.row and int(self.row.sight),
        )


@dataclass(frozen=True)
class SeenDistrict:
    id: str
    title: str
    description: str
    tags: list[Tag]
    peril: SeenPeril | None
    spot: Spot
    row: District | None

    @property
    def content(self) -> tuple[object, ...]:
        """All that can differ between two drawings of it in a finished sprawl."""
        tags = [(tag.name, tag.text) for tag in self.tags]
        peril = self.peril and (self.peril.title, self.peril.influence.id)
        return self.id, self.title, self.description, tags, peril, self.spot, self.row and int(self.row.sight)

    @property
    def caption(self) -> list[Tag]:
        """The two tags that say most in the room that a hex has."""
        core = [tag for tag in self.tags if tag.group != EXTRA]
        return [*(core[1:2] or core), *self.tags[len(core) :]][:2]


@dataclass(frozen=True)
class SeenHeadline:
    id: str
    text: str
    at: datetime


@dataclass(frozen=True)
class SeenSprawl:
    id: str
    title: str
    land: Land
    description: str
    row: Sprawl | None


@dataclass(frozen=True)
class City:
    """A sprawl with everything in it."""

    sprawl: SeenSprawl
    perils: list[SeenPeril]
    districts: list[SeenDistrict]
    headlines: list[SeenHeadline]


Seen = TypeVar("Seen", SeenPeril, SeenDistrict)


@prepared
def campaign_sprawls(campaign_id: str) -> QuerySet[Sprawl]:
    return Sprawl.objects.filter(campaign=campaign_id, binned_at=None).order_by("is_draft", *IN_ORDER)


@prepared
def part_rows(sprawl_id: str, *, model: type[Peril | District]) -> QuerySet[Any]:
    return model.objects.filter(sprawl=sprawl_id, binned_at=None).order_by(*IN_ORDER)


@prepared
def headline_rows(sprawl_id: str) -> QuerySet[Headline, tuple[str, str, datetime]]:
    headlines = Headline.objects.filter(sprawl=sprawl_id, binned_at=None).order_by("-created_at", "id")
    return headlines.values_list("id", "text", "created_at")


def parts_of(sprawl: Sprawl, model: type[Peril | District]) -> list[Any]:
    parts = part_rows(sprawl.id, model=model)
    for part in parts:
        part.sprawl = sprawl
    return parts


def sprawl_rows(viewer: Viewer) -> list[Sprawl]:
    return [sprawl for sprawl in campaign_sprawls(viewer.campaign.id) if viewer.is_gm or sprawl.in_sight]


def sprawls(viewer: Viewer) -> list[SeenSprawl]:
    """Drafts last."""
    return [see_sprawl(viewer, sprawl) for sprawl in sprawl_rows(viewer)]


def city(viewer: Viewer, sprawl_id: str) -> City:
    sprawl = next((each for each in sprawl_rows(viewer) if each.id == sprawl_id), None)
    if sprawl is None:
        raise Http404
    seen = [see_peril(viewer, peril) for peril in parts_of(sprawl, Peril) if level(viewer, peril)]
    return City(
        see_sprawl(viewer, sprawl),
        seen,
        see_districts(viewer, sprawl, seen),
        [SeenHeadline(*headline) for headline in headline_rows(sprawl.id)],
    )


@prepared
def peril_rows(campaign_id: str) -> QuerySet[Peril]:
    perils = Peril.objects.filter(campaign=campaign_id, binned_at=None, retired=False)
    return (
        perils.filter(sprawl__binned_at=None, sprawl__is_draft=False)
        .select_related("sprawl")
        .order_by(*IN_ORDER)
    )


def perils_in_play(viewer: Viewer) -> list[SeenPeril]:
    """Of every sprawl."""
    return [see_peril(viewer, peril) for peril in peril_rows(viewer.campaign.id) if level(viewer, peril)]


def around(
    viewer: Viewer, model: type[Part], part_id: str, among: Callable[[City], list[Seen]]
) -> tuple[City, Seen]:
    """A peril or a district, and the city that it is in."""
    whole = city(viewer, get_object_or_404(model, id=part_id).sprawl_id)
    for part in among(whole):
        if part.id == part_id:
            return whole, part
    raise Http404


def level(viewer: Viewer, part: Part) -> Reveal:
    return Reveal.CRISIS if viewer.is_gm else part.sight


def see_sprawl(viewer: Viewer, sprawl: Sprawl) -> SeenSprawl:
    return SeenSprawl(
        sprawl.id, sprawl.title, sprawl.land, sprawl.description, sprawl if viewer.is_gm else None
    )


def see_peril(viewer: Viewer, peril: Peril) -> SeenPeril:
    book, shown = catalogue(), level(viewer, peril)
    kind = find(book.kinds, peril.category)
    return SeenPeril(
        id=peril.id,
        title=peril.title,
        influence=choose(book.influences, peril.influence),
        kind=kind.name if kind else "",
        retired=peril.retired,
        doom=peril.doom if shown >= Reveal.DOOM else None,
        crisis=find(book.crises, peril.crisis) if shown >= Reveal.CRISIS else None,
        outcome=peril.outcome if shown >= Reveal.CRISIS else "",
        row=peril if viewer.is_gm else None,
    )


def see_districts(viewer: Viewer, sprawl: Sprawl, perils: list[SeenPeril]) -> list[SeenDistrict]:
    districts = [district for district in parts_of(sprawl, District) if level(viewer, district)]
    spots = {district.id: (district.column, district.row) for district in districts}
    if not viewer.is_gm:
        # Even with nothing hidden: a map that kept its gaps only then would tell the players so.
        spots = close_gaps(spots)
    at_work = {peril.id: peril for peril in perils if not peril.retired}
    return [
        SeenDistrict(
            id=district.id,
            title=district.title,
            description=district.description,
            tags=sprawl.land.read(district.tags),
            peril=at_work.get(district.peril_id or ""),
            spot=spots[district.id],
            row=district if viewer.is_gm else None,
        )
        for district in districts
    ]
