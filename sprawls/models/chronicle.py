"""The campaign's time: its calendar, and its game sessions."""

from collections.abc import Set
from datetime import date

from django.db import models

from sixthworld.campaigns.access import Viewer
from sixthworld.campaigns.models import CampaignSubject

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
    recap = models.TextField(default="")
    notes = models.TextField(default="")  # only ever the GM's

    journalled = ("is_over", "name", "shared_notes", "draft", "recap", "notes")

    @property
    def title(self) -> str:
        return f"Session {self.number}"

    def public_fields(self) -> Set[str]:
        return super().public_fields() - {"draft", "notes"}

    def editable_by(self, viewer: Viewer) -> bool:
        """A player's own actions on it can only have been to the shared notes."""
        return True
