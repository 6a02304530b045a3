"""What a GM should know on coming back: what is near crisis, what has been neglected and what has changed."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q, QuerySet

from dossiers.models import Dossier
from sixthworld.campaigns.access import Viewer
from sixthworld.campaigns.models import Entry, Member
from sixthworld.prepared import prepared
from sixthworld.rules.sprawl.doom import BOXES
from sprawls.models import GameSession, Peril
from sprawls.queries.doom import Past, pasts
from sprawls.queries.milestones import SESSION_END, latest_milestone, latest_session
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
    untold: GameSession | None  # the last game session, if it is over and has no recap
    ended_at: datetime | None  # of the last game session
    changed: list[News]


def briefing(viewer: Viewer) -> Briefing:
    viewer.require_gm()
    now = era(viewer)
    bars = list(pasts(viewer, perils_in_play(viewer)).values())
    near = sorted((past for past in bars if past.now >= NEAR_CRISIS), key=urgency, reverse=True)
    neglected = [past for past in bars if past.now < NEAR_CRISIS and is_neglected(past, now)]
    session = latest_session(viewer)
    is_over = bool(session and session.is_over)
    return Briefing(
        now,
        [flag(past, now) for past in near],
        [flag(past, now) for past in neglected],
        session if session and is_over and not session.recap else None,
        *downtime(viewer, None if is_over else session),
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


@prepared
def change_rows(campaign_id: str, since: int, until: int) -> QuerySet[Entry, tuple[str, str, str, str]]:
    """Newest first. Of the closing that they start from, only what it did to Doom."""
    of_perils = Q(kind=Peril.kind(), quiet=False)
    of_people = Q(kind__in=[Dossier.kind(), Member.kind()], sequence__gt=since)
    entries = Entry.objects.filter(campaign=campaign_id, sequence__gte=since, sequence__lt=until)
    changes = entries.filter(of_perils | of_people, gms_see=True, action__undone=False, action__undoes=None)
    newest = changes.order_by("-sequence", "-id")
    return newest.values_list("kind", "subject_id", "title", "summary")[:CHANGES_READ]


def downtime(viewer: Viewer, under_way: GameSession | None) -> tuple[datetime | None, list[News]]:
    """From the end of the last game session to the start of the next, so that tonight's play is left out."""
    until = under_way.first_sequence if under_way else viewer.campaign.sequence + 1
    end = latest_milestone(viewer, SESSION_END, until)
    if end is None:
        return None, []
    titles: dict[tuple[str, str], str] = {}
    lines: dict[tuple[str, str], list[str]] = {}
    for kind, subject_id, title, summary in change_rows(viewer.campaign.id, end.sequence, until):
        titles.setdefault((kind, subject_id), title)
        if summary not in lines.setdefault((kind, subject_id), []):
            lines[kind, subject_id].append(summary)
    return end.at, [
        News(*subject, titles[subject], said[:LINES_EACH][::-1], len(said) > LINES_EACH)
        for subject, said in lines.items()
    ]
