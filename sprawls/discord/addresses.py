"""Reads a webhook's address. Only its numbers and its secret are kept, and posts go to one fixed host."""

import re
from typing import NamedTuple

from sixthworld.rules.refusal import Refusal
from sprawls.models import Webhook

ADDRESS = re.compile(
    r"(?:https://)?(?:(?:www|ptb|canary)\.)?discord(?:app)?\.com/api(?:/v\d{1,2})?/webhooks"
    r"/(?P<number>\d{17,20})/(?P<secret>[\w-]{60,200})/?"
    r"(?:[?&](?:wait=(?:true|false)|thread_id=(?P<thread>\d{17,20}))){0,2}",
    re.ASCII | re.IGNORECASE,
)
WRAPPING = "<>\"'`\u200b\ufeff"  # what a chat or an editor puts around a link


class Address(NamedTuple):
    number: str
    secret: str
    thread: str


def read_address(typed: str) -> Address:
    """The refusal repeats none of it, because a near miss is as good as the secret."""
    found = ADDRESS.fullmatch("".join(typed.split()).strip(WRAPPING))
    if found is None:
        raise Refusal(
            "That is not a whole Discord webhook address. Use Copy Webhook URL in Discord: "
            "it starts with https://discord.com/api/webhooks/.",
            "address",
        )
    return Address(found["number"], found["secret"], found["thread"] or "")


def url_of(webhook: Webhook) -> str:
    """Without `wait`, Discord would not say that it had dropped a message."""
    thread = f"&thread_id={webhook.thread}" if webhook.thread else ""
    return f"https://discord.com/api/v10/webhooks/{webhook.number}/{webhook.secret}?wait=true{thread}"
