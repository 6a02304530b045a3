"""What a GM should know on coming back: what is near crisis, what has been neglected and what has changed."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q

from dossiers.models import Dossier
from sixthworld.campaigns.access import Viewer
from sixthworld.campaigns.history import visible_entries
from sixthworld.campaigns.models import Member
from sixthworld.rules.sprawl.doom import BOXES
from sprawls.models import Peril
from sprawls.queries.between import latest_session, session_ends
from sprawls.queries.doom import Past, pasts
from sprawls.queries.runs import Era, era
from sprawls.queries.sight import perils_in_play

NEAR_CRISIS = BOXES - 1
NEGLECTED_RUNS = 3
CHANGES_READ = 300
LINES_EACH = 4


@dataclass(frozen=True)
class Flag:
    peril_id: str
    title: str
    text: str


@dataclass(frozen=True)
class News:
    """What happened to one sheet, peril or member."""

    kind: str
    subject_id: str
    title: str
    lines: list[str]  # the latest few, in order
    more: bool


@dataclass(frozen=True)
class Briefing:
    era: Era
    near_crisis: list[Flag]
    neglected: list[Flag]
    ended_at: datetime | None  # of the last game session
    changed: list[News]


def briefing(viewer: Viewer) -> Briefing:
    viewer.require_gm()
    now = era(viewer)
    bars = list(pasts(viewer, perils_in_play(viewer)).values())
    near = sorted((past for past in bars if past.now >= NEAR_CRISIS), key=urgency, reverse=True)
    neglected = [past for past in bars if past.now < NEAR_CRISIS and is_neglected(past, now)]
    return Briefing(
        now, [flag(past, now) for past in near], [flag(past, now) for past in neglected], *downtime(viewer)
    )


def urgency(past: Past) -> tuple[int, bool]:
    return past.now, bool(past.peril.doom and past.peril.doom.in_crisis)


def is_neglected(past: Past, now: Era) -> bool:
    """A peril that has sat out its remission is waiting on the GM too."""
    if past.peril.doom and past.peril.doom.in_remission:
        return not past.peril.doom.runs_left
    return past.idle(now.endings) >= NEGLECTED_RUNS


def flag(past: Past, now: Era) -> Flag:
    words = (past.peril.doom.status if past.peril.doom else "", past.lately(now.endings))
    return Flag(past.peril.id, past.peril.title, " · ".join(filter(None, words)))


def downtime(viewer: Viewer) -> tuple[datetime | None, list[News]]:
    """From the end of the last game session to the start of the next, so that tonight's play is left out."""
    ends, entries = session_ends(viewer), visible_entries(viewer)
    session = latest_session(viewer)
    if session and not session.is_over:
        ends = ends.filter(sequence__lte=session.first_sequence)
        entries = entries.filter(sequence__lt=session.first_sequence)
    end = ends.values_list("sequence", "action__at").first()
    if end is None:
        return None, []
    kinds = [model.kind() for model in (Dossier, Peril, Member)]
    since = Q(sequence__gt=end[0]) | Q(sequence=end[0], kind=Peril.kind())  # with what closing it did to Doom
    changes = entries.filter(since, kind__in=kinds, action__undone=False, action__undoes=None)
    rows = changes.exclude(kind=Peril.kind(), quiet=True).order_by("-sequence", "-id")
    titles: dict[tuple[str, str], str] = {}
    lines: dict[tuple[str, str], list[str]] = {}
    for kind, subject_id, title, summary in rows.values_list("kind", "subject_id", "title", "summary")[
        :CHANGES_READ
    ]:
        titles.setdefault((kind, subject_id), title)
        if summary not in lines.setdefault((kind, subject_id), []):
            lines[kind, subject_id].append(summary)
    return end[1], [
        News(*subject, titles[subject], said[:LINES_EACH][::-1], len(said) > LINES_EACH)
        for subject, said in lines.items()
    ]
