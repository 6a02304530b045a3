"""The runs and the date as one viewer may see them. A player's count of runs leaves out the hidden ones."""

from bisect import bisect_right
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from django.db.models import QuerySet

from sixthworld.campaigns.access import Viewer
from sixthworld.prepared import prepared
from sprawls.models import Calendar, District, Peril, Run, Stage
from sprawls.models.chronicle import FIRST_DAY
from sprawls.queries.sight import IN_ORDER, SeenPeril, level, see_peril

NEXT_RUNS = 3


@dataclass(frozen=True)
class SeenRun:
    id: str
    title: str
    employer: str
    fee: int
    description: str
    stage: Stage
    result: str
    number: int | None  # among the done runs that the viewer knows of
    district: str  # its name
    perils: list[SeenPeril]
    row: Run | None  # for a GM


@dataclass(frozen=True)
class Era:
    """Where the campaign stands."""

    today: date
    endings: list[datetime]  # of the done runs, in order

    @property
    def day(self) -> str:
        return spell(self.today)

    @property
    def caption(self) -> str:
        return f"after run {len(self.endings)} · {self.day}" if self.endings else self.day

    def when(self, moment: datetime) -> str:
        """Nothing until a run is done."""
        done = bisect_right(self.endings, moment)
        return f"after run {done}" if done else "before run 1" if self.endings else ""


def spell(day: date) -> str:
    return f"{day.day} {day:%B} {day.year}"


@prepared
def campaign_runs(campaign_id: str) -> QuerySet[Run]:
    return Run.objects.filter(campaign=campaign_id, binned_at=None).order_by("ended_at", *IN_ORDER)


@prepared
def endings(campaign_id: str, *, hidden_too: bool) -> QuerySet[Run, Any]:
    done = Run.objects.filter(campaign=campaign_id, binned_at=None, ended_at__isnull=False)
    known = done if hidden_too else done.filter(shown=True)
    return known.order_by("ended_at").values_list("ended_at", flat=True)


@prepared
def dates(campaign_id: str) -> QuerySet[Calendar, date]:
    return Calendar.objects.filter(campaign=campaign_id).values_list("today", flat=True)


@prepared
def finished_sprawls_parts(campaign_id: str, *, model: type[Peril | District]) -> QuerySet[Any]:
    rows = model.objects.filter(
        campaign=campaign_id, binned_at=None, sprawl__binned_at=None, sprawl__is_draft=False
    )
    return rows.select_related("sprawl").order_by("sprawl__created_at", *IN_ORDER)


def run_rows(viewer: Viewer) -> list[Run]:
    return [run for run in campaign_runs(viewer.campaign.id) if viewer.is_gm or run.shown]


def newest_runs(viewer: Viewer) -> list[Run]:
    return sorted(run_rows(viewer), key=lambda run: (run.created_at, run.id), reverse=True)


def at_hand(viewer: Viewer) -> list[Run]:
    """For the GM screen: those under way, or else the next few that could be started."""
    viewer.require_gm()
    rows = run_rows(viewer)
    under_way = [run for run in rows if run.stage == Stage.UNDER_WAY]
    return under_way or [run for run in rows if run.stage == Stage.PLANNED][:NEXT_RUNS]


def era(viewer: Viewer) -> Era:
    today = next(iter(dates(viewer.campaign.id)), FIRST_DAY)
    return Era(today, endings(viewer.campaign.id, hidden_too=viewer.is_gm))


def known_perils(viewer: Viewer) -> list[SeenPeril]:
    """Those of every finished sprawl, the retired too."""
    perils = finished_sprawls_parts(viewer.campaign.id, model=Peril)
    return [see_peril(viewer, peril) for peril in perils if level(viewer, peril)]


def known_districts(viewer: Viewer) -> dict[str, str]:
    """Their names, by id."""
    districts = finished_sprawls_parts(viewer.campaign.id, model=District)
    return {district.id: district.title for district in districts if level(viewer, district)}


def seen(viewer: Viewer) -> list[SeenRun]:
    """Those under way, then the planned, then the done with the latest first."""
    rows = run_rows(viewer)
    if not rows:
        return []
    perils = known_perils(viewer) if any(run.perils for run in rows) else []
    districts = known_districts(viewer) if any(run.district_id for run in rows) else {}
    done = [run for run in rows if run.stage == Stage.DONE]
    numbers = {run.id: number for number, run in enumerate(done, 1)}
    ahead = [run for stage in (Stage.UNDER_WAY, Stage.PLANNED) for run in rows if run.stage == stage]
    return [
        SeenRun(
            id=run.id,
            title=run.title,
            employer=run.employer,
            fee=run.fee,
            description=run.description,
            stage=Stage(run.stage),
            result=run.result,
            number=numbers.get(run.id),
            district=districts.get(run.district_id or "", ""),
            perils=[peril for peril in perils if peril.id in run.perils],
            row=run if viewer.is_gm else None,
        )
        for run in [*ahead, *reversed(done)]
    ]
