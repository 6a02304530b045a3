"""What a user could bring back from the bin, and for how much longer."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from math import ceil
from typing import TypeVar

from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from dossiers.models import Dossier
from sixthworld.accounts.models import User
from sixthworld.campaigns.access import Viewer, find_viewer
from sixthworld.campaigns.models import Campaign, Member, Subject
from sprawls.models import Sprawl

S = TypeVar("S", bound=Subject)

DAYS = 30
FIRST_WITH_A_BIN = {"app": "accounts", "name": "0002_attempt"}


@dataclass(frozen=True)
class Binned:
    subject: Subject
    days_left: int


@dataclass(frozen=True)
class Bin:
    dossiers: list[Binned]
    sprawls: list[Binned]
    campaigns: list[Binned]


def opened_at() -> datetime:
    """Nothing's days are counted from before this database was upgraded to a release that purges. A restore
    runs the migrations again, so what an old backup has in its bin gets its days afresh too."""
    applied: datetime = MigrationRecorder(connection).migration_qs.get(**FIRST_WITH_A_BIN).applied
    return applied


def expired(model: type[S]) -> QuerySet[S]:
    """Nor are they counted from before a campaign was imported, with whatever its bin held."""
    limit = timezone.now() - timedelta(days=DAYS)
    arrival = "created_at" if model is Campaign else "campaign__created_at"
    due = model._default_manager.filter(Q((f"{arrival}__lte", limit)), binned_at__lte=limit)
    return due if opened_at() <= limit else due.none()


def bin_of(user: User) -> Bin:
    places = Member.objects.filter(user=user, binned_at=None).values_list("campaign", "campaign__binned_at")
    viewers = [find_viewer(user, campaign_id, deleted=bool(binned_at)) for campaign_id, binned_at in places]
    present = [viewer for viewer in viewers if not viewer.campaign.binned]
    run = [viewer.campaign.id for viewer in present if viewer.is_gm]
    dossiers = [dossier for viewer in present for dossier in restorable(viewer)]
    sprawls = Sprawl.objects.filter(campaign__in=run, binned_at__isnull=False).select_related("campaign")
    campaigns = [viewer.campaign for viewer in viewers if viewer.is_gm and viewer.campaign.binned]
    opened = opened_at()
    return Bin(
        dossiers=dated([*dossiers, *left_behind(user.id)], opened),
        sprawls=dated([*sprawls], opened),
        campaigns=dated([*campaigns], opened),
    )


def dated(subjects: list[Subject], opened: datetime) -> list[Binned]:
    """The latest deletion first."""
    subjects.sort(key=lambda subject: subject.binned_at or opened, reverse=True)
    return [Binned(subject, days_left(subject, opened)) for subject in subjects]


def days_left(subject: Subject, opened: datetime) -> int:
    since = max(subject.binned_at or opened, opened, getattr(subject, "campaign", subject).created_at)
    return max(0, ceil(DAYS - (timezone.now() - since) / timedelta(days=1)))


def binned_dossiers() -> QuerySet[Dossier]:
    return Dossier.objects.filter(binned_at__isnull=False).select_related("campaign").defer("sheet")


def player_is_there() -> Exists:
    members = Member.objects.filter(binned_at=None, campaign__binned_at=None)
    return Exists(members.filter(campaign=OuterRef("campaign"), user=OuterRef("owner")))


def restorable(viewer: Viewer) -> QuerySet[Dossier]:
    """A deleted character follows a player who leaves, as their other characters do."""
    dossiers = binned_dossiers().filter(Q(owner=None) | player_is_there(), campaign=viewer.campaign)
    return dossiers if viewer.is_gm else dossiers.filter(owner=viewer.user_id)


def left_behind(user_id: int) -> QuerySet[Dossier]:
    """A user's deleted characters in campaigns that they have left, or that were deleted too."""
    return binned_dossiers().filter(~player_is_there(), owner=user_id)
