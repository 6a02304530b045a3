"""Walks each webhook through its campaign's journal, a message at a time.

Play writes nothing for it and only rings its bell. No transaction is open while Discord is answering."""

import logging
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any

from django.db import transaction
from django.db.models import F, Min, Q, QuerySet
from django.utils import timezone

from sixthworld.campaigns.journal import Act
from sixthworld.campaigns.live import hub
from sixthworld.chores import Chore
from sixthworld.prepared import prepared
from sprawls.discord import news
from sprawls.discord.addresses import url_of
from sprawls.discord.dialect import plain
from sprawls.models import Webhook

if TYPE_CHECKING:
    from sprawls.discord.wire import Answer

logger = logging.getLogger(__name__)

CLAIM = timedelta(minutes=2)  # longer than a post can take; after it, a dead process's message is sent again
IDLE_SECONDS, BUSY_SECONDS = 30, 0.05
FIRST_RETRY, LAST_RETRY = 2, 60
BATCH = 50
TROUBLES = {
    "slow down": "Discord has asked for a pause. Posting goes on by itself.",
    "refused": "Discord refused a message, which was left out. A forum channel refuses all without a thread.",
    "gone": "Discord no longer knows this webhook, so posting has stopped. Paste a new address.",
    "failed": "Discord cannot be reached, or is not taking posts. Messages wait, and are tried again.",
}


@dataclass(frozen=True)
class Step:
    """A message, if there is one, and what to write on the webhook once it has been dealt with."""

    message: str
    progress: dict[str, Any]


@prepared
def webhook_ids(campaign_id: str) -> QuerySet[Webhook, str]:
    return Webhook.objects.filter(campaign=campaign_id).values_list("id", flat=True)


def witness(act: Act) -> None:
    if any(map(news.is_news, act.entries)) and webhook_ids(act.campaign.id):
        ring()


def ring() -> None:
    transaction.on_commit(CHORE.bell.set)


def tell_gms(campaign_id: str) -> None:
    hub.publish(hub.News(campaign_id, stale={"gms": ["discord"]}))


def behind() -> QuerySet[Webhook]:
    working = Webhook.objects.filter(is_gone=False, campaign__binned_at=None)
    return working.filter(Q(sequence__lt=F("campaign__sequence")) | Q(test_wanted=True))


def deliver() -> None:
    """One round: a message for each webhook that is due, so that a long recap holds up no other table."""
    CHORE.seconds = IDLE_SECONDS
    due = list(behind().order_by("due_at").values_list("id", flat=True))
    for webhook_id in due:
        try:
            serve(webhook_id)
        except Exception:
            logger.exception("A post to Discord could not be made, and will be tried again")
    if due and (soonest := behind().aggregate(at=Min("due_at"))["at"]):
        CHORE.seconds = min(max((soonest - timezone.now()).total_seconds(), BUSY_SECONDS), IDLE_SECONDS)


def serve(webhook_id: str) -> None:
    """The claim is a change of `due_at`, which only one process can make."""
    now = timezone.now()
    if not Webhook.objects.filter(id=webhook_id, is_gone=False, due_at__lte=now).update(due_at=now + CLAIM):
        return
    claimed = Webhook.objects.filter(id=webhook_id, due_at=now + CLAIM)
    for webhook in claimed.select_related("campaign"):
        step = next_step(webhook)
        if not step.message:
            claimed.update(**step.progress, due_at=now)
            return
        from sprawls.discord import wire  # httpx is slow to import, and most servers never post

        answer = wire.post(url_of(webhook), step.message)
        changes = after(webhook, step, answer)
        claimed.update(**changes)
        if answer.for_all:
            Webhook.objects.filter(due_at__lt=changes["due_at"]).update(due_at=changes["due_at"])
        tell_gms(webhook.campaign_id)


def next_step(webhook: Webhook) -> Step:
    if webhook.test_wanted:
        greeting = f"**{plain(webhook.campaign.name)}** is connected. This is a test from Sixth World."
        return Step(greeting, {"test_wanted": False})
    entries = list(news.unread(webhook)[:BATCH])
    for entry in entries:
        messages = news.messages_for(webhook, entry)
        sent = webhook.parts_sent if webhook.split_entry == entry.id else 0
        if sent + 1 < len(messages):
            return Step(messages[sent], {"split_entry": entry.id, "parts_sent": sent + 1})
        if sent < len(messages):
            return Step(messages[sent], {"entry": entry.id})
    if entries:
        return Step("", {"entry": entries[-1].id})
    # The campaign was read before its entries, so nothing up to its number can have been missed.
    return Step("", {"sequence": webhook.campaign.sequence, "entry": 0, "split_entry": 0})


def after(webhook: Webhook, step: Step, answer: "Answer") -> dict[str, Any]:
    changes: dict[str, Any] = {"trouble": TROUBLES.get(answer.verdict, ""), "due_at": later(answer.wait)}
    match answer.verdict:
        case "posted":
            return changes | step.progress | {"failures": 0, "posted_at": timezone.now()}
        case "refused":
            return changes | step.progress | {"failures": 0, "refusals": webhook.refusals + 1}
        case "gone":
            return changes | {"is_gone": True}
    retry = min(FIRST_RETRY * 2 ** min(webhook.failures, 20), LAST_RETRY)
    return changes | {"failures": webhook.failures + 1, "due_at": later(answer.wait or retry)}


def later(seconds: float) -> datetime:
    return timezone.now() + timedelta(seconds=seconds)


CHORE = Chore(deliver, IDLE_SECONDS)
