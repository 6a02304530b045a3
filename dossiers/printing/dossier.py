"""A dossier on paper, from the same layout as its sheet."""

from dataclasses import replace

from django.urls import reverse

from dossiers.models import Dossier
from dossiers.printing.blocks import Data, blocks, sections
from dossiers.printing.documents import Part, imprint
from dossiers.printing.forms import Choices
from dossiers.queries import private_note
from dossiers.tables import Crew, reading
from sixthworld.campaigns.access import Viewer
from sixthworld.rules.blocks import Section, Text
from sixthworld.rules.layouts import Layout


def dossier_part(
    viewer: Viewer, dossier: Dossier, choices: Choices, server: str, crew: Crew | None = None
) -> Part:
    marks = choices.boxes == "marked"
    table = reading(viewer, dossier, crew=crew)
    notes = [written("Notes", table.sheet.notes)]
    if choices.private and (secret := private_note(viewer, dossier).strip()):
        notes.append(written("Private notes", secret, f"For {viewer.name} only"))
    return Part(
        kind="dossier",
        title=dossier.title,
        imprint=imprint(dossier.rules, viewer.campaign),
        address=server + reverse("dossiers:sheet", args=[dossier.id]),
        content=character(dossier.name, dossier.rules.paper(table, marks=marks), notes, marks=marks),
        portrait=bytes(dossier.portrait.jpeg) if dossier.portrait else b"",
    )


def at_a_glance(name: str, layout: Layout, *, marks: bool) -> Data:
    return {
        "name": name,
        "subtitle": layout.summary.subtitle,
        "tiles": blocks(layout.tiles, marks=marks),
        "vitals": blocks(layout.summary.vitals, marks=marks),
    }


def character(name: str, layout: Layout, notes: list[Section], *, marks: bool) -> Data:
    # The rolls come last because they grow, and would push a veteran's weapons off the front.
    shown = [*(section for tab in layout.tabs for section in tab.sections), *layout.rolls]
    everyday = [replace(section, prints=True) for section in layout.rolls if not section.prints][:1]
    return {
        **at_a_glance(name, layout, marks=marks),
        "notices": blocks(layout.notices if marks else [], marks=marks),
        "everyday": sections(everyday, marks=marks),
        "front": sections((section for section in shown if section.front), marks=marks),
        "back": sections((section for section in shown if not section.front), marks=marks),
        "jottings": sections([Section("This session", [])], marks=marks),
        "notes": sections(notes, marks=marks),
    }


def written(title: str, text: str, aside: str = "") -> Section:
    return Section(title, [Text(text.strip())] if text.strip() else [], aside=aside)
