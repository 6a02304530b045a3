"""How a view hands a GM's write to an action on one subject."""

from django.http import HttpRequest

from sixthworld.accounts.access import user_of
from sixthworld.campaigns.access import Viewer
from sixthworld.campaigns.journal import Receipt
from sixthworld.campaigns.models import CampaignSubject
from sixthworld.campaigns.replies import arguments, retry_key
from sprawls.access import gm_at
from sprawls.actions import texts


def aimed_at(request: HttpRequest, model: type[CampaignSubject], subject_id: str) -> tuple[Viewer, str, str]:
    """What the action takes first. Ask before reading the form, whose refusal would tell of the id."""
    return gm_at(user_of(request), model, subject_id), retry_key(request), subject_id


def write_text(request: HttpRequest, model: type[CampaignSubject], subject_id: str, field: str) -> Receipt:
    viewer, key, _ = aimed_at(request, model, subject_id)
    return texts.write(viewer, key, model, subject_id, field, arguments(request))
