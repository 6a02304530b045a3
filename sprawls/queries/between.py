"""What Between sessions has to go through, with its defaults."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q, QuerySet

from dossiers.models import Dossier
from dossiers.queries import crew
from dossiers.tables import crew_of, reading
from sixthworld.campaigns.access import Viewer
from sixthworld.campaigns.history import visible_entries
from sixthworld.campaigns.models import Entry
from sixthworld.rules.game import Tie, Words
from sixthworld.rules.sprawl.doom import Change, Doom, apply
from sprawls.models import Calendar, GameSession, Peril, Run, Stage
from sprawls.queries.doom import pasts
from sprawls.queries.runs import Era, era
from sprawls.queries.sight import IN_ORDER, SeenPeril, perils_in_play

UNLISTED = "unlisted"  # in place of a run's id: one that was played without being prepared
RUN_XP = 1

# Each closing leaves a line about the campaign that starts with these words.
WRAPPED_UP = "wrapped up"
THE_SESSION = "the game session"

BEARING = [model.kind() for model in (Calendar, Dossier, GameSession, Peril, Run)]


@dataclass(frozen=True)
class Matter:
    """A peril, as it stands before the closing."""

    peril: SeenPeril
    doom: Doom
    lately: str
    at_stake: bool
    accounted_for: bool  # this run beat it down, or has been counted off its remission by hand
    beaten_since_last_closing: bool

    @property
    def changes(self) -> list[Change]:
        """A remission is counted down by closing a run, not by hand."""
        return [change for change in self.doom.changes if change != "run"]

    def offers_advance(self, change: Change | None) -> bool:
        if change is None or change not in self.changes:
            return self.beaten_since_last_closing
        return apply(self.doom, change)[0].earns_advance


@dataclass(frozen=True)
class Agenda:
    run: Run | None  # the one being closed: unsaved, if it was not prepared
    runners: list[Dossier]
    ties: dict[str, tuple[Dossier, Tie]]
    matters: list[Matter]
    era: Era
    words: Words

    @property
    def fee(self) -> int:
        return self.run.fee if self.run and self.words.money else 0

    @property
    def xp(self) -> int:
        return RUN_XP if self.run and self.words.xp else 0


def agenda(viewer: Viewer, run_id: str) -> Agenda:
    viewer.require_gm()
    run = Run() if run_id == UNLISTED else viewer.campaign.runs.filter(id=run_id).first()
    runners, now = [each for each in crew(viewer) if each.rules.is_alive(each.read())], era(viewer)
    mates = crew_of(viewer)
    ties = {
        f"{runner.id}/{tie.id}": (runner, tie)
        for runner in runners
        for tie in runner.rules.ties(reading(viewer, runner, crew=mates))
    }
    return Agenda(run, runners, ties, matters(viewer, run, now), now, viewer.campaign.rules.words)


def matters(viewer: Viewer, run: Run | None, now: Era) -> list[Matter]:
    closed_at = closings(viewer).values_list("action__at", flat=True).first()
    began_at = max([*now.endings, *([run.began_at] if run and run.began_at else [])], default=None)
    return [
        Matter(
            peril=past.peril,
            doom=past.peril.doom,
            lately=past.lately(now.endings),
            at_stake=bool(run and past.peril.id in run.perils),
            accounted_for=is_after(past.rested_at, began_at),
            beaten_since_last_closing=is_after(past.beaten_at, closed_at),
        )
        for past in pasts(viewer, perils_in_play(viewer)).values()
        if past.peril.doom
    ]


def is_after(moment: datetime | None, start: datetime | None) -> bool:
    return moment is not None and (start is None or moment > start)


def open_runs(viewer: Viewer, chosen: str) -> list[Run]:
    """The chosen one stays on the form even if it has been closed or deleted elsewhere."""
    waiting = Q(binned_at=None) & ~Q(stage=Stage.DONE)
    return list(viewer.campaign.runs.filter(waiting | Q(id=chosen)).order_by(*IN_ORDER))


def run_under_way(viewer: Viewer) -> str:
    runs = viewer.campaign.runs.filter(binned_at=None, stage=Stage.UNDER_WAY)
    return runs.order_by("began_at").values_list("id", flat=True).first() or ""


def latest_session(viewer: Viewer) -> GameSession | None:
    return viewer.campaign.gamesessions.filter(binned_at=None).order_by("-number").first()


def milestones(viewer: Viewer) -> QuerySet[Entry]:
    """Each closing, and each start and end of a game session, that still stands. The latest is first."""
    campaign = viewer.campaign
    closing = Q(subject_id=campaign.id, summary__startswith=WRAPPED_UP)
    session = Q(subject_id__in=campaign.gamesessions.values("id"), summary__in=("began", "is over"))
    entries = visible_entries(viewer).filter(closing | session, action__undone=False)
    return entries.order_by("-sequence", "-id")


def closings(viewer: Viewer) -> QuerySet[Entry]:
    return milestones(viewer).filter(subject_id=viewer.campaign.id)


def session_ends(viewer: Viewer) -> QuerySet[Entry]:
    return milestones(viewer).filter(
        Q(summary="is over") | Q(summary__startswith=f"{WRAPPED_UP} {THE_SESSION}")
    )


def latest_change(viewer: Viewer) -> str:
    """The id of the last action that could have altered what a closing does."""
    entries = visible_entries(viewer).filter(kind__in=BEARING).order_by("-sequence")
    return entries.values_list("action_id", flat=True).first() or ""
