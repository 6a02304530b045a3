"""Writes a character or a campaign as one viewer sees it."""

from bisect import bisect_left
from collections.abc import Mapping
from typing import Any

from django.db.models import QuerySet

from dossiers.models import Dossier
from dossiers.queries import about_dossier
from sixthworld.campaigns.access import Viewer
from sixthworld.campaigns.history import visible_entries
from sixthworld.campaigns.models import Campaign, Entry
from sixthworld.database import snapshot
from sixthworld.rules.patches import Document
from sprawls.archives import sight
from sprawls.archives.crew_rows import CampaignRow, DossierRow, PrivateNoteRow
from sprawls.archives.files import heading
from sprawls.archives.history import exportable, write_history
from sprawls.archives.ids import Refs
from sprawls.archives.row import Row
from sprawls.archives.sprawl_rows import GameSessionRow
from sprawls.archives.tables import OF_A_CAMPAIGN, OF_A_CHARACTER


@snapshot()
def export_campaign(viewer: Viewer) -> Document:
    entries = exportable(visible_entries(viewer))
    rows: dict[type[Row], QuerySet[Any]] = {
        CampaignRow: Campaign.objects.filter(id=viewer.campaign.id),
        **{row: sight.subjects_of(viewer, row, entries) for row in OF_A_CAMPAIGN},
    }
    tables, history = write(viewer, rows, entries, set() if viewer.is_gm else {"aside", "changes"})
    [tables[CampaignRow.key]] = tables[CampaignRow.key]
    sequences = list(history)
    for session in tables.get(GameSessionRow.key, ()):
        session["first_sequence"] = bisect_left(sequences, session["first_sequence"]) + 1
    return heading("campaign", viewer.campaign.game) | tables | {"history": list(history.values())}


@snapshot()
def export_character(viewer: Viewer, dossier: Dossier) -> Document:
    entries = exportable(visible_entries(viewer).filter(about_dossier(dossier)))
    rows = {row: sight.subjects_of(viewer, row, entries) for row in OF_A_CHARACTER}
    rows[DossierRow] = rows[DossierRow].filter(id=dossier.id)
    rows[PrivateNoteRow] = rows[PrivateNoteRow].filter(dossier=dossier)
    tables, history = write(viewer, rows, entries, {"quiet", "changes", *([] if viewer.is_gm else ["aside"])})
    for written in tables.get(DossierRow.key, ()):
        written.pop("created_at", None)  # it joins its next crew as the newest
    return heading("character", dossier.game) | tables | {"history": list(history.values())}


def write(
    viewer: Viewer, rows: Mapping[type[Row], QuerySet[Any]], entries: QuerySet[Entry], withheld: set[str]
) -> tuple[Document, dict[int, Document]]:
    found = {row: sight.seen(viewer, subjects) for row, subjects in rows.items()}
    refs = Refs()
    for row, subjects in found.items():
        for subject in subjects:
            refs.held[subject.id] = refs.name(row.model.kind(), subject.id)
    history = write_history(entries, refs, withheld)  # which also names those that have left
    tables = {
        row.key: [
            row.without_defaults(sight.seen_columns(viewer, row, subject, row.write(subject, refs)))
            for subject in subjects
        ]
        for row, subjects in found.items()
        if subjects
    }
    return tables, history
