"""A link that shows the table's view on a shared screen, with nobody signed in there."""

from collections.abc import Set

from django.db import models

from sixthworld.campaigns.models import CampaignSubject
from sixthworld.campaigns.models.campaign import new_token


class Television(CampaignSubject):
    token = models.CharField(max_length=32, unique=True, default=new_token)

    @property
    def title(self) -> str:
        return "The television link"

    def public_fields(self) -> Set[str]:
        return set()
