"""Discord, as a transport inside the test's own process. Nothing here opens a socket."""

import json
from collections import deque
from datetime import timedelta

import httpx
from django.utils import timezone

from sprawls.discord import delivery, wire

NUMBER, SECRET = "123456789012345678", "made-up_" + "Zq7" * 20
ADDRESS = f"https://discord.com/api/webhooks/{NUMBER}/{SECRET}"


class StandIn:
    """It takes any message within the documented limit, unless it has been given other `answers`."""

    def __init__(self, monkeypatch):
        self.requests, self.posted, self.answers = [], [], deque()
        self.skipped, self.meanwhile = timedelta(), lambda: None
        now = timezone.now
        monkeypatch.setattr(wire, "transport", lambda: httpx.MockTransport(self.handle))
        monkeypatch.setattr(timezone, "now", lambda: now() + self.skipped)

    def handle(self, request):
        self.requests.append(request)
        self.meanwhile()
        content = json.loads(request.content)["content"]
        fits = content.strip() and len(content.encode("utf-16-le")) <= 4000
        answer = self.answers.popleft() if self.answers else httpx.Response(200 if fits else 400)
        if isinstance(answer, BaseException):
            raise answer
        if answer.is_success:
            self.posted.append(content)
        return answer

    def will_answer(self, status, **headers):
        self.answers.append(
            httpx.Response(status, headers={k.replace("_", "-"): v for k, v in headers.items()})
        )

    def catch_up(self, after=0):
        """Let that many seconds pass, and deliver all that is due. Returns what that posted."""
        self.skipped += timedelta(seconds=after)
        already = len(self.posted)
        while delivery.behind().filter(due_at__lte=timezone.now()).exists():
            delivery.deliver()
        return self.posted[already:]
