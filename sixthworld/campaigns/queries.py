"""Campaigns, members and invites as pages list them."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from sixthworld.accounts.models import User
from sixthworld.campaigns.access import Viewer
from sixthworld.campaigns.models import Campaign, Invite, Member
from sixthworld.prepared import prepared
from sixthworld.rules.registry import DEFAULT_GAME


def memberships(user: User) -> list[Member]:
    mine = Member.objects.filter(user=user, binned_at=None, campaign__shelf_of=None, campaign__binned_at=None)
    return list(mine.select_related("campaign").order_by("-created_at"))


@prepared
def member_rows(campaign_id: str) -> QuerySet[Member]:
    present = Member.objects.filter(campaign=campaign_id, binned_at=None)
    return present.select_related("user").order_by("-is_gm", "created_at")


def members(campaign: Campaign) -> list[Member]:
    return member_rows(campaign.id)


def open_invites(viewer: Viewer) -> list[Invite]:
    if not viewer.is_gm:
        return []
    invites = viewer.campaign.invites.filter(binned_at=None, expires_at__gt=timezone.now())
    return list(invites.order_by("-created_at"))


@transaction.atomic
def shelf_of(user_id: int) -> Campaign:
    shelf, is_new = Campaign.objects.get_or_create(
        shelf_of_id=user_id, defaults={"name": "Between campaigns", "game": DEFAULT_GAME.id}
    )
    if is_new:
        Member.objects.create(campaign=shelf, user_id=user_id, is_gm=True)
    return shelf
