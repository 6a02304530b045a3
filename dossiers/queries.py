"""Dossiers as pages list them."""

from dataclasses import dataclass

from django.db.models import Q, QuerySet

from dossiers.models import Dossier, PrivateNote
from dossiers.tables import roster, summary_of
from sixthworld.accounts.models import User
from sixthworld.campaigns.access import Viewer
from sixthworld.campaigns.history import Page, history
from sixthworld.dice.models import Roll
from sixthworld.prepared import prepared
from sixthworld.rules.layouts import Summary


@dataclass(frozen=True)
class Seat:
    dossier: Dossier
    summary: Summary


def seats(viewer: Viewer) -> list[Seat]:
    return [Seat(dossier, summary_of(viewer, dossier)) for dossier in roster(viewer.campaign.id)]


def crew(viewer: Viewer) -> list[Dossier]:
    return [dossier for dossier in roster(viewer.campaign.id) if dossier.is_played]


def living_crew(viewer: Viewer) -> list[Dossier]:
    return [dossier for dossier in crew(viewer) if dossier.is_alive]


def owned(user: User) -> list[Dossier]:
    dossiers = Dossier.objects.filter(owner=user, binned_at=None, campaign__binned_at=None)
    return list(dossiers.select_related("campaign").defer("sheet").order_by("retired", "-created_at"))


@prepared
def shelf_rows(user_id: int, game: str) -> QuerySet[Dossier]:
    waiting = Dossier.objects.filter(campaign__shelf_of=user_id, game=game, binned_at=None)
    return waiting.defer("sheet").order_by("-created_at")


def shelved(viewer: Viewer) -> list[Dossier]:
    """The viewer's own characters that could join this campaign."""
    return shelf_rows(viewer.user_id, viewer.campaign.game)


def own_dossier_id(viewer: Viewer) -> str | None:
    mine = viewer.campaign.dossiers.filter(owner=viewer.user_id, binned_at=None, retired=False)
    return mine.order_by("is_draft", "-created_at").values_list("id", flat=True).first()


@prepared
def note_texts(dossier_id: str, user_id: int) -> QuerySet[PrivateNote, str]:
    return PrivateNote.objects.filter(dossier=dossier_id, author=user_id).values_list("text", flat=True)


def private_note(viewer: Viewer, dossier: Dossier) -> str:
    return "" if viewer.borrowed else "".join(note_texts(dossier.id, viewer.user_id))


def about_dossier(dossier: Dossier) -> Q:
    rolls = Roll.objects.filter(sheet_id=dossier.id).values("id")
    notes = PrivateNote.objects.filter(dossier=dossier).values("id")
    return Q(subject_id=dossier.id) | Q(subject_id__in=rolls) | Q(subject_id__in=notes)


def dossier_history(viewer: Viewer, dossier: Dossier, before: str) -> Page:
    return history(viewer, about_dossier(dossier), before, few=True)
