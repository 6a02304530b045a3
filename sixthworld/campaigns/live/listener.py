"""Hears other server processes through Postgres's LISTEN."""

import logging
import threading
from asyncio import AbstractEventLoop

import psycopg
from django.db import connection

from sixthworld.campaigns.live import hub

logger = logging.getLogger(__name__)


def listen(loop: AbstractEventLoop, stopping: threading.Event) -> None:
    """Runs in one thread for the life of the process: psycopg's async side does not run on Windows's loop."""
    while not stopping.is_set():
        try:
            with psycopg.connect(**connection.get_connection_params(), autocommit=True) as postgres:
                postgres.execute(f"LISTEN {hub.CHANNEL}")
                loop.call_soon_threadsafe(catch_up)
                while not stopping.is_set():
                    for notice in postgres.notifies(timeout=5):
                        loop.call_soon_threadsafe(hub.receive, notice.payload)
                    postgres.execute("SELECT 1")  # a dead connection is otherwise silent
        except psycopg.OperationalError as error:
            logger.warning("Listening to Postgres failed: %s", error)
            stopping.wait(1)


def catch_up() -> None:
    """NOTIFY replays nothing, so after a gap every tab reconnects: that checks its access and its cursor."""
    for tab in hub.all_tabs():
        tab.dismissed = True
        tab.woken.set()
