"""The table's log, the whole history, and undo."""

from django.db.models import Q
from django.http import HttpRequest, HttpResponse

from sixthworld.accounts.access import user_of
from sixthworld.campaigns import undo as undoing
from sixthworld.campaigns.access import viewer_of
from sixthworld.campaigns.forms import Paging
from sixthworld.campaigns.history import history, table_log
from sixthworld.campaigns.journal import Receipt
from sixthworld.campaigns.replies import form_of, page, reads, retry_key, show, writes


@reads
def log(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = viewer_of(user_of(request), campaign_id)
    return show(request, viewer, "campaigns/log.html", log=table_log(viewer))


@page
def everything(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = viewer_of(user_of(request), campaign_id)
    before = form_of(Paging, request).before
    return show(
        request, viewer, "campaigns/history.html", history=history(viewer, Q(), before), before=before
    )


@writes
def undo(request: HttpRequest, campaign_id: str, action_id: str) -> Receipt:
    return undoing.undo(viewer_of(user_of(request), campaign_id), retry_key(request), action_id)
