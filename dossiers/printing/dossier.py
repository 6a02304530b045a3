"""A dossier on paper, from the same layout as its sheet."""

from django.urls import reverse

from dossiers.models import Dossier
from dossiers.printing.blocks import blocks, sections
from dossiers.printing.documents import Printout
from dossiers.printing.forms import Choices
from dossiers.queries import private_note
from dossiers.tables import table_for
from sixthworld.campaigns.access import Viewer
from sixthworld.rules.blocks import Section, Text


def printout(viewer: Viewer, dossier: Dossier, choices: Choices, paper: str, server: str) -> Printout:
    marks = choices.boxes == "marked"
    table = table_for(viewer, dossier)
    layout = dossier.rules.paper(table, marks=marks)
    # The rolls come last because they grow, and would push a veteran's weapons off the front.
    shown = [*(section for tab in layout.tabs for section in tab.sections), *layout.rolls]
    notes = [written("Notes", table.sheet.notes)]
    if choices.private and (secret := private_note(viewer, dossier).strip()):
        notes.append(written("Private notes", secret, f"For {viewer.name} only"))
    content = {
        "name": dossier.name,
        "subtitle": layout.summary.subtitle,
        "tiles": blocks(layout.tiles, marks=marks),
        "vitals": blocks(layout.summary.vitals, marks=marks),
        "front": sections((section for section in shown if section.front), marks=marks),
        "back": sections((section for section in shown if not section.front), marks=marks),
        "jottings": sections([Section("This session", [])], marks=marks),
        "notes": sections(notes, marks=marks),
    }
    campaign = [] if viewer.campaign.is_shelf else [viewer.campaign.name]
    return Printout(
        source="dossier",
        title=dossier.title,
        imprint=" · ".join([dossier.rules.name, *campaign]),
        address=server + reverse("dossiers:sheet", args=[dossier.id]),
        paper=paper,
        content=content,
        portrait=bytes(dossier.portrait.jpeg) if dossier.portrait else b"",
    )


def written(title: str, text: str, aside: str = "") -> Section:
    return Section(title, [Text(text.strip())] if text.strip() else [], aside=aside)
