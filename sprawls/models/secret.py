"""What the GM's people, threats, runs and maps have in common: each starts hidden, and one tap reveals it."""

from collections.abc import Set
from typing import ClassVar

from django.db import models

from sixthworld.campaigns.models import CampaignSubject


class Secret(CampaignSubject):
    name = models.TextField(default="")
    notes = models.TextField(default="")  # only ever the GM's
    shown = models.BooleanField(default=False)

    # What revealing it shows. Never a link to another row: whether that shows is up to that row.
    revealed: ClassVar[set[str]]

    class Meta:
        abstract = True

    @property
    def title(self) -> str:
        return self.name or f"An unnamed {self.kind()}"

    @property
    def in_sight(self) -> bool:
        return self.shown and not self.binned

    def public_fields(self) -> Set[str]:
        return {"binned", "shown", *self.revealed} if self.in_sight else set()
