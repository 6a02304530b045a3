"""A sprawl on paper, from what a viewer may see of it."""

from collections.abc import Iterator, Mapping

from dossiers.printing.blocks import Data, sections
from dossiers.printing.documents import Part
from sixthworld.rules.blocks import Block, Row, Section, Text, Track
from sixthworld.rules.fields import joined
from sixthworld.rules.sprawl.catalogue import catalogue, find
from sixthworld.rules.sprawl.doom import BOXES
from sixthworld.rules.sprawl.hexes import Spot, depth
from sprawls.models import Reveal
from sprawls.queries.sight import City, SeenDistrict, SeenPeril

GM_ONLY = "GM only"
KNOWN = {Reveal.HIDDEN: "hidden", Reveal.NAME: "players know its name", Reveal.DOOM: "players know its Doom"}
LATEST_HEADLINES = 5


def sprawl_part(city: City, imprint: str, address: str) -> Part:
    sprawl, row = city.sprawl, city.sprawl.row
    edition = GM_ONLY if row else "Players’ handout"
    about = [Section(f"The {sprawl.land.name}", [Text(sprawl.description)])] if sprawl.description else []
    news = [Text(headline.text) for headline in city.headlines[:LATEST_HEADLINES]]
    shown = [
        *sections(about, marks=True),
        *(entries(section) for section in influences(city)),
        *districts(city),
        *sections([Section("Word on the street", news)] if news else [], marks=True),
    ]
    notes = Section("Notes", [Text(row.notes.strip())] if row and row.notes.strip() else [])
    content = {
        "name": sprawl.title,
        "subtitle": f"{sprawl.land.name.title()} · {edition}",
        "sections": shown,
        "notes": sections([notes], marks=True),
    }
    return Part("sheet", f"{sprawl.title} · {edition}", imprint, address, content)


def entries(section: Section) -> Data:
    """Each row with its texts hung under it, and no lines after them that could pass for a secret's place."""
    [drawn] = sections([section], marks=True)
    after_row = False
    for block in drawn["blocks"]:
        is_text = block["kind"] == "Text"
        block |= {"gauge": False, "nested": is_text, "sticks": is_text and after_row}
        after_row = not is_text
    return drawn | {"grows": False}


def said(lines: Mapping[str, str]) -> list[Text]:
    return [Text(text.strip(), lead) for lead, text in lines.items() if text.strip()]


def influences(city: City) -> Iterator[Section]:
    row = city.sprawl.row
    for influence in catalogue().influences:
        perils = [each for each in city.perils if each.influence == influence and not each.retired]
        points = row.points[influence.id] if row else 0
        if perils or points:
            lines = [block for each in perils for block in peril(each)]
            yield Section(influence.name, lines, aside=f"Influence {points}" if row else "")
    if retired := [Row(each.title, each.kind) for each in city.perils if each.retired]:
        yield Section("Retired perils", retired)


def doom_bar(marked: int) -> Track:
    return Track("Doom", marked, BOXES, tone="harm", shape="large")


def peril(seen: SeenPeril) -> list[Block]:
    row, doom = seen.row, seen.doom
    heading = Row(seen.title, joined(seen.kind, doom.status if doom else ""))
    heading.track = doom_bar(doom.marked) if doom else None
    crisis = ": ".join(filter(None, [seen.crisis.name if seen.crisis else "", seen.outcome]))
    if row is None:
        return [heading, *said({"Crisis.": crisis})]
    kind = find(catalogue().kinds, row.category)
    impulse = row.impulse or (kind.impulse if kind else "")
    heading.detail = joined(heading.detail, KNOWN.get(row.sight, ""))
    return [
        heading,
        *said({"Impulse.": impulse, "Crisis.": crisis, "People.": row.people, "Notes.": row.notes}),
    ]


def is_hidden(seen: SeenDistrict) -> bool:
    return seen.row is not None and not seen.row.sight


def district(number: int, seen: SeenDistrict) -> list[Block]:
    tags = joined(*(tag.name.lower() for tag in seen.tags))
    lines = {
        "": seen.description,
        "At work.": seen.peril.title if seen.peril else "",
        "Notes.": seen.row.notes if seen.row else "",
    }
    return [Row(f"{number}. {seen.title}", tags, "hidden" * is_hidden(seen)), *said(lines)]


def districts(city: City) -> Iterator[Data]:
    if not city.districts:
        return
    numbered = list(enumerate(city.districts, 1))
    aside = "Dashed: hidden from the players" * any(map(is_hidden, city.districts))
    lines = [block for number, each in numbered for block in district(number, each)]
    cells = {
        each.spot: {"number": str(number), "name": each.title, "dashed": is_hidden(each)}
        for number, each in numbered
    }
    yield under_map(cells, entries(Section(f"{city.sprawl.land.area}s", lines, aside=aside)))


def under_map(cells: Mapping[Spot, Data], section: Data) -> Data:
    left, top = min(cells)[0], min(map(depth, cells))
    placed = [cell | {"across": spot[0] - left, "down": depth(spot) - top} for spot, cell in cells.items()]
    return section | {"blocks": [{"kind": "Hexes", "gauge": False, "cells": placed}, *section["blocks"]]}
