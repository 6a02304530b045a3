"""A Matrix system or an astral quest: a map of linked nodes."""

from collections.abc import Set

from django.db import models

from sprawls.models.run import Run
from sprawls.models.secret import Secret


class Map(Secret):
    style = models.CharField(max_length=20)  # an id in the game's catalogue of maps
    alert = models.PositiveSmallIntegerField(default=0)
    run = models.ForeignKey(Run, models.SET_NULL, null=True, related_name="maps")

    revealed = {"name", "alert"}
    journalled = ("shown", "notes", "run_id", *sorted(revealed))


class Node(Secret):
    """A node of a system, or a domain of a quest."""

    map = models.ForeignKey(Map, models.CASCADE, related_name="nodes")
    category = models.CharField(max_length=40, default="")
    description = models.TextField(default="")
    cleared = models.BooleanField(default=False)  # hacked, or its challenge met
    links = models.JSONField(default=list)  # the ids of linked nodes
    spot = models.JSONField(default=list)  # column and row

    revealed = {"name", "category", "description", "cleared"}
    journalled = ("shown", "notes", "links", "spot", *sorted(revealed))

    @property
    def in_sight(self) -> bool:
        return super().in_sight and self.map.in_sight

    def topics(self, changed: Set[str]) -> list[str]:
        return [Map.kind()]
