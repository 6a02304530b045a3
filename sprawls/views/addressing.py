"""What a GM's action on one subject takes first."""

from django.http import HttpRequest

from sixthworld.accounts.access import user_of
from sixthworld.campaigns.access import Viewer
from sixthworld.campaigns.models import CampaignSubject
from sixthworld.campaigns.replies import retry_key
from sprawls.access import gm_at


def aimed_at(request: HttpRequest, model: type[CampaignSubject], subject_id: str) -> tuple[Viewer, str, str]:
    """Call it before the form is read, so that a refusal cannot tell a player that the id exists."""
    return gm_at(user_of(request), model, subject_id), retry_key(request), subject_id
