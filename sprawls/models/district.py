"""A district of a sprawl, or a zone of a wild."""

from collections.abc import Sequence

from django.db import models
from django.db.models import Q

from sixthworld.rules.patches import Document
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sprawl.hexes import SIZE, Spot, free_spot
from sprawls.models.peril import Peril
from sprawls.models.sprawl import Part, Reveal


class District(Part):
    description = models.TextField(default="")
    tags = models.JSONField(default=list)
    peril = models.ForeignKey(Peril, models.SET_NULL, null=True)  # at work here
    column = models.PositiveSmallIntegerField()
    row = models.PositiveSmallIntegerField()

    # Never `peril_id`: whether that shows is up to the peril, which may be hidden later.
    revealed_at = {Reveal.NAME: {"binned", "reveal", "name", "description", "tags", "spot"}}
    journalled = ("reveal", "name", "description", "tags", "spot", "peril_id", "notes")

    class Meta:
        constraints = [
            models.CheckConstraint(condition=Q(reveal__lte=Reveal.NAME.value), name="district_reveal"),
            models.CheckConstraint(condition=Q(column__lt=SIZE, row__lt=SIZE), name="district_on_the_map"),
            models.UniqueConstraint(
                fields=["sprawl", "column", "row"], condition=Q(binned_at=None), name="one_district_a_hex"
            ),
        ]

    @property
    def title(self) -> str:
        return self.name or f"An unnamed {self.sprawl.land.area}"

    @property
    def spot(self) -> Sequence[int]:
        """One value in the journal, and a list because that is how JSON gives it back."""
        return [self.column, self.row]

    @spot.setter
    def spot(self, spot: Sequence[int]) -> None:
        self.column, self.row = spot

    def neighbours(self) -> dict[Spot, "District"]:
        """The sprawl's other districts, by where they are."""
        others = self.sprawl.districts.filter(binned_at=None).exclude(id=self.id)
        return {(other.column, other.row): other for other in others}

    def check_spot(self) -> None:
        if other := self.neighbours().get((self.column, self.row)):
            raise Refusal(f"{other.title} is on that hex. Move it first.")

    def restore(self, state: Document) -> None:
        returning = self.binned
        super().restore(state)
        if returning and (self.column, self.row) in (taken := self.neighbours()):
            self.spot = free_spot(taken)
        if not self.binned:
            self.check_spot()
