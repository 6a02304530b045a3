"""Starting, renaming, setting up and deleting a campaign."""

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse

from sixthworld.accounts.access import user_of
from sixthworld.campaigns import actions
from sixthworld.campaigns.access import find_viewer, table_viewer_of
from sixthworld.campaigns.forms import NewCampaign, Rename, Setting
from sixthworld.campaigns.journal import Receipt
from sixthworld.campaigns.replies import form_of, go_to, retry_key, writes


@writes
def start(request: HttpRequest) -> HttpResponse:
    campaign = actions.start_campaign(user_of(request), retry_key(request), form_of(NewCampaign, request))
    return go_to(request, reverse("table", args=[campaign.id]))


@writes
def rename(request: HttpRequest, campaign_id: str) -> Receipt:
    viewer = table_viewer_of(user_of(request), campaign_id)
    return actions.rename(viewer, retry_key(request), form_of(Rename, request))


@writes
def change_setting(request: HttpRequest, campaign_id: str) -> Receipt:
    viewer = table_viewer_of(user_of(request), campaign_id)
    return actions.change_setting(viewer, retry_key(request), form_of(Setting, request))


@writes
def delete(request: HttpRequest, campaign_id: str) -> HttpResponse:
    actions.delete_campaign(table_viewer_of(user_of(request), campaign_id), retry_key(request))
    return go_to(request, reverse("home"))


@writes
def restore(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = find_viewer(user_of(request), campaign_id, deleted=True)
    if not viewer.is_gm:
        raise Http404
    actions.restore_campaign(viewer, retry_key(request))
    return go_to(request, reverse("table", args=[campaign_id]))
