"""The Rules page."""

from django.http import HttpRequest, HttpResponse

from dossiers.homebrew import rules_of
from sixthworld.accounts.access import user_of
from sixthworld.campaigns.access import viewer_of
from sixthworld.campaigns.replies import page, show


@page
def rules(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = viewer_of(user_of(request), campaign_id)
    sections, sought = rules_of(viewer.campaign), request.GET.get("find", "")
    return show(request, viewer, "dossiers/rules.html", sections=sections, sought=sought)
