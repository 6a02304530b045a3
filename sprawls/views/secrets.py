"""The buttons and fields that every kind of secret shares."""

from django.http import Http404, HttpRequest

from sixthworld.accounts.access import user_of
from sixthworld.campaigns.access import Viewer
from sixthworld.campaigns.journal import Receipt
from sixthworld.campaigns.replies import arguments, form_of, retry_key, writes
from sprawls.access import gm_at
from sprawls.actions import secrets, texts, threats
from sprawls.forms import Showing
from sprawls.models import Map, Node, Person, Run, Secret, Threat

MODELS: dict[str, type[Secret]] = {model.kind(): model for model in (Map, Node, Person, Run, Threat)}


def found(request: HttpRequest, kind: str, subject_id: str) -> tuple[Viewer, str, type[Secret], str]:
    """What each of the actions takes first."""
    if kind not in MODELS:
        raise Http404
    return gm_at(user_of(request), MODELS[kind], subject_id), retry_key(request), MODELS[kind], subject_id


@writes
def show(request: HttpRequest, kind: str, subject_id: str) -> Receipt:
    return secrets.show(*found(request, kind, subject_id), form_of(Showing, request).shown)


@writes
def delete(request: HttpRequest, kind: str, subject_id: str) -> Receipt:
    viewer, key, model, _ = found(request, kind, subject_id)
    if model is Threat:
        return threats.delete(viewer, key, subject_id)
    return secrets.delete(viewer, key, model, subject_id)


@writes
def text(request: HttpRequest, kind: str, subject_id: str, field: str) -> Receipt:
    if (kind, field) == (Threat.kind(), "name"):
        raise Http404  # it is copied from the threat's sheet
    return texts.write(*found(request, kind, subject_id), field, arguments(request))
