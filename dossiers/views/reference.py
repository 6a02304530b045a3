"""The Rules page."""

from django.http import HttpRequest, HttpResponse

from dossiers.homebrew import rules_of
from sixthworld.accounts.access import user_of
from sixthworld.campaigns.access import viewer_of
from sixthworld.campaigns.replies import page, show


@page
def rules(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = viewer_of(user_of(request), campaign_id)
    return show(request, viewer, "dossiers/rules.html", sections=rules_of(viewer.campaign))
