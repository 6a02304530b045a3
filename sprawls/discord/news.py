"""What in the journal is worth posting, as an onlooker sees it at the moment of sending."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet

from sixthworld.campaigns.access import onlooker
from sixthworld.campaigns.history import visible_entries
from sixthworld.campaigns.models import CampaignSubject, Entry
from sixthworld.dice.models import Roll
from sixthworld.rules.dice.results import Die
from sixthworld.rules.fields import joined
from sprawls.discord.dialect import from_markdown, lines_of, messages_of, styled
from sprawls.models import GameSession, Headline, Webhook

DIE_MARKS = {"hit": "**", "dropped": "~~"}


def tell_roll(roll: Roll, entry: Entry) -> list[str]:
    return messages_of(roll_lines(roll, is_new=entry.is_card))


def roll_lines(roll: Roll, *, is_new: bool) -> Iterator[str]:
    result, total = roll.thrown, str(roll.thrown.total).replace("-", "−")
    if roll.binned:
        taken_back = styled(joined(roll.roller_name, roll.label or roll.notation, total), "~~")
        yield from lines_of([*taken_back, " was taken back"])
        return
    name = joined(roll.label or roll.notation, "" if is_new else "changed")
    yield from lines_of([*styled(roll.roller_name, "**"), " · ", *styled(name)])
    dice = [piece for group in result.groups for piece in faces(group.dice, group.label, len(result.groups))]
    yield from lines_of([*dice, "→ ", *styled(joined(total, roll.verdict), "**")])
    terms = roll.face.terms or (roll.notation if roll.label else "")
    if small_print := joined(terms, result.detail, "entered by hand" if roll.by_hand else ""):
        yield from lines_of(styled(small_print), "-# ", "-# ")
    if roll.face.text:
        yield from lines_of(styled(roll.face.text), "> ", "> ")


def faces(dice: tuple[Die, ...], label: str, groups: int) -> Iterator[str]:
    yield from styled(f"{label}: " if groups > 1 else "")
    for die in dice:
        yield f"[{''.join(styled(die.text or ' ', DIE_MARKS.get(die.mark, '')))}] "


def tell_headline(headline: Headline, entry: Entry) -> list[str]:
    return messages_of(lines_of([*styled(headline.title, "**"), " ", *styled(headline.text)]))


def tell_recap(session: GameSession, entry: Entry) -> list[str]:
    """Its title goes alone, so that renaming the session half way through moves no split."""
    if not session.recap:
        return []
    replaces = any(change["path"] == ["recap"] and change["before"] for change in entry.patch)
    title = joined(session.title, session.name, "updated recap" if replaces else "recap")
    return [*lines_of(styled(title), "## "), *messages_of(from_markdown(session.recap))]


@dataclass(frozen=True)
class Topic:
    model: type[CampaignSubject]
    switch: str  # the webhook's
    posted: set[str]  # the attributes whose change is news
    tell: Callable[[Any, Entry], list[str]]


TOPICS = {
    topic.model.kind(): topic
    for topic in (
        Topic(Roll, "rolls", {"binned", "result"}, tell_roll),
        Topic(Headline, "headlines", {"binned"}, tell_headline),
        Topic(GameSession, "recaps", {"recap"}, tell_recap),
    )
}


def is_news(entry: Entry) -> bool:
    topic = TOPICS.get(entry.kind)
    return bool(topic and entry.table_sees and any(each["path"][0] in topic.posted for each in entry.patch))


def unread(webhook: Webhook) -> QuerySet[Entry]:
    kinds = [kind for kind, topic in TOPICS.items() if getattr(webhook, topic.switch)]
    entries = visible_entries(onlooker(webhook.campaign)).filter(kind__in=kinds)
    return entries.filter(sequence__gt=webhook.sequence, id__gt=webhook.entry).order_by("sequence", "id")


def messages_for(webhook: Webhook, entry: Entry) -> list[str]:
    """None if a later entry tells of the same subject: that one is posted instead."""
    later = unread(webhook).filter(subject_id=entry.subject_id, id__gt=entry.id)
    if not is_news(entry) or any(map(is_news, later)):
        return []
    topic = TOPICS[entry.kind]
    subject = topic.model._default_manager.filter(id=entry.subject_id, campaign=webhook.campaign_id).first()
    return topic.tell(subject, entry) if subject and subject.public_fields() else []


def waiting(webhook: Webhook, most: int) -> int:
    """How many rolls, headlines and recaps, among the next `most` entries."""
    return len({entry.subject_id for entry in unread(webhook)[:most] if is_news(entry)})
