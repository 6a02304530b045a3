"""Members read every dossier of their campaign. Its owner and the GMs edit it."""

from django.core.exceptions import PermissionDenied
from django.db.models import Q
from django.http import Http404

from dossiers.models import Dossier
from sixthworld.accounts.models import User
from sixthworld.campaigns.access import Viewer, find_viewer


def dossier_viewer(user: User, dossier_id: str) -> Viewer:
    return find_viewer(user, Q(campaign__dossiers=dossier_id, campaign__binned_at=None))


def readable(viewer: Viewer, dossier_id: str) -> Dossier:
    try:
        return Dossier.objects.get(id=dossier_id, campaign=viewer.campaign.id, binned_at=None)
    except Dossier.DoesNotExist:
        raise Http404 from None


def editable(viewer: Viewer, dossier: Dossier) -> Dossier:
    if not dossier.editable_by(viewer):
        raise PermissionDenied(f"Only their player or a GM can change {dossier.title}.")
    return dossier
