"""Bringing things back from the bin."""

from django.db import transaction
from django.http import Http404

from dossiers.access import dossier_viewer
from dossiers.actions import roster
from dossiers.models import Dossier
from sixthworld.accounts.models import User
from sixthworld.campaigns.access import viewer_of
from sixthworld.campaigns.journal import Act, Receipt, action
from sixthworld.campaigns.models import Entry
from sixthworld.campaigns.queries import shelf_of
from sixthworld.rules.patches import touches
from sprawls.actions import sprawls
from sprawls.models import Sprawl
from sprawls.queries.bin import left_behind, restorable


@transaction.atomic
def restore_dossier(user: User, key: str, dossier_id: str) -> Receipt:
    if left_behind(user.id).filter(id=dossier_id).exists():
        return restore_to_shelf(viewer_of(user, shelf_of(user.id).id), key, dossier_id)
    return restore_to_crew(dossier_viewer(user, dossier_id), key, dossier_id)


@action
def restore_to_crew(act: Act, dossier_id: str) -> None:
    """Somebody else may have restored it a moment ago, which is no fault."""
    dossier = act.find(act.campaign.dossiers.filter(id=dossier_id))
    if dossier.binned:
        if not restorable(act.viewer).filter(id=dossier_id).exists():
            raise Http404
        bring_back(act, dossier)


@action
def restore_to_shelf(act: Act, dossier_id: str) -> None:
    dossier = act.find(Dossier.objects.filter(id__in=left_behind(act.viewer.user_id).filter(id=dossier_id)))
    dossier.campaign = act.campaign
    bring_back(act, dossier)


def bring_back(act: Act, dossier: Dossier) -> None:
    roster.check_room(act)
    dossier.binned = False
    act.record(dossier, "was restored")


@action
def restore_sprawl(act: Act, sprawl_id: str) -> None:
    if not act.viewer.is_gm:
        raise Http404
    sprawl = act.find(act.campaign.sprawls.filter(id=sprawl_id))
    if not sprawl.binned:
        return
    sprawls.check_room(act)
    companions = binned_with(sprawl)
    sprawl.binned = False
    act.record(sprawl, "was restored")
    for parts in (sprawl.perils, sprawl.districts):
        for part in parts.filter(id__in=companions, binned_at__isnull=False):
            act.watch(part).restore(part.state() | {"binned": False})
            act.record(part, "was restored", quiet=True)


def binned_with(sprawl: Sprawl) -> list[str]:
    """Undoing a sprawl's creation bins its perils and districts in the same action."""
    for entry in Entry.objects.filter(subject_id=sprawl.id).order_by("-sequence").iterator():
        if touches(entry.patch, ["binned"]):
            return list(entry.action.entries.values_list("subject_id", flat=True))
    return []
