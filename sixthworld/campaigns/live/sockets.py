"""The WebSocket of a campaign page. It says what went stale, and the page refetches that over HTTP."""

import asyncio
import json
import threading
from collections.abc import Awaitable, Callable
from contextlib import suppress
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

from sixthworld.campaigns.access import Viewer, viewer_of
from sixthworld.campaigns.live import hub, listener

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

RECONNECT, SIGNED_OUT, NOT_A_MEMBER = 4000, 4401, 4404
HEARTBEAT_SECONDS = 15  # a page that hears nothing for longer knows that its connection is dead


async def live(scope: Message, receive: Receive, send: Send) -> None:
    if not same_origin(scope):
        return await refuse(scope, receive, send)
    await receive()
    await send({"type": "websocket.accept"})
    if not scope["user"].is_authenticated:
        return await send({"type": "websocket.close", "code": SIGNED_OUT})
    campaign_id = scope["url_route"]["kwargs"]["campaign_id"]
    # Listening starts before the cursor is read, so that no action falls between the two.
    tab = hub.Tab(scope["user"].id)
    tab.audiences = ("table", str(tab.user_id))
    hub.tabs[campaign_id].add(tab)
    try:
        await send({"type": "websocket.close", "code": await serve(scope, campaign_id, tab, receive, send)})
    except (OSError, RuntimeError):
        pass  # the browser went first
    finally:
        hub.tabs[campaign_id].discard(tab)
        if not hub.tabs[campaign_id]:
            del hub.tabs[campaign_id]


async def serve(scope: Message, campaign_id: str, tab: hub.Tab, receive: Receive, send: Send) -> int:
    """Push until either side is done, and return the code to close with."""
    try:
        viewer = await database_sync_to_async(viewer_of)(scope["user"], campaign_id)
    except Http404:
        return NOT_A_MEMBER
    tab.audiences = viewer.audiences
    tab.mark_stale([] if is_current(scope, viewer) else [hub.EVERYTHING])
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
    await send({"type": "lifespan.startup.complete"})
    await receive()
    stopping.set()
    await send({"type": "lifespan.shutdown.complete"})


routes: Any = [
    path("campaigns/<slug:campaign_id>/live/", live),  # type: ignore[arg-type]
    re_path("", refuse),  # type: ignore[arg-type]
]
application = AuthMiddlewareStack(URLRouter(routes))
