"""The shared screen, its socket, and the GM's drawer of links to it."""

from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.models import AnonymousUser
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from dossiers.tables import scene_for
from sixthworld.accounts.access import user_of
from sixthworld.addresses import is_loopback, shared_address
from sixthworld.campaigns.journal import Receipt
from sixthworld.campaigns.live.sockets import Message, Receive, Send, live
from sixthworld.campaigns.replies import reads, retry_key, show, writes
from sixthworld.rules.sprawl.doom import BOXES
from sprawls.access import gm_at, gm_of
from sprawls.actions import television
from sprawls.models import Television
from sprawls.queries import table, threats
from sprawls.queries import television as queries

ENDED = {"title": "This link has ended", "message": "Ask the GM for a new link to the television."}


@login_not_required
@reads
def screen(request: HttpRequest, token: str) -> HttpResponse:
    try:
        viewer = queries.watcher(token)
    except Http404:
        return render(request, "error.html", ENDED, status=404)
    return show(
        request,
        viewer,
        "commons/television.html",
        seats=queries.playing(viewer),
        scene=threats.faces(viewer),
        shared_scene=scene_for(viewer),
        perils=table.dooms(viewer),
        headlines=table.headlines(viewer),
        rolls=queries.latest_rolls(viewer),
        BOXES=BOXES,
    )


async def socket(scope: Message, receive: Receive, send: Send) -> None:
    """Anonymous even on the GM's own laptop, because those are the sockets that revoking a link closes."""
    listen = live(lambda user, token: queries.watcher(token), needs_user=False)
    await listen({**scope, "user": AnonymousUser()}, receive, send)


@reads
def links(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer, address = gm_of(user_of(request), campaign_id), shared_address(request)
    return show(
        request,
        viewer,
        "commons/televisions.html",
        links=queries.links(viewer),
        address=address,
        only_this_computer=is_loopback(address),
    )


@writes
def make(request: HttpRequest, campaign_id: str) -> Receipt:
    return television.make(gm_of(user_of(request), campaign_id), retry_key(request))


@writes
def revoke(request: HttpRequest, television_id: str) -> Receipt:
    viewer = gm_at(user_of(request), Television, television_id)
    return television.revoke(viewer, retry_key(request), television_id)
