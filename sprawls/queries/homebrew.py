"""A campaign's homebrew, as its page lists it and as a pack holds it."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from django.http import Http404

from dossiers.homebrew import homebrew_of, homebrew_rows
from dossiers.models import Homebrew
from dossiers.tables import seat
from sixthworld.campaigns.access import Viewer
from sixthworld.rules.blocks import Row
from sixthworld.rules.fields import fold
from sixthworld.rules.homebrew import Brew, Shelf, Workshop
from sixthworld.rules.packs import VERSION
from sixthworld.rules.patches import Document
from sixthworld.rules.table import Table
from sprawls.models import Threat
from sprawls.queries.threats import kept


class Listed(NamedTuple):
    homebrew: Homebrew
    shelf: Shelf
    row: Row


def workshop_of(viewer: Viewer) -> Workshop:
    if viewer.campaign.rules.workshop is None:
        raise Http404
    return viewer.campaign.rules.workshop


def bench(viewer: Viewer, row_id: str, brew: Brew) -> Table[Brew]:
    return seat(viewer, row_id, brew, crew={})


def listed(viewer: Viewer) -> Iterator[Listed]:
    """Shelf by shelf. Every member may read these."""
    workshop, book = viewer.campaign.rules.workshop, homebrew_of(viewer.campaign)
    if workshop is None or book is None:
        return
    own = sorted(
        ((each, each.open()) for each in homebrew_rows(viewer.campaign)), key=lambda pair: fold(pair[1].name)
    )
    for kind, shelf in workshop.shelves.items():
        here = [(each, brew) for each, brew in own if brew.kind == kind]
        rows = workshop.rows(book, kind) if here else {}
        yield from (Listed(each, shelf, rows.get(brew.ref) or Row(brew.name)) for each, brew in here)


def own_threats(viewer: Viewer) -> list[Threat]:
    return kept(viewer, run=None, node=None)


def threat_entry(threat: Threat) -> Document:
    return threat.rules.as_entry(threat.open()) | ({"gm_notes": threat.notes} if threat.notes else {})


def pack_of(viewer: Viewer, *, threats: bool) -> Document:
    game, rows = viewer.campaign.rules, homebrew_rows(viewer.campaign)
    pack: dict[str, Any] = {"game": game.id, "version": VERSION}
    if game.workshop:
        brews = [row.open() for row in rows]
        entries = list(zip(brews, game.workshop.pack(brews), strict=True))
        for kind, shelf in game.workshop.shelves.items():
            pack[shelf.part] = [entry for brew, entry in entries if brew.kind == kind]
    pack["threats"] = [
        {"id": "-".join([*re.findall(r"\w+", fold(threat.name)), str(number)])} | threat_entry(threat)
        for number, threat in enumerate(own_threats(viewer) if threats else (), 1)
    ]
    return {part: value for part, value in pack.items() if value}
