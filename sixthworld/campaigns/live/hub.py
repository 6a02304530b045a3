"""Tells open tabs what went stale, in this process directly and in the others through Postgres."""

import asyncio
import json
import secrets
from collections import defaultdict
from dataclasses import dataclass, field

from django.db import connection, transaction

from sixthworld.prepared import execute

CHANNEL = "sixthworld"
PROCESS = secrets.token_hex(8)
NOTIFY_LIMIT = 7_500  # Postgres takes under 8,000 bytes
EVERYTHING = "*"


@dataclass(frozen=True)
class News:
    """For each audience, the topics that an action made stale; or a user whose sockets must close."""

    campaign: str = ""
    action: str = ""
    stale: dict[str, list[str]] = field(default_factory=dict)
    dismiss: int | None = None


@dataclass(eq=False)
class Tab:
    """An open socket. News merges into what it has yet to send, so a slow phone queues nothing."""

    user_id: int  # 0 for somebody who is not signed in
    audiences: tuple[str, ...] = ()
    stale: dict[str, str] = field(default_factory=dict)  # topic: the latest action that touched it
    missed: set[str] = field(default_factory=set)  # audiences with news before its own were known
    dismissed: bool = False
    woken: asyncio.Event = field(default_factory=asyncio.Event)

    def mark_stale(self, topics: list[str], action: str = "") -> None:
        self.stale.update(dict.fromkeys(topics, action))
        self.woken.set()


tabs: dict[str, set[Tab]] = defaultdict(set)
loop: asyncio.AbstractEventLoop | None = None  # the server's, once it runs


def publish(news: News) -> None:
    """Deliver the news if and when the current transaction commits."""
    if connection.vendor == "postgresql":
        execute("SELECT pg_notify(%s, %s)", [CHANNEL, encode(news)])
    if server := loop:
        transaction.on_commit(lambda: server.call_soon_threadsafe(deliver, news))


def dismiss(user_id: int) -> None:
    """Close a user's sockets. Each tab reconnects, and so goes through the access checks again."""
    publish(News(dismiss=user_id))


def encode(news: News) -> str:
    payload = json.dumps([PROCESS, vars(news)])
    if len(payload) > NOTIFY_LIMIT:
        return encode(News(news.campaign, news.action, {audience: [EVERYTHING] for audience in news.stale}))
    return payload


def receive(payload: str) -> None:
    sender, news = json.loads(payload)
    if sender != PROCESS:
        deliver(News(**news))


def deliver(news: News) -> None:
    if news.dismiss is not None:
        for tab in all_tabs():
            if tab.user_id == news.dismiss:
                tab.dismissed = True
                tab.woken.set()
    for tab in tabs.get(news.campaign, ()):
        if not tab.audiences:
            tab.missed.update(news.stale)
        for audience in tab.audiences:
            if audience in news.stale:
                tab.mark_stale(news.stale[audience], news.action)


def all_tabs() -> list[Tab]:
    return [tab for table in tabs.values() for tab in table]
