"""The page on which a user makes and revokes their tokens."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from sixthworld.accounts.access import user_of
from sixthworld.addresses import shared_address
from sixthworld.campaigns.queries import memberships
from sixthworld.campaigns.replies import current_page, form_of, page, writes
from sprawls.api import tokens
from sprawls.models import Scope


def listing(request: HttpRequest, **context: Any) -> HttpResponse:
    user = user_of(request)
    campaigns = {
        each.campaign_id: each.campaign.name for each in memberships(user) if not each.campaign.binned
    }
    context |= {
        "tokens": tokens.owned(user),
        "scopes": dict(Scope.choices),
        "campaigns": campaigns,
        "address": shared_address(request),
    }
    return render(request, "api/tokens.html", context)


@page
def index(request: HttpRequest) -> HttpResponse:
    return listing(request)


@writes
def make(request: HttpRequest) -> HttpResponse:
    """This reply is the only place where the token ever appears."""
    form = form_of(tokens.NewToken, request)
    return listing(request, made=form.name, secret=tokens.make(user_of(request), form))


@writes
def revoke(request: HttpRequest, token_id: str) -> HttpResponse:
    tokens.revoke(user_of(request), token_id)
    return current_page(request)
