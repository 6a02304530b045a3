"""Somebody in the world who is not a runner."""

from django.db import models

from sprawls.models.district import District
from sprawls.models.peril import Peril
from sprawls.models.secret import Secret


class Person(Secret):
    role = models.TextField(default="")
    description = models.TextField(default="")
    peril = models.ForeignKey(Peril, models.SET_NULL, null=True, related_name="persons")
    district = models.ForeignKey(District, models.SET_NULL, null=True, related_name="persons")

    revealed = {"name", "role", "description"}
    journalled = ("shown", "notes", "peril_id", "district_id", *sorted(revealed))
