"""The pieces of text that a search looks in, and those of a sheet."""

from collections.abc import Iterator
from typing import NamedTuple

from dossiers.models import Dossier
from sixthworld.latest import MANY, Latest
from sixthworld.rules.blocks import Row, Section, Text
from sixthworld.rules.fields import joined
from sixthworld.rules.layouts import Layout
from sprawls.markdown import unmarked
from sprawls.models import Threat

IN_MARKDOWN = ("recap", "shared_notes", "draft")


class Passage(NamedTuple):
    attribute: str  # of the subject: the passage is as public as that is
    label: str
    text: str
    anchor: str = ""

    @property
    def as_read(self) -> str:
        return unmarked(self.text) if self.attribute in IN_MARKDOWN else self.text


SECTIONS: Latest[list[Passage]] = Latest(MANY)
FOES: Latest[Passage] = Latest(MANY)


def sheet_passages(dossier: Dossier, layout: Layout) -> list[Passage]:
    """Read from the sheet as its game lays it out, so that every game's gear and contacts are found."""
    passages = [
        Passage("sheet", "Who", layout.summary.subtitle),
        Passage("sheet", "Notes", dossier.read().notes, "#notes"),
    ]
    for tab in layout.tabs:
        # What is not worth printing is buttons and advice, the same on every sheet.
        for section in (section for section in tab.sections if section.prints):
            passages += section_passages(section, f"#{tab.id}")
    return passages


def section_passages(section: Section, anchor: str) -> list[Passage]:
    def read() -> list[Passage]:
        return [Passage("sheet", section.title, text, anchor) for text in said_in(section)]

    return SECTIONS.get((section.fingerprint, anchor), None, read)


def said_in(section: Section) -> Iterator[str]:
    for block in section.blocks:
        if isinstance(block, Row):
            yield joined(block.name, block.text, block.detail, block.rule)
        elif isinstance(block, Text) and not block.muted:
            yield block.text


def threat_passage(threat: Threat) -> Passage:
    def read() -> Passage:
        return Passage("sheet", "Sheet", threat.rules.describe(threat.open()).detail)

    return FOES.get(threat.id, threat.sheet, read)
