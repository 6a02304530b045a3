"""Who is looking. Outsiders get a 404, so that they cannot tell what exists."""

from dataclasses import dataclass
from typing import Any, TypeVar

from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import Http404

from sixthworld.accounts.models import User
from sixthworld.campaigns.models import Campaign, CampaignSubject, Invite, Member
from sixthworld.prepared import prepared

C = TypeVar("C", bound=CampaignSubject)


@dataclass(frozen=True)
class Viewer:
    """A member as queries and actions see them."""

    user_id: int
    name: str
    campaign: Campaign
    is_gm: bool
    # Borrowed eyes: a GM viewing as this player, or the television. They change nothing, and see nothing
    # that the player keeps from the GM.
    borrowed: bool = False

    @property
    def audiences(self) -> tuple[str, ...]:
        if self.borrowed:
            return ("table", "gms") if self.user_id else ("table",)
        return ("table", "gms", str(self.user_id)) if self.is_gm else ("table", str(self.user_id))

    @property
    def cursor(self) -> str:
        """Changes when, and only when, something that this viewer can see has changed."""
        return ".".join(self.campaign.stamps.get(audience, "") for audience in self.audiences)

    def require_gm(self) -> None:
        if not self.is_gm:
            raise PermissionDenied("Only a GM can do that.")


@prepared
def memberships(user_id: int, key: str, *, by: str, deleted: bool) -> QuerySet[Member]:
    found = Member.objects.filter(
        Q((by, key)), user=user_id, binned_at=None, campaign__binned_at__isnull=not deleted
    )
    return found.select_related("campaign")


def find_viewer(user: User, key: str, *, by: str = "campaign", deleted: bool = False) -> Viewer:
    """`by` leads from a member to the key: `campaign__dossiers` finds the viewer of a dossier's campaign."""
    for member in memberships(user.id, key, by=by, deleted=deleted):
        player = member.viewing_as if member.is_gm else None
        if player and not player.binned and not player.is_gm:
            return Viewer(player.user_id, player.title, member.campaign, is_gm=False, borrowed=True)
        return Viewer(user.id, user.username, member.campaign, member.is_gm)
    raise Http404


def onlooker(campaign: Campaign) -> Viewer:
    """Sees what the whole table does, and no more."""
    return Viewer(0, "", campaign, is_gm=False, borrowed=True)


def viewer_of(user: User, campaign_id: str) -> Viewer:
    return find_viewer(user, campaign_id)


def table_viewer_of(user: User, campaign_id: str) -> Viewer:
    """For what only a real campaign has, and a shelf has not."""
    viewer = viewer_of(user, campaign_id)
    if viewer.campaign.is_shelf:
        raise Http404
    return viewer


@prepared
def subjects(campaign_id: str, subject_id: str, *, model: type[CampaignSubject], lock: bool) -> QuerySet[Any]:
    found = model._default_manager.filter(id=subject_id, campaign=campaign_id, binned_at=None)
    found = found.select_related(model.part_of) if model.part_of else found
    return found.select_for_update(no_key=True) if lock else found


def subject_in(viewer: Viewer, model: type[C], subject_id: str, *, lock: bool = False) -> C:
    found: list[C] = subjects(viewer.campaign.id, subject_id, model=model, lock=lock)
    if not found:
        raise Http404
    return found[0]


def open_invite(token: str) -> Invite | None:
    invite = Invite.objects.select_related("campaign").filter(token=token, campaign__binned_at=None).first()
    return invite if invite and invite.is_open else None
