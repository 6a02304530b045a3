"""A sprawl, made only from what `queries/sight.py` lets through."""

from dataclasses import asdict
from datetime import datetime

from sixthworld.rules.sprawl import catalogue, doom
from sprawls.api.shapes.base import Shape
from sprawls.models import Reveal
from sprawls.queries import sight


class Term(Shape):
    id: str
    name: str


class Doom(Shape):
    """`changes` are the Doom commands that make sense now."""

    marked: int
    size: int
    stalled: bool
    in_crisis: bool
    in_remission: bool
    runs_left: int
    status: str
    changes: list[doom.Change]


class Secrets(Shape):
    """For GMs only. `table_sees` is "hidden", "name", "doom" or "crisis", each with those before it."""

    table_sees: str
    notes: str


class Peril(Shape):
    """`doom` and `crisis` are null until the GM reveals them."""

    id: str
    name: str
    influence: Term
    kind: str
    retired: bool
    doom: Doom | None
    crisis: Term | None
    outcome: str
    gm: Secrets | None


class District(Shape):
    id: str
    name: str
    description: str
    tags: list[Term]
    peril: str | None
    column: int
    row: int
    gm: Secrets | None


class Headline(Shape):
    id: str
    text: str
    at: datetime


class Sprawl(Shape):
    """`land` is "sprawl" or "wild"."""

    id: str
    name: str
    land: str
    description: str
    gm: Secrets | None


class City(Sprawl):
    """A sprawl with everything in it. Its headlines come newest first."""

    perils: list[Peril]
    districts: list[District]
    headlines: list[Headline]


def term_of(term: catalogue.Term) -> Term:
    return Term(id=term.id, name=term.name)


def secrets_of(level: Reveal, notes: str) -> Secrets:
    return Secrets(table_sees=level.name.lower(), notes=notes)


def doom_of(bar: doom.Doom) -> Doom:
    return Doom(
        **asdict(bar), size=doom.BOXES, in_remission=bar.in_remission, status=bar.status, changes=bar.changes
    )


def peril_of(peril: sight.SeenPeril) -> Peril:
    return Peril(
        id=peril.id,
        name=peril.title,
        influence=term_of(peril.influence),
        kind=peril.kind,
        retired=peril.retired,
        doom=peril.doom and doom_of(peril.doom),
        crisis=peril.crisis and term_of(peril.crisis),
        outcome=peril.outcome,
        gm=peril.row and secrets_of(peril.row.sight, peril.row.notes),
    )


def district_of(district: sight.SeenDistrict) -> District:
    return District(
        id=district.id,
        name=district.title,
        description=district.description,
        tags=[term_of(tag) for tag in district.tags],
        peril=district.peril and district.peril.id,
        column=district.spot[0],
        row=district.spot[1],
        gm=district.row and secrets_of(district.row.sight, district.row.notes),
    )


def sprawl_of(sprawl: sight.SeenSprawl) -> Sprawl:
    row = sprawl.row
    return Sprawl(
        id=sprawl.id,
        name=sprawl.title,
        land=sprawl.land.name,
        description=sprawl.description,
        gm=row and secrets_of(Reveal.NAME if row.in_sight else Reveal.HIDDEN, row.notes),
    )


def city_of(city: sight.City) -> City:
    return City(
        **dict(sprawl_of(city.sprawl)),
        perils=[peril_of(peril) for peril in city.perils],
        districts=[district_of(district) for district in city.districts],
        headlines=[Headline(id=each.id, text=each.text, at=each.at) for each in city.headlines],
    )
