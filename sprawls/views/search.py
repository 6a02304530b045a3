"""The search page, which is also what each keystroke fetches."""

from django.http import HttpRequest, HttpResponse

from sixthworld.accounts.access import user_of
from sixthworld.campaigns.access import table_viewer_of
from sixthworld.campaigns.replies import form_of, page, show
from sixthworld.rules.fields import Input, Line
from sixthworld.rules.refusal import Refusal
from sprawls.queries import search as queries


class Query(Input):
    q: Line = ""


@page
def search(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = table_viewer_of(user_of(request), campaign_id)
    try:
        results, mistake = queries.search(viewer, form_of(Query, request).q), ""
    except Refusal as refusal:
        results, mistake = None, refusal.message
    return show(request, viewer, "commons/search.html", results=results, mistake=mistake)
