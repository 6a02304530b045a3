"""The one place that speaks to Discord, and what its answers mean."""

import logging
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from typing import Literal

import httpx

TIMEOUT_SECONDS = 10
LONGEST_WAIT = 24 * 60 * 60
SUPPRESS_EMBEDS = 1 << 2

logging.getLogger("httpx").setLevel(logging.WARNING)  # below this it logs each address, secret and all


@dataclass(frozen=True)
class Answer:
    """It holds nothing of an error's text, which might repeat the address."""

    verdict: Literal["posted", "slow down", "refused", "gone", "failed"]
    status: int = 0  # none: there was no answer
    wait: float = 0  # seconds until this webhook may post again
    for_all: bool = False  # the wait is for the whole server


@cache
def transport() -> httpx.BaseTransport:
    return httpx.HTTPTransport()


def post(url: str, content: str) -> Answer:
    client = httpx.Client(transport=transport(), timeout=TIMEOUT_SECONDS, follow_redirects=False)
    message = {"content": content, "allowed_mentions": {"parse": []}, "flags": SUPPRESS_EMBEDS}
    agent = {"User-Agent": f"DiscordBot (sixthworld, {version('sixthworld')})"}
    try:
        return understood(client.post(url, json=message, headers=agent))
    except (httpx.HTTPError, httpx.InvalidURL):
        return Answer("failed")


def understood(response: httpx.Response) -> Answer:
    status, headers = response.status_code, response.headers
    spent = headers.get("X-RateLimit-Remaining") == "0"
    wait = seconds(headers.get("X-RateLimit-Reset-After")) if spent else 0
    if status == 429:
        wait = max(wait, seconds(headers.get("Retry-After")))
        return Answer("slow down", status, wait, for_all="X-RateLimit-Global" in headers)
    if response.is_success:
        return Answer("posted", status, wait)
    if status in (401, 404):
        return Answer("gone", status)
    return Answer("refused" if status in (400, 413) else "failed", status, wait)


def seconds(header: str | None) -> float:
    try:
        wait = float(header or 0)
    except ValueError:
        return 0
    return min(wait, LONGEST_WAIT) if wait > 0 else 0
