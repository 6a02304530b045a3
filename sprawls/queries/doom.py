"""The past of each Doom bar, read from the entries of the journal that the viewer may see."""

from dataclasses import dataclass, field
from datetime import datetime

from sixthworld.campaigns.access import Viewer
from sixthworld.campaigns.history import visible_entries
from sixthworld.rules.sprawl.doom import Doom
from sprawls.models import Reveal
from sprawls.queries.sight import SeenPeril


@dataclass(frozen=True)
class Turn:
    """One change of Doom."""

    sequence: int
    at: datetime
    before: int
    after: int
    summary: str
    reason: str


@dataclass
class Past:
    peril: SeenPeril
    now: int
    since: datetime | None  # when the viewer first saw its Doom, if the journal still tells them
    turns: list[Turn] = field(default_factory=list)


def pasts(viewer: Viewer, perils: list[SeenPeril]) -> dict[str, Past]:
    found = {
        peril.id: Past(peril, peril.doom.marked, peril.row.created_at if peril.row else None)
        for peril in perils
        if peril.doom
    }
    # Undoing an undo clears the first action's flag, so that neither undos nor redos need to be read.
    entries = visible_entries(viewer).filter(
        subject_id__in=found, quiet=False, action__undone=False, action__undoes=None
    )
    columns = ("subject_id", "sequence", "action__at", "summary", "aside", "patch")
    for peril_id, sequence, at, summary, aside, patch in entries.order_by("id").values_list(*columns):
        past = found[peril_id]
        for change in patch:
            if change["path"] == ["bar"]:
                before, after = (Doom(*change[side]).marked for side in ("before", "after"))
                past.turns.append(Turn(sequence, at, before, after, summary, aside if viewer.is_gm else ""))
                past.since = past.since or at
            elif change["path"] == ["reveal"] and change["after"] >= Reveal.DOOM:
                past.since = past.since or at
    return found
