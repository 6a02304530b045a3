"""The roll log, and a member's own recent rolls."""

from dataclasses import dataclass
from typing import Any
from zlib import crc32

from django.db.models import Exists, OuterRef, Q, QuerySet

from sixthworld.campaigns.access import Viewer
from sixthworld.campaigns.history import PAGE_SIZE, Page, entries_for, history, newest, read
from sixthworld.campaigns.models import Entry
from sixthworld.dice.forms import FLAGS, Filters
from sixthworld.dice.models import Audience, Roll
from sixthworld.prepared import prepared
from sixthworld.rules.dice.engine import NAMED_TESTS
from sixthworld.rules.fields import fold

RECENT = 5
LOOK_BACK = 40
CARDS = Q(kind=Roll.kind(), is_card=True)


@dataclass(frozen=True)
class Recent:
    """A roll made in the tray. A blind one comes without its `roll`, so that no template can show it."""

    id: str
    label: str
    notation: str
    audience: Audience
    roll: Roll | None

    @property
    def key(self) -> int:
        """The same each time that it is rolled, so that its button keeps the keyboard's focus."""
        return crc32(repr((self.label, self.notation, self.audience.value)).encode())


@prepared
def tray_rows(campaign_id: str, user_id: int) -> QuerySet[Roll, tuple[str, str, str, str]]:
    mine = Roll.objects.filter(roller=user_id, campaign=campaign_id, sheet_id="")
    return mine.order_by("-created_at").values_list("id", "label", "notation", "audience")[:LOOK_BACK]


@prepared
def rolls_with(*ids: str, blind_too: bool) -> QuerySet[Roll]:
    rolls = Roll.objects.filter(id__in=ids)
    return rolls if blind_too else rolls.exclude(audience=Audience.GM)


def recent_rolls(viewer: Viewer) -> list[Recent]:
    """The latest of each different roll, newest first."""
    latest: dict[tuple[str, str, Audience], str] = {}
    for roll_id, label, notation, audience in tray_rows(viewer.campaign.id, viewer.user_id):
        if len(latest) < RECENT:
            latest.setdefault((label, notation, Audience(audience)), roll_id)
    if not latest:
        return []
    rolls = {roll.id: roll for roll in rolls_with(*latest.values(), blind_too=viewer.is_gm)}
    return [Recent(roll_id, *asked, rolls.get(roll_id)) for asked, roll_id in latest.items()]


@prepared
def first_page(campaign_id: str, user_id: int, *, is_gm: bool, borrowed: bool) -> QuerySet[Entry, Any]:
    return newest(entries_for(campaign_id, user_id, is_gm, borrowed).filter(CARDS), PAGE_SIZE)


def roll_log(viewer: Viewer, filters: Filters) -> Page:
    if filters.chosen:
        matches = Exists(Roll.objects.filter(matching(filters), id=OuterRef("subject_id")))
        return history(viewer, CARDS & Q(matches), filters.before)
    if filters.before:
        return history(viewer, CARDS, filters.before)
    rows = first_page(viewer.campaign.id, viewer.user_id, is_gm=viewer.is_gm, borrowed=viewer.borrowed)
    return read(viewer, rows, PAGE_SIZE)


def matching(filters: Filters) -> Q:
    where = Q(*(Q(words__contains=word) for word in fold(filters.text).split()))
    if filters.roller:
        where &= Q(roller__username=filters.roller)
    if filters.kind in NAMED_TESTS:
        where &= Q(notation__startswith=filters.kind)
    elif filters.kind:
        where &= Q(*(~Q(notation__startswith=name) for name in NAMED_TESTS))
    if filters.outcome in FLAGS:
        # SQLite cannot look inside a JSON list, but it can search the list's text.
        where &= Q(result__flags__icontains=filters.outcome)
    elif filters.outcome:
        where &= Q(result__outcome=filters.outcome)
    return where
