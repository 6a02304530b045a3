"""Making and revoking the television's link."""

from collections.abc import Set

from sixthworld.campaigns.journal import Act, action
from sixthworld.campaigns.live import hub
from sprawls.access import load
from sprawls.models import Television

NOBODY = 0  # the user of every television's socket


@action
def make(act: Act) -> None:
    """One link serves any number of screens, so a second tap makes no second one."""
    act.viewer.require_gm()
    if not act.campaign.televisions.filter(binned_at=None).exists():
        act.add(Television(campaign=act.campaign), "was made", quiet=True)


@action
def revoke(act: Act, television_id: str) -> None:
    television = load(act, Television, television_id)
    television.binned = True
    act.record(television, "was revoked", quiet=True)


def after_television_change(act: Act, television: Television, changed: Set[str]) -> None:
    if television.binned:
        hub.dismiss(NOBODY)


def release(act: Act, user_id: int) -> None:
    """Deleting a campaign releases its members, and its televisions must check their links again too."""
    if act.campaign.televisions.filter(binned_at=None).exists():
        hub.dismiss(NOBODY)
