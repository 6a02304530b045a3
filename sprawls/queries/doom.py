"""The past of each Doom bar, read from the entries of the journal that the viewer may see."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from django.db.models import QuerySet

from sixthworld.campaigns.access import Viewer
from sixthworld.campaigns.history import readable
from sixthworld.campaigns.models import Entry
from sixthworld.prepared import prepared
from sixthworld.rules.fields import plural
from sixthworld.rules.sprawl.doom import Doom
from sprawls.models import Peril, Reveal
from sprawls.queries.sight import SeenPeril


@dataclass(frozen=True)
class Turn:
    """One change of Doom."""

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

    @property
    def beaten_at(self) -> datetime | None:
        """When it fell to zero, if it has sat out no run since."""
        last = self.turns[-1] if self.turns else None
        return last.at if last and last.before and not last.after else None

    @property
    def rested_at(self) -> datetime | None:
        """When it fell to zero or last sat out a run, if it is at zero."""
        return self.turns[-1].at if self.turns and not self.turns[-1].after else None

    def idle(self, endings: Sequence[datetime]) -> int:
        """How many of the runs that ended at these times have gone by since it last moved."""
        moved = self.turns[-1].at if self.turns else self.since
        return len(endings) - bisect_right(endings, moved) if moved else 0

    def lately(self, endings: Sequence[datetime]) -> str:
        if not (self.now and endings):
            return ""
        if idle := self.idle(endings):
            return f"untouched for {plural(idle, 'run')}"
        if not self.turns or self.turns[-1].after == self.turns[-1].before:
            return ""
        return (
            f"{'rose' if self.turns[-1].after > self.turns[-1].before else 'fell'} after run {len(endings)}"
        )


@prepared
def peril_entries(campaign_id: str, user_id: int, *, is_gm: bool, borrowed: bool) -> QuerySet[Entry, Any]:
    perils = Peril.objects.filter(campaign=campaign_id, binned_at=None).values("id")
    # Undoing an undo clears the first action's flag, so that neither undos nor redos need to be read.
    entries = readable(user_id, is_gm, borrowed).filter(
        subject_id__in=perils, quiet=False, action__undone=False, action__undoes=None
    )
    return entries.order_by("id").values_list("subject_id", "action__at", "summary", "aside", "patch")


def pasts(viewer: Viewer, perils: list[SeenPeril]) -> dict[str, Past]:
    found = {
        peril.id: Past(peril, peril.doom.marked, peril.row.created_at if peril.row else None)
        for peril in perils
        if peril.doom
    }
    entries = peril_entries(viewer.campaign.id, viewer.user_id, is_gm=viewer.is_gm, borrowed=viewer.borrowed)
    for peril_id, at, summary, aside, patch in (entry for entry in entries if entry[0] in found):
        past = found[peril_id]
        for change in patch:
            if change["path"] == ["bar"]:
                before, after = (Doom(*change[side]).marked for side in ("before", "after"))
                past.turns.append(Turn(at, before, after, summary, aside if viewer.is_gm else ""))
                past.since = past.since or at
            elif change["path"] == ["reveal"] and change["after"] >= Reveal.DOOM:
                past.since = past.since or at
    return found
