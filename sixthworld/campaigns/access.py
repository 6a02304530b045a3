"""Who is looking. Outsiders get a 404, so that they cannot tell what exists."""

from dataclasses import dataclass

from django.core.exceptions import PermissionDenied
from django.db.models import Q
from django.http import Http404

from sixthworld.accounts.models import User
from sixthworld.campaigns.models import Campaign, Invite, Member


@dataclass(frozen=True)
class Viewer:
    """A member as queries and actions see them."""

    user_id: int
    name: str
    campaign: Campaign
    is_gm: bool

    @property
    def audiences(self) -> tuple[str, ...]:
        return ("table", "gms", str(self.user_id)) if self.is_gm else ("table", str(self.user_id))

    @property
    def cursor(self) -> str:
        """Changes when, and only when, something that this viewer can see has changed."""
        return ".".join(self.campaign.stamps.get(audience, "") for audience in self.audiences)

    def require_gm(self) -> None:
        if not self.is_gm:
            raise PermissionDenied("Only a GM can do that.")


def viewer_of(user: User, campaign_id: str) -> Viewer:
    return find_viewer(user, Q(campaign=campaign_id, campaign__binned_at=None))


def find_viewer(user: User, where: Q) -> Viewer:
    try:
        member = Member.objects.select_related("campaign").get(where, user=user.id, binned_at=None)
    except Member.DoesNotExist:
        raise Http404 from None
    return Viewer(user.id, user.username, member.campaign, member.is_gm)


def table_viewer_of(user: User, campaign_id: str) -> Viewer:
    """For what only a real campaign has, and a shelf has not."""
    viewer = viewer_of(user, campaign_id)
    if viewer.campaign.is_shelf:
        raise Http404
    return viewer


def open_invite(token: str) -> Invite | None:
    invite = Invite.objects.select_related("campaign").filter(token=token, campaign__binned_at=None).first()
    return invite if invite and invite.is_open else None
