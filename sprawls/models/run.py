"""A run: a job, from the GM's first notes to its result."""

from datetime import datetime

from django.db import models

from sprawls.models.district import District
from sprawls.models.secret import Secret


class Stage(models.TextChoices):
    PLANNED = "planned", "Planned"
    UNDER_WAY = "under-way", "Under way"
    DONE = "done", "Done"


class Run(Secret):
    employer = models.TextField(default="")
    fee = models.BigIntegerField(default=0)
    description = models.TextField(default="")  # the job as the crew is told it
    district = models.ForeignKey(District, models.SET_NULL, null=True)
    perils = models.JSONField(default=list)  # the ids of those at stake
    stage = models.CharField(max_length=12, choices=Stage, default=Stage.PLANNED)
    result = models.TextField(default="")
    began_at = models.DateTimeField(null=True)
    ended_at = models.DateTimeField(null=True)  # only while it is done

    revealed = {"name", "employer", "fee", "description", "stage", "result"}
    journalled = ("shown", "notes", "district_id", "perils", "span", *sorted(revealed))

    @property
    def span(self) -> list[str]:
        """When it began and ended, as the journal can hold them."""
        return [at.isoformat() if at else "" for at in (self.began_at, self.ended_at)]

    @span.setter
    def span(self, span: list[str]) -> None:
        self.began_at, self.ended_at = (datetime.fromisoformat(at) if at else None for at in span)
