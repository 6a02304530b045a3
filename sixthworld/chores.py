"""Work that a running server does by itself, each chore on a thread of its own in every process."""

import logging
import threading
from collections.abc import Callable
from dataclasses import dataclass, field

from django.db import connection

logger = logging.getLogger(__name__)

HEAD_START_SECONDS = 2  # for the first page


@dataclass
class Chore:
    """Done soon after start-up, then every so many seconds, and at once when its `bell` is set."""

    work: Callable[[], None]
    seconds: float
    bell: threading.Event = field(default_factory=threading.Event)

    def repeat(self, stopping: threading.Event) -> None:
        self.bell.wait(HEAD_START_SECONDS)
        while not stopping.is_set():
            self.bell.clear()
            try:
                self.work()
            except Exception:
                logger.exception("A chore failed, and will be tried again")
            finally:
                connection.close()
            self.bell.wait(self.seconds)


CHORES: list[Chore] = []  # apps add theirs at start-up


def begin(stopping: threading.Event) -> None:
    for chore in CHORES:
        threading.Thread(target=chore.repeat, args=(stopping,), daemon=True).start()
