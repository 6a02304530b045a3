"""A campaign, its members and its invites."""

import secrets
from collections.abc import Set
from typing import Any

from django.db import models
from django.utils import timezone

from sixthworld.accounts.models import User
from sixthworld.campaigns.models.subject import Subject
from sixthworld.rules.fields import NAME_LIMIT
from sixthworld.rules.game import Game
from sixthworld.rules.registry import game_named


class Campaign(Subject):
    """Every write locks this row first. A user's characters outside any campaign sit in a shelf, which is
    a campaign with that user as its only member."""

    name = models.CharField(max_length=NAME_LIMIT)
    game = models.CharField(max_length=40)
    settings = models.JSONField(default=dict)  # the game's rule settings that differ from its defaults
    scene = models.JSONField(default=dict)  # the game's shared sheet, which may hold the GM's secrets
    shelf_of = models.OneToOneField(User, models.CASCADE, null=True, related_name="shelf")
    sequence = models.BigIntegerField(default=0)  # of the latest action
    stamps = models.JSONField(default=dict)  # for each audience, the id of the latest action that reached it

    journalled = ("name", "settings", "scene")

    @property
    def rules(self) -> Game[Any]:
        return game_named(self.game)

    @property
    def title(self) -> str:
        return self.name

    @property
    def journal_id(self) -> str:
        return self.id

    @property
    def is_shelf(self) -> bool:
        return self.shelf_of_id is not None


class CampaignSubject(Subject):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="%(class)ss")

    part_of = ""  # the relation to a row that it cannot be judged without, and so is fetched with

    class Meta:
        abstract = True

    @property
    def journal_id(self) -> str:
        return self.campaign_id


class Member(CampaignSubject):
    user = models.ForeignKey(User, models.CASCADE, related_name="memberships")
    is_gm = models.BooleanField(default=False)
    viewing_as = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")  # a GM, as a player

    journalled = ("is_gm",)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "campaign"], name="member_once")]

    @property
    def title(self) -> str:
        return self.user.username


def new_token() -> str:
    return secrets.token_urlsafe(18)


class Invite(CampaignSubject):
    token = models.CharField(max_length=32, unique=True, default=new_token)
    expires_at = models.DateTimeField()

    @property
    def title(self) -> str:
        return "An invite link"

    @property
    def is_open(self) -> bool:
        return not self.binned and self.expires_at > timezone.now()

    def public_fields(self) -> Set[str]:
        return set()
