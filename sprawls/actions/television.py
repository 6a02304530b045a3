"""Making and revoking the television's link."""

from collections.abc import Set

from sixthworld.campaigns.journal import Act
from sixthworld.campaigns.live import hub
from sprawls.models import Television


def after_television_change(act: Act, television: Television, changed: Set[str]) -> None:
    if television.binned:
        hub.dismiss(0)
