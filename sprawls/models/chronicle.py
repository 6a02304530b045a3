"""The campaign's time: its calendar, and its game sessions."""

from collections.abc import Set
from datetime import date

from django.db import models

from sixthworld.campaigns.access import Viewer
from sixthworld.campaigns.models import CampaignSubject
from sixthworld.rules.patches import Document
from sixthworld.rules.refusal import Refusal

FIRST_DAY = date(2053, 3, 1)


class Calendar(CampaignSubject):
    """A campaign has at most one, made when it is first needed."""

    today = models.DateField(default=FIRST_DAY)

    journalled = ("day",)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign"], name="one_calendar")]

    @property
    def title(self) -> str:
        return "The calendar"

    @property
    def day(self) -> str:
        return self.today.isoformat()

    @day.setter
    def day(self, day: str) -> None:
        self.today = date.fromisoformat(day)


class GameSession(CampaignSubject):
    """It covers the journal from `first_sequence` until the next one begins."""

    number = models.PositiveIntegerField()
    first_sequence = models.BigIntegerField()
    is_over = models.BooleanField(default=False)
    name = models.TextField(default="")
    shared_notes = models.TextField(default="")  # Markdown, which any member may edit
    draft = models.TextField(default="")  # of the recap: the GM's until it is published
    suggested = models.TextField(default="")  # what the log last gave for a draft, to tell the GM's edits by
    recap = models.TextField(default="")
    notes = models.TextField(default="")  # only ever the GM's

    journalled = ("is_over", "name", "shared_notes", "draft", "suggested", "recap", "notes")

    @property
    def title(self) -> str:
        return f"Session {self.number}"

    def public_fields(self) -> Set[str]:
        return super().public_fields() - {"draft", "suggested", "notes"}

    def undoable_by(self, viewer: Viewer, changed: Set[str]) -> bool:
        return viewer.is_gm or changed == {"shared_notes"}

    def restore(self, state: Document) -> None:
        if state["binned"] != self.binned or (self.is_over and not state["is_over"]):
            self.require_latest()
        if state["binned"] and any((self.shared_notes, self.draft, self.recap, self.notes)):
            raise Refusal(f"{self.title} has notes or a recap, which would go with it. Clear those first.")
        super().restore(state)

    def require_latest(self) -> None:
        """Sessions come and go only at the end, so that their numbers and their stretches have no hole."""
        others = GameSession.objects.filter(campaign=self.campaign_id, binned_at=None).exclude(id=self.id)
        latest = others.order_by("-number").first()
        if latest and (latest.number >= self.number or latest.first_sequence > self.first_sequence):
            raise Refusal(f"{latest.title} has begun since. Undo that first.")
        if (latest.number if latest else 0) < self.number - 1:
            raise Refusal(f"Session {self.number - 1} has been undone since. Bring that back first.")
