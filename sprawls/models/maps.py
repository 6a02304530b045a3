"""A Matrix system or an astral quest: a map of linked nodes."""

from collections.abc import Set

from django.db import models

from sixthworld.rules.patches import Document
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sprawl.catalogue import choose
from sixthworld.rules.sprawl.hexes import Spot
from sixthworld.rules.sprawl.maps import NodeKind, Style, styles
from sprawls.models.run import Run
from sprawls.models.secret import Secret


class Map(Secret):
    style = models.CharField(max_length=20)  # an id in the catalogue of maps
    alert = models.PositiveSmallIntegerField(default=0)
    run = models.ForeignKey(Run, models.SET_NULL, null=True, related_name="maps")

    revealed = {"name", "alert"}
    journalled = ("shown", "notes", "run_id", *sorted(revealed))

    @property
    def rules(self) -> Style:
        return choose(styles(), self.style)

    @property
    def title(self) -> str:
        return self.name or self.rules.name

    @property
    def standing(self) -> "models.QuerySet[Node]":
        """Its nodes that are not in the bin, oldest first."""
        return self.nodes.filter(binned_at=None).order_by("created_at", "id")


class Node(Secret):
    """A node of a system, or a domain of a quest."""

    map = models.ForeignKey(Map, models.CASCADE, related_name="nodes")
    category = models.CharField(max_length=40, default="")
    description = models.TextField(default="")
    cleared = models.BooleanField(default=False)  # hacked, or its challenge met
    links = models.JSONField(default=list)  # ids of older nodes: a link is kept once, at its newer end
    spot = models.JSONField(default=list)  # column and row
    armor = models.ForeignKey("Threat", models.SET_NULL, null=True, related_name="+")  # its wounds

    revealed = {"name", "category", "description", "cleared"}
    journalled = ("shown", "notes", "links", "spot", "armor_id", *sorted(revealed))

    # Whether the change in hand made or broke a link to a revealed node. Only that may wake the players.
    relinked_in_sight = False

    @property
    def sort(self) -> NodeKind:
        return choose(self.map.rules.kinds, self.category)

    @property
    def title(self) -> str:
        return self.name or self.sort.name

    @property
    def place(self) -> Spot:
        column, row = self.spot
        return column, row

    @property
    def in_sight(self) -> bool:
        return super().in_sight and self.map.in_sight

    def public_fields(self) -> Set[str]:
        fields = super().public_fields()
        return {*fields, "links"} if fields and self.relinked_in_sight else fields

    def topics(self, changed: Set[str]) -> list[str]:
        return [Map.kind()]

    def is_linked_to(self, other: "Node") -> bool:
        return other.id in self.links or self.id in other.links

    def relink(self, links: list[str]) -> None:
        others = self.map.standing.filter(id__in=set(links) ^ set(self.links))
        self.links, self.relinked_in_sight = links, others.filter(shown=True).exists()

    def check_spot(self) -> None:
        for other in self.map.standing.exclude(id=self.id):
            if other.spot == self.spot:
                raise Refusal(f"{other.title} is in that place. Move it first.")

    def restore(self, state: Document) -> None:
        self.relink(state["links"])
        super().restore(state)
        if not self.binned:
            self.check_spot()
