"""Only a GM changes a sprawl. Anyone else gets the 404 of a missing id, whether or not it is hidden."""

from typing import TypeVar

from django.http import Http404

from sixthworld.accounts.models import User
from sixthworld.campaigns.access import Viewer, find_viewer, table_viewer_of
from sixthworld.campaigns.journal import Act
from sixthworld.campaigns.models import CampaignSubject
from sprawls.models.sprawl import InSprawl

C = TypeVar("C", bound=CampaignSubject)


def member_at(user: User, model: type[CampaignSubject], subject_id: str) -> Viewer:
    return find_viewer(user, subject_id, by=f"campaign__{model.kind()}s")


def gm_at(user: User, model: type[CampaignSubject], subject_id: str) -> Viewer:
    viewer = member_at(user, model, subject_id)
    if not viewer.is_gm:
        raise Http404
    return viewer


def gm_of(user: User, campaign_id: str) -> Viewer:
    viewer = table_viewer_of(user, campaign_id)
    viewer.require_gm()
    return viewer


def load(act: Act, model: type[C], subject_id: str) -> C:
    if not act.viewer.is_gm:
        raise Http404
    subject = act.load(model, subject_id)
    if isinstance(subject, InSprawl) and subject.sprawl.binned:
        raise Http404
    return subject
