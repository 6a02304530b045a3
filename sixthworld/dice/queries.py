"""The roll log, and a member's own recent rolls."""

from dataclasses import dataclass
from zlib import crc32

from django.db.models import Exists, OuterRef, Q

from sixthworld.campaigns.access import Viewer
from sixthworld.campaigns.history import Page, history
from sixthworld.dice.forms import FLAGS, Filters
from sixthworld.dice.models import Audience, Roll
from sixthworld.rules.dice.engine import NAMED_TESTS
from sixthworld.rules.fields import fold

RECENT = 5
LOOK_BACK = 40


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


def recent_rolls(viewer: Viewer) -> list[Recent]:
    """The latest of each different roll, newest first."""
    mine = Roll.objects.filter(roller=viewer.user_id, campaign=viewer.campaign.id, sheet_id="")
    rows = mine.order_by("-created_at").values_list("id", "label", "notation", "audience")[:LOOK_BACK]
    latest: dict[tuple[str, str, Audience], str] = {}
    for roll_id, label, notation, audience in rows:
        if len(latest) < RECENT:
            latest.setdefault((label, notation, Audience(audience)), roll_id)
    shown = Roll.objects.all() if viewer.is_gm else Roll.objects.exclude(audience=Audience.GM)
    rolls = shown.in_bulk(latest.values())
    return [Recent(roll_id, *asked, rolls.get(roll_id)) for asked, roll_id in latest.items()]


def roll_log(viewer: Viewer, filters: Filters) -> Page:
    where = Q(kind=Roll.kind(), is_card=True)
    if filters.chosen:
        where &= Q(Exists(Roll.objects.filter(matching(filters), id=OuterRef("subject_id"))))
    return history(viewer, where, filters.before)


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
