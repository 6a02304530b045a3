"""Somebody in the world who is not a runner."""

from django.db import models

from sixthworld.rules.fields import fold
from sprawls.models.district import District
from sprawls.models.peril import Peril
from sprawls.models.secret import Secret
from sprawls.models.sprawl import Part


class People(models.Manager["Person"]):
    def listed(self) -> list["Person"]:
        """As the GM's lists have them: by name, and with their ties."""
        people = self.filter(binned_at=None).select_related("peril__sprawl", "district__sprawl")
        return sorted(people, key=lambda person: (fold(person.title), person.id))


class Person(Secret):
    role = models.TextField(default="")
    description = models.TextField(default="")
    peril = models.ForeignKey(Peril, models.SET_NULL, null=True, related_name="persons")
    district = models.ForeignKey(District, models.SET_NULL, null=True, related_name="persons")

    objects = People()

    revealed = {"name", "role", "description"}
    journalled = ("shown", "notes", "peril_id", "district_id", *sorted(revealed))

    @property
    def ties(self) -> list[Part]:
        """A tie to something deleted is kept, for when that is undone, but does not count."""
        parts = (self.peril, self.district)
        return [part for part in parts if part and not (part.binned or part.sprawl.binned)]
