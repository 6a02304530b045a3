"""A peril and its Doom bar."""

from dataclasses import astuple
from typing import Any

from django.db import models
from django.db.models import Q

from sixthworld.rules.sprawl.doom import BOXES, REMISSION_RUNS, START, Doom
from sprawls.models.sprawl import Part, Reveal


class Peril(Part):
    influence = models.CharField(max_length=20)
    category = models.CharField(max_length=40, default="")  # its kind, a word that the journal has taken
    impulse = models.TextField(default="")  # blank: its kind's
    people = models.TextField(default="")
    crisis = models.CharField(max_length=40, default="")
    outcome = models.TextField(default="")  # the form that the crisis takes
    retired = models.BooleanField(default=False)

    marked = models.PositiveSmallIntegerField(default=START)
    stalled = models.BooleanField(default=False)
    in_crisis = models.BooleanField(default=False)
    runs_left = models.PositiveSmallIntegerField(default=0)

    revealed_at = {
        Reveal.NAME: {"binned", "reveal", "name", "influence", "category", "retired"},
        Reveal.DOOM: {"bar"},
        Reveal.CRISIS: {"crisis", "outcome"},
    }
    journalled = (
        *("reveal", "name", "influence", "category", "retired", "bar", "crisis", "outcome"),
        *("impulse", "people", "notes"),
    )

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(influence__in=["man", "magic", "machine"]), name="peril_influence"
            ),
            models.CheckConstraint(condition=Q(reveal__lte=Reveal.CRISIS.value), name="peril_reveal"),
            models.CheckConstraint(
                condition=Q(marked__range=(1, BOXES), in_crisis=False, runs_left=0)
                | Q(marked=BOXES, in_crisis=True, stalled=False, runs_left=0)
                | Q(marked=0, in_crisis=False, stalled=False, runs_left__lte=REMISSION_RUNS),
                name="peril_active_or_in_crisis_or_in_remission",
            ),
        ]

    @property
    def title(self) -> str:
        return self.name or "An unnamed peril"

    @property
    def doom(self) -> Doom:
        return Doom(self.marked, self.stalled, self.in_crisis, self.runs_left)

    @doom.setter
    def doom(self, doom: Doom) -> None:
        self.marked, self.stalled, self.in_crisis, self.runs_left = astuple(doom)

    @property
    def bar(self) -> list[Any]:
        """Doom as one value in the journal, so that an undo cannot restore half of it."""
        return list(astuple(self.doom))

    @bar.setter
    def bar(self, bar: list[Any]) -> None:
        self.doom = Doom(*bar)
