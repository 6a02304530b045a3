"""The WebSocket of a campaign page. It says what went stale, and the page refetches that over HTTP."""

import asyncio
import json
import threading
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any
from urllib.parse import parse_qs, urlsplit

from channels.auth import AuthMiddlewareStack
from channels.db import database_sync_to_async
from channels.routing import URLRouter
from django.conf import settings
from django.db import connection
from django.http import Http404
from django.http.request import split_domain_port, validate_host
from django.urls import path, re_path

from sixthworld import chores
from sixthworld.campaigns.access import Viewer, viewer_of
from sixthworld.campaigns.live import hub, listener

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

RECONNECT, SIGNED_OUT, NOT_A_MEMBER = 4000, 4401, 4404
HEARTBEAT_SECONDS = 15  # a page that hears nothing for longer knows that its connection is dead


Finder = Callable[..., Viewer]  # takes the user and the route's ids, and raises Http404 for an outsider


def live(
    find_viewer: Finder, *, needs_user: bool = True
) -> Callable[[Message, Receive, Send], Awaitable[None]]:
    async def socket(scope: Message, receive: Receive, send: Send) -> None:
        if not same_origin(scope):
            return await refuse(scope, receive, send)
        await receive()
        await send({"type": "websocket.accept"})
        find = database_sync_to_async(partial(find_viewer, scope["user"], **scope["url_route"]["kwargs"]))
        code = SIGNED_OUT
        with suppress(OSError, RuntimeError):  # the browser went first
            try:
                if scope["user"].is_authenticated or not needs_user:
                    code = await listen(scope, find, receive, send)
            except Http404:
                code = NOT_A_MEMBER
            await send({"type": "websocket.close", "code": code})

    return socket


async def listen(scope: Message, find: Callable[[], Awaitable[Viewer]], receive: Receive, send: Send) -> int:
    campaign_id = (await find()).campaign.id
    tab = hub.Tab(scope["user"].id or 0)
    hub.tabs[campaign_id].add(tab)
    try:
        # Asked again now that the tab is listening, so that no action and no dismissal falls in between.
        viewer = await find()
        tab.audiences = viewer.audiences
        tab.mark_stale(
            [] if is_current(scope, viewer) and not tab.missed & {*tab.audiences} else [hub.EVERYTHING]
        )
        return await push(tab, receive, send)
    finally:
        hub.tabs[campaign_id].discard(tab)
        if not hub.tabs[campaign_id]:
            del hub.tabs[campaign_id]


async def push(tab: hub.Tab, receive: Receive, send: Send) -> int:
    """Until either side is done. Returns the code to close with."""
    hung_up = asyncio.ensure_future(receive())
    hung_up.add_done_callback(lambda _: tab.woken.set())
    try:
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(tab.woken.wait(), HEARTBEAT_SECONDS)
            if tab.dismissed or hung_up.done():
                return RECONNECT
            tab.woken.clear()
            stale, tab.stale = tab.stale, {}
            await send({"type": "websocket.send", "text": json.dumps(stale)})
    finally:
        hung_up.cancel()


def is_current(scope: Message, viewer: Viewer) -> bool:
    return parse_qs(scope["query_string"].decode("latin-1")).get("cursor") == [viewer.cursor]


def same_origin(scope: Message) -> bool:
    """Browsers send cookies with any site's WebSocket, so the origin must be ours, port included."""
    headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
    origin, host = headers.get(b"origin", ""), headers.get(b"host", "")
    known_host = validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
    return known_host and (origin in settings.CSRF_TRUSTED_ORIGINS or urlsplit(origin).netloc == host)


async def refuse(scope: Message, receive: Receive, send: Send) -> None:
    await receive()
    await send({"type": "websocket.close"})


async def lifespan(scope: Message, receive: Receive, send: Send) -> None:
    await receive()
    hub.loop, stopping = asyncio.get_running_loop(), threading.Event()
    if connection.vendor == "postgresql":
        threading.Thread(target=listener.listen, args=(hub.loop, stopping), daemon=True).start()
    chores.begin(stopping)
    await send({"type": "lifespan.startup.complete"})
    await receive()
    stopping.set()
    await send({"type": "lifespan.shutdown.complete"})


ROUTES: dict[str, Any] = {"campaigns/<slug:campaign_id>/live/": live(viewer_of)}  # other apps add theirs


def application() -> Any:
    refusing: Any = refuse
    routes: Any = [*(path(route, socket) for route, socket in ROUTES.items()), re_path("", refusing)]
    return AuthMiddlewareStack(URLRouter(routes))
