"""Reads the journal, entry by entry, as one viewer may see it."""

from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import groupby
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet, Subquery, TextField
from django.db.models.functions import Cast

from sixthworld.campaigns.access import Viewer
from sixthworld.campaigns.kinds import KINDS
from sixthworld.campaigns.models import Action, Entry, Subject
from sixthworld.prepared import prepared

LOG_SIZE = 16
LONGEST_EVENT = 60  # lines, in the log
PAGE_SIZE = 30
COLUMNS = ("action_id", "kind", "subject_id", "title", "summary", "aside", "is_card", "table_sees", "gms_see")
ACTION_COLUMNS = ("action__actor_id", "action__actor_name", "action__at", "action__undone", "action__key")


class Line(NamedTuple):
    title: str
    summary: str
    aside: str
    secret: bool  # though the table sees other lines of its action


@dataclass(frozen=True)
class Card:
    template: str
    subject: Subject
    is_latest: bool  # of its series, on this page
    secret: bool = False  # though the table sees the rest of its action


@dataclass(frozen=True)
class Event:
    """An action as one viewer sees it."""

    id: str
    actor: str
    at: datetime
    lines: list[Line]
    cards: list[Card]
    audience: str  # "table", "gms" or "private"
    undone: bool
    can_undo: bool
    imported: bool

    def look(self, viewer: Viewer, playable: bool) -> tuple[object, ...]:
        """All that can differ between two drawings of it. Players whom it does not concern share one."""
        own = self.audience != "table" or any(card.subject.editable_by(viewer) for card in self.cards)
        cards = [(card.subject.state(), card.is_latest, card.secret) for card in self.cards]
        content = self.id, self.audience, self.undone, self.can_undo, list(map(tuple, self.lines)), cards
        return content, own and viewer.user_id, viewer.is_gm, playable


@dataclass(frozen=True)
class Page:
    events: list[Event]
    more: bool


def readable(user_id: int, is_gm: bool, borrowed: bool) -> QuerySet[Entry]:
    role = Q(gms_see=True) if is_gm else Q(table_sees=True)
    own = Q(confidant=user_id, gms_see=True) if borrowed else Q(confidant=user_id)
    return Entry.objects.filter(role | own)


def entries_for(campaign_id: str, user_id: int, is_gm: bool, borrowed: bool) -> QuerySet[Entry]:
    return readable(user_id, is_gm, borrowed).filter(campaign=campaign_id)


def visible_entries(viewer: Viewer) -> QuerySet[Entry]:
    return entries_for(viewer.campaign.id, viewer.user_id, viewer.is_gm, viewer.borrowed)


def entries_about(viewer: Viewer, where: Q) -> QuerySet[Entry]:
    """The visible ones of a few subjects or actions. The cast keeps SQLite from walking the whole journal."""
    entries = readable(viewer.user_id, viewer.is_gm, viewer.borrowed).alias(
        home=Cast("campaign", TextField())
    )
    return entries.filter(where, home=viewer.campaign.id)


def is_visible(entry: Entry, viewer: Viewer) -> bool:
    return (entry.gms_see if viewer.is_gm else entry.table_sees) or entry.confidant_id == viewer.user_id


def newest(entries: QuerySet[Entry], size: int) -> QuerySet[Entry, Any]:
    """One more than a page, to tell whether there is another."""
    return entries.order_by("-sequence", "-id").values_list(*COLUMNS, *ACTION_COLUMNS, named=True)[: size + 1]


@prepared
def log_rows(campaign_id: str, user_id: int, *, is_gm: bool, borrowed: bool) -> QuerySet[Entry, Any]:
    return newest(entries_for(campaign_id, user_id, is_gm, borrowed).filter(quiet=False), LOG_SIZE)


@prepared
def card_subjects(*ids: str, kind: str) -> QuerySet[Subject]:
    return KINDS[kind].model._default_manager.filter(id__in=ids)


def table_log(viewer: Viewer) -> Page:
    rows = log_rows(viewer.campaign.id, viewer.user_id, is_gm=viewer.is_gm, borrowed=viewer.borrowed)
    if len(rows) <= LOG_SIZE or rows[LOG_SIZE // 2].action_id != rows[-1].action_id:
        return read(viewer, rows, LOG_SIZE)
    # One long action, such as a run's close, fills half the log. Leaving it out would all but empty it.
    long = rows[-1].action_id
    whole = newest(entries_about(viewer, Q(action=long, quiet=False)), LONGEST_EVENT)
    rows = [*(row for row in rows if row.action_id != long), *whole]
    return Page(read(viewer, rows, len(rows)).events, more=True)


def history(viewer: Viewer, where: Q, before: str = "", *, few: bool = False) -> Page:
    """A page of the entries that match, older than the action `before` if one is given."""
    entries = entries_about(viewer, where) if few else visible_entries(viewer).filter(where)
    if before:
        cursor = Action.objects.filter(id=before, campaign=viewer.campaign.id)
        entries = entries.filter(sequence__lt=Subquery(cursor.values("sequence")))
    return read(viewer, list(newest(entries, PAGE_SIZE)), PAGE_SIZE)


def read(viewer: Viewer, rows: list[Any], size: int) -> Page:
    actions = [list(group)[::-1] for _, group in groupby(rows, lambda row: row.action_id)]
    more = len(rows) > size
    if more and len(actions) > 1:
        actions.pop()  # it may be cut short; the next page starts with it
    cards = load_cards(rows)
    return Page([event(viewer, rows, cards) for rows in actions], more)


def load_cards(rows: list[Any]) -> dict[str, Card]:
    wanted = defaultdict(list)
    for row in rows:
        if row.is_card:
            wanted[row.kind].append(row.subject_id)
    subjects = {
        subject.id: subject for kind, ids in wanted.items() for subject in card_subjects(*ids, kind=kind)
    }
    cards, seen = {}, set()
    for subject in (subjects[row.subject_id] for row in rows if row.is_card):
        cards[subject.id] = Card(KINDS[subject.kind()].card, subject, subject.series not in seen)
        if not subject.binned:
            seen.add(subject.series)
    return cards


def event(viewer: Viewer, rows: list[Any], cards: dict[str, Card]) -> Event:
    first = rows[0]
    public = any(row.table_sees for row in rows)
    mine = viewer.is_gm or first.action__actor_id == viewer.user_id
    imported = first.action__key.startswith(Action.IMPORTED)
    return Event(
        id=first.action_id,
        actor=first.action__actor_name,
        at=first.action__at,
        lines=[
            Line(row.title, row.summary, row.aside if viewer.is_gm else "", public and not row.table_sees)
            for row in rows
            if not row.is_card
        ],
        cards=[
            replace(cards[row.subject_id], secret=public and not row.table_sees)
            for row in rows
            if row.is_card
        ],
        audience="table" if public else "gms" if first.gms_see else "private",
        undone=first.action__undone,
        can_undo=mine and not (first.action__undone or imported),
        imported=imported,
    )
