"""Members read every dossier of their campaign. Its owner and the GMs edit it."""

from django.core.exceptions import PermissionDenied

from dossiers.models import Dossier
from sixthworld.accounts.models import User
from sixthworld.campaigns.access import Viewer, find_viewer, subject_in


def dossier_viewer(user: User, dossier_id: str) -> Viewer:
    return find_viewer(user, dossier_id, by="campaign__dossiers")


def readable(viewer: Viewer, dossier_id: str) -> Dossier:
    return subject_in(viewer, Dossier, dossier_id)


def editable(viewer: Viewer, dossier: Dossier) -> Dossier:
    if not dossier.editable_by(viewer):
        raise PermissionDenied(f"Only their player or a GM can change {dossier.title}.")
    return dossier
