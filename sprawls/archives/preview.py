"""What a file is shown to hold before anything is created."""

from collections import Counter

from django.utils.text import capfirst

from dossiers.printing.documents import Part, Printout
from dossiers.printing.dossier import character, written
from sixthworld.rules.layouts import Summary
from sprawls.archives.loose import Loose
from sprawls.archives.plain import plain_text
from sprawls.archives.reading import Parcel
from sprawls.archives.tables import OF_A_CAMPAIGN


def summary(parcel: Parcel) -> Summary:
    return parcel.game.summary(Loose(parcel.game).seat(parcel.dossier.id, parcel.dossier.read()))


def as_text(parcel: Parcel) -> str:
    dossier = parcel.dossier
    return plain_text(dossier.title, parcel.game, Loose(parcel.game).seat(dossier.id, dossier.read()))


def contents(parcel: Parcel) -> dict[str, int]:
    """How many it has of each thing, outside the bin."""
    counts = Counter(type(subject) for subject in parcel.subjects if not subject.binned)
    things = {
        capfirst(row.key.replace("_", " ")): counts[row.model] for row in OF_A_CAMPAIGN if row.most != 1
    }
    return {
        name: count for name, count in (things | {"Lines of history": len(parcel.entries)}).items() if count
    }


def printout(parcel: Parcel, paper: str) -> Printout:
    """It has no live page, and so no QR code."""
    dossier, game = parcel.dossier, parcel.game
    table = Loose(game).seat(dossier.id, game.open(dossier.sheet))
    content = character(
        dossier.name, game.paper(table, marks=True), [written("Notes", table.sheet.notes)], marks=True
    )
    portrait = bytes(dossier.portrait.jpeg) if dossier.portrait else b""
    return Printout(dossier.title, paper, [Part("dossier", dossier.title, game.name, "", content, portrait)])
