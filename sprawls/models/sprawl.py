"""A sprawl or a wild, its headlines, and what its perils and districts have in common."""

from collections.abc import Set
from enum import IntEnum
from typing import ClassVar

from django.db import models
from django.db.models import Q

from sixthworld.campaigns.models import CampaignSubject
from sixthworld.rules.patches import Document
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sprawl.catalogue import SPRAWL, WILD, Land
from sixthworld.rules.sprawl.creation import POINTS

TOPIC = "sprawl"


class Reveal(IntEnum):
    """How much the players are shown. Each level includes those before it; a district stops at NAME."""

    HIDDEN = 0
    NAME = 1
    DOOM = 2
    CRISIS = 3


class Sprawl(CampaignSubject):
    name = models.TextField(default="")
    description = models.TextField(default="")
    notes = models.TextField(default="")
    is_wild = models.BooleanField(default=False)
    is_draft = models.BooleanField(default=True)
    shown = models.BooleanField(default=False)
    man = models.PositiveSmallIntegerField(default=0)
    magic = models.PositiveSmallIntegerField(default=0)
    machine = models.PositiveSmallIntegerField(default=0)

    journalled = ("name", "description", "notes", "is_wild", "is_draft", "shown", "man", "magic", "machine")

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(man__lte=POINTS, magic__lte=POINTS, machine__lte=POINTS), name="sprawl_points"
            )
        ]

    @property
    def land(self) -> Land:
        return WILD if self.is_wild else SPRAWL

    @property
    def title(self) -> str:
        return self.name or f"An unnamed {self.land.name}"

    @property
    def points(self) -> dict[str, int]:
        return {"man": self.man, "magic": self.magic, "machine": self.machine}

    @property
    def in_sight(self) -> bool:
        return self.shown and not (self.is_draft or self.binned)

    def public_fields(self) -> Set[str]:
        return {"binned", "shown", "name", "description", "is_wild"} if self.in_sight else set()


class InSprawl(CampaignSubject):
    sprawl = models.ForeignKey(Sprawl, models.CASCADE, related_name="%(class)ss")

    part_of = "sprawl"

    class Meta:
        abstract = True

    def topics(self, changed: Set[str]) -> list[str]:
        return [TOPIC]


class Part(InSprawl):
    """A peril or a district."""

    name = models.TextField(default="")
    notes = models.TextField(default="")
    reveal = models.PositiveSmallIntegerField(default=0)  # counts only through `sight`

    # The attributes that each level adds to what the players see.
    revealed_at: ClassVar[dict[Reveal, set[str]]]

    class Meta:
        abstract = True

    @property
    def sight(self) -> Reveal:
        """Derived from the sprawl, so that no order of undos can show a part of a hidden one."""
        return Reveal(self.reveal) if self.sprawl.in_sight and not self.binned else Reveal.HIDDEN

    def public_fields(self) -> Set[str]:
        sight = self.sight
        return {name for level, names in self.revealed_at.items() if level <= sight for name in names}

    def restore(self, state: Document) -> None:
        # Its own return from the bin is let through: a redo brings it back just before its sprawl.
        if self.sprawl.binned and state["binned"] == self.binned:
            raise Refusal(f"{self.sprawl.title} has been deleted since.")
        super().restore(state)


class Headline(InSprawl):
    """Word on the street. It has no link to the peril behind it, which may be a secret."""

    text = models.TextField()

    @property
    def title(self) -> str:
        return "Word on the street:"

    def public_fields(self) -> Set[str]:
        return {"binned"} if self.sprawl.in_sight and not self.binned else set()
