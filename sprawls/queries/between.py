"""What Between sessions has to go through, with its defaults."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import QuerySet

from dossiers.models import Dossier
from dossiers.queries import crew
from dossiers.tables import crew_of, reading
from sixthworld.campaigns.access import Viewer
from sixthworld.campaigns.models import Entry
from sixthworld.prepared import prepared
from sixthworld.rules.game import Tie, Words
from sixthworld.rules.sprawl.doom import Change, Doom, apply
from sprawls.models import Calendar, GameSession, Peril, Run, Stage
from sprawls.queries.doom import pasts
from sprawls.queries.milestones import CLOSING, latest_milestone
from sprawls.queries.runs import Era, era, run_rows
from sprawls.queries.sight import SeenPeril, perils_in_play

UNLISTED = "unlisted"  # in place of a run's id: one that was played without being prepared
RUN_XP = 1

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
    def content(self) -> tuple[object, ...]:
        """All that can differ between two drawings of it."""
        return (
            self.peril.content,
            self.lately,
            self.at_stake,
            self.accounted_for,
            self.beaten_since_last_closing,
        )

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
    choices: list[Run]  # those that could be
    runners: list[Dossier]
    fallen: list[Dossier]  # dead, and still with the crew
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
    choices = open_runs(viewer, run_id)
    run = Run() if run_id == UNLISTED else next((each for each in choices if each.id == run_id), None)
    everybody, now = crew(viewer), era(viewer)
    runners = [each for each in everybody if each.is_alive]
    fallen = [each for each in everybody if each not in runners]
    mates = crew_of(viewer)
    ties = {
        f"{runner.id}/{tie.id}": (runner, tie)
        for runner in runners
        for tie in runner.rules.ties(reading(viewer, runner, crew=mates))
    }
    return Agenda(
        run, choices, runners, fallen, ties, matters(viewer, run, now), now, viewer.campaign.rules.words
    )


def matters(viewer: Viewer, run: Run | None, now: Era) -> list[Matter]:
    closing = latest_milestone(viewer, CLOSING)
    began_at = max([*now.endings, *([run.began_at] if run and run.began_at else [])], default=None)
    return [
        Matter(
            peril=past.peril,
            doom=past.peril.doom,
            lately=past.lately(now.endings),
            at_stake=bool(run and past.peril.id in run.perils),
            accounted_for=is_after(past.rested_at, began_at),
            beaten_since_last_closing=is_after(past.beaten_at, closing.at if closing else None),
        )
        for past in pasts(viewer, perils_in_play(viewer)).values()
        if past.peril.doom
    ]


def is_after(moment: datetime | None, start: datetime | None) -> bool:
    return moment is not None and (start is None or moment > start)


def open_runs(viewer: Viewer, chosen: str) -> list[Run]:
    """The chosen one stays on the form even if it has been closed or deleted elsewhere."""
    runs = [run for run in run_rows(viewer) if run.stage != Stage.DONE]
    if chosen and chosen not in (UNLISTED, *(run.id for run in runs)):
        runs += viewer.campaign.runs.filter(id=chosen)
    return runs


def run_under_way(viewer: Viewer) -> str:
    """The first to have begun."""
    begun = [
        (run.began_at or run.created_at, run.id) for run in run_rows(viewer) if run.stage == Stage.UNDER_WAY
    ]
    return min(begun)[1] if begun else ""


@prepared
def bearing_actions(campaign_id: str) -> QuerySet[Entry, str]:
    entries = Entry.objects.filter(campaign=campaign_id, gms_see=True, kind__in=BEARING)
    return entries.order_by("-sequence").values_list("action_id", flat=True)[:1]


def latest_change(viewer: Viewer) -> str:
    """The id of the last action that could have altered what a closing does."""
    return "".join(bearing_actions(viewer.campaign.id))
