"""How views answer. A write replies with the fresh page that it was sent from, which saves a round trip."""

import json
import re
from collections.abc import Callable
from copy import copy
from functools import lru_cache, wraps
from typing import Any, TypeVar
from urllib.parse import urlsplit

from django.core.exceptions import BadRequest, PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import resolve, reverse
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect
from pydantic import BaseModel

from sixthworld.accounts.access import user_of
from sixthworld.campaigns.access import Viewer, memberships
from sixthworld.campaigns.history import is_visible
from sixthworld.campaigns.journal import Receipt
from sixthworld.campaigns.kinds import KINDS
from sixthworld.campaigns.undo import UNDONE
from sixthworld.jinja import url
from sixthworld.parts import leaving_out
from sixthworld.rules.fields import validate
from sixthworld.rules.refusal import Refusal

M = TypeVar("M", bound=BaseModel)
View = Callable[..., HttpResponse]

RETRY_KEY = re.compile(r"[\w-]{0,50}", re.ASCII)
LIVE_PAGES: set[View] = set()
route_of = lru_cache(maxsize=2_000)(resolve)


def refusing(view: View) -> View:
    @wraps(view)
    def wrapper(request: HttpRequest, **ids: str) -> HttpResponse:
        try:
            return view(request, **ids)
        except Refusal as refusal:
            if request.method == "POST" or "HX-Request" in request.headers:
                return JsonResponse({"message": refusal.message, "field": refusal.field}, status=422)
            return render(
                request, "error.html", {"title": "Cannot do that", "message": refusal.message}, status=422
            )

    return wrapper


def reads(view: View) -> View:
    """A view that changes nothing: a drawer, a part of a page, a download."""
    return require_safe(refusing(view))


def page(view: View) -> View:
    """A whole page, which a write may send back as its reply."""
    wrapped = reads(view)
    LIVE_PAGES.add(wrapped)
    return wrapped


def writes(view: Callable[..., Receipt | HttpResponse]) -> View:
    """A view that performs an action and returns its receipt, or else `go_to` another page."""

    @wraps(view)
    def wrapper(request: HttpRequest, **ids: str) -> HttpResponse:
        result = view(request, **ids)
        if not isinstance(result, Receipt):
            return result
        return with_receipt(current_page(request, result.viewer.campaign.id, result), result)

    return require_POST(refusing(wrapper))


def show(request: HttpRequest, viewer: Viewer, template: str, **context: Any) -> HttpResponse:
    with leaving_out(request.headers.get("Parts-Kept", "")):
        return render(request, template, {"viewer": viewer, "template": template, **context})


def arguments(request: HttpRequest) -> dict[str, Any]:
    """A button's arguments, from the query string, and a form's. A name that ends in [] is a list."""
    sent = {**dict(request.GET.lists()), **dict(request.POST.lists())}
    return {
        name.removesuffix("[]"): values if name.endswith("[]") else values[-1]
        for name, values in sent.items()
    }


def form_of(model: type[M], request: HttpRequest) -> M:
    return validate(model, arguments(request))


def retry_key(request: HttpRequest) -> str:
    key = request.headers.get("Retry-Key", "")
    if not RETRY_KEY.fullmatch(key):
        raise BadRequest
    return key


def go_to(request: HttpRequest, path: str, receipt: Receipt | None = None) -> HttpResponse:
    response = HttpResponseClientRedirect(path) if "HX-Request" in request.headers else redirect(path)
    return with_receipt(response, receipt) if receipt else response


def current_page(request: HttpRequest, campaign_id: str = "", receipt: Receipt | None = None) -> HttpResponse:
    if "HX-Current-URL" not in request.headers:
        return HttpResponse(status=204)
    address = urlsplit(request.headers["HX-Current-URL"])
    again: Any = copy(request)
    again.method, again.path, again.GET = "GET", address.path, QueryDict(address.query)
    again.POST, again.receipt = QueryDict(), receipt
    try:
        match = route_of(address.path)
        response = match.func(again, **match.kwargs) if match.func in LIVE_PAGES else None
    except (Http404, PermissionDenied):
        # The action took the page away, and perhaps the whole campaign.
        still_in = memberships(user_of(request).id, campaign_id, by="campaign", deleted=False)
        return go_to(request, reverse("table", args=[campaign_id]) if still_in else reverse("home"))
    # The action has happened, so trouble with the page must not read as a refusal.
    return response if response and response.status_code == 200 else HttpResponse(status=204)


def with_receipt(response: HttpResponse, receipt: Receipt) -> HttpResponse:
    """Tell the page what to say in its toast, and which roll card to raise."""
    if receipt.action is None:
        return response
    seen = [entry for entry in receipt.entries if is_visible(entry, receipt.viewer)]
    told = [entry for entry in seen if not KINDS[entry.kind].card]
    lines = [f"{entry.title} {entry.summary}" for entry in [each for each in told if not each.quiet] or told]
    touched = [entry.subject_id for entry in seen if KINDS[entry.kind].card]
    cards = [entry.subject_id for entry in seen if entry.is_card] or touched  # a new roll, if any
    if seen and seen[0].summary.startswith(UNDONE):
        lines.reverse()  # an undo works backward, so its last line is the one that the user knows
    undo = url("campaigns:undo", receipt.viewer.campaign.id, receipt.action.id)
    response["Receipt"] = json.dumps(
        {
            "text": lines[0][:300] if lines else "" if seen else "Sent to the GM",
            "undo": undo if seen else "",
            "redo": receipt.action.undoes_id is not None,
            "quiet": all(entry.quiet for entry in seen),
            "card": cards[-1] if cards else "",
        }
    )
    return response
