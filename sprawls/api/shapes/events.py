"""The journal's events, the rolls in them, and what a write replies."""

from datetime import datetime
from itertools import groupby
from typing import Any, Literal

from django.db.models import QuerySet

from sixthworld.campaigns import history
from sixthworld.campaigns.access import Viewer
from sixthworld.campaigns.journal import Receipt
from sixthworld.campaigns.models import Entry
from sixthworld.controls import Controls
from sixthworld.dice import models as dice
from sixthworld.prepared import prepared
from sixthworld.rules.dice import Result
from sprawls.api.callers import Caller
from sprawls.api.shapes.base import Shape
from sprawls.api.shapes.blocks import Tap, buttons_of, options_of


class Roll(Shape):
    """A roll as it stands now. `follow_ups` are those of its card's buttons that this token may use."""

    id: str
    roller: str
    sheet: str | None
    label: str
    notation: str
    result: Result
    verdict: str
    by_hand: bool
    audience: Literal["table", "me", "gm"]
    undone: bool
    terms: str
    text: str
    prompt: str
    notes: list[str]
    picked: list[str]
    pending: bool
    follow_ups: list[Tap]


class Line(Shape):
    """`summary` reads on from `title`. `aside` is more of it, for GMs only."""

    kind: str
    subject: str
    title: str
    summary: str
    aside: str
    table_sees: bool
    quiet: bool


class Event(Shape):
    """One thing that somebody did, with a line for each subject that it changed."""

    id: str
    at: datetime
    actor: str
    audience: Literal["table", "gms", "private"]
    undone: bool
    lines: list[Line]
    rolls: list[Roll]


class Outcome(Shape):
    """`event` is null if nothing changed, or if the caller may not see what did. `roll` is its last roll."""

    changed: bool
    event: Event | None
    roll: Roll | None


def roll_of(viewer: Viewer, roll: dice.Roll, *, may_write: bool) -> Roll:
    card, ui = roll.face, Controls(roll.sheet_id, editable=True, app=roll.sheet_app)
    playable = may_write and roll.sheet_id and roll.editable_by(viewer) and not roll.binned
    return Roll(
        id=roll.id,
        roller=roll.roller_name,
        sheet=roll.sheet_id or None,
        label=roll.label,
        notation=roll.notation,
        result=roll.thrown,
        verdict=roll.verdict,
        by_hand=roll.by_hand,
        audience=roll.audience,
        undone=roll.binned,
        terms=card.terms,
        text=card.text,
        prompt=card.prompt,
        notes=card.notes,
        picked=[option.label for option in card.options if option.chosen],
        pending=card.pending,
        follow_ups=options_of(ui, card.options) + buttons_of(ui, card.buttons) if playable else [],
    )


@prepared
def rows_between(
    campaign_id: str, user_id: int, first: int, last: int, *, is_gm: bool, borrowed: bool
) -> QuerySet[Entry, Any]:
    entries = history.entries_for(campaign_id, user_id, is_gm, borrowed)
    entries = entries.filter(sequence__gte=first, sequence__lte=last).order_by("sequence", "id")
    return entries.values_list(*history.COLUMNS, *history.ACTION_COLUMNS, "quiet", named=True)


def events_between(caller: Caller, viewer: Viewer, first: int, last: int) -> list[Event]:
    """Oldest first, by the actions' numbers, which no reply may hold: their gaps would count the secrets."""
    rows = rows_between(
        viewer.campaign.id, viewer.user_id, first, last, is_gm=viewer.is_gm, borrowed=viewer.borrowed
    )
    kind = dice.Roll.kind()
    roll_ids = {row.subject_id for row in rows if row.kind == kind}
    rolls: list[Any] = history.card_subjects(*roll_ids, kind=kind) if roll_ids else []
    shown = {roll.id: roll_of(viewer, roll, may_write=caller.may_write) for roll in rolls}
    return [event_of(viewer, list(group), shown) for _, group in groupby(rows, lambda row: row.action_id)]


def event_of(viewer: Viewer, rows: list[Any], rolls: dict[str, Roll]) -> Event:
    seen = history.event(viewer, [row._replace(is_card=False) for row in rows], {})
    lines = [
        Line(
            kind=row.kind,
            subject=row.subject_id,
            title=line.title,
            summary=line.summary,
            aside=line.aside,
            table_sees=row.table_sees,
            quiet=row.quiet,
        )
        for row, line in zip(rows, seen.lines, strict=True)
    ]
    subjects = dict.fromkeys(row.subject_id for row in rows)
    return Event(
        id=seen.id,
        at=seen.at,
        actor=seen.actor,
        audience=seen.audience,
        undone=seen.undone,
        lines=lines,
        rolls=[rolls[subject] for subject in subjects if subject in rolls],
    )


def outcome_of(caller: Caller, receipt: Receipt) -> Outcome:
    if receipt.action is None:
        return Outcome(changed=False, event=None, roll=None)
    number = receipt.action.sequence
    event = next(iter(events_between(caller, caller.narrowed(receipt.viewer), number, number)), None)
    return Outcome(changed=True, event=event, roll=event.rolls[-1] if event and event.rolls else None)
