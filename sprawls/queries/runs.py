"""The runs and the date as one viewer may see them. A player's count of runs leaves out the hidden ones."""

from dataclasses import dataclass
from datetime import date, datetime

from django.db.models import QuerySet

from sixthworld.campaigns.access import Viewer
from sprawls.models import District, Peril, Run, Stage
from sprawls.models.chronicle import FIRST_DAY
from sprawls.queries.sight import IN_ORDER, SeenPeril, level, see_peril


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


def spell(day: date) -> str:
    return f"{day.day} {day:%B} {day.year}"


def run_rows(viewer: Viewer) -> QuerySet[Run]:
    rows = viewer.campaign.runs.filter(binned_at=None)
    return rows if viewer.is_gm else rows.filter(shown=True)


def era(viewer: Viewer) -> Era:
    today = viewer.campaign.calendars.values_list("today", flat=True).first()
    endings = run_rows(viewer).order_by("ended_at").values_list("ended_at", flat=True)
    return Era(today or FIRST_DAY, [at for at in endings if at])


def known_perils(viewer: Viewer) -> list[SeenPeril]:
    """Those of every finished sprawl, the retired too."""
    rows = viewer.campaign.perils.filter(binned_at=None, sprawl__binned_at=None, sprawl__is_draft=False)
    perils: QuerySet[Peril] = rows.select_related("sprawl").order_by("sprawl__created_at", *IN_ORDER)
    return [see_peril(viewer, peril) for peril in perils if level(viewer, peril)]


def known_districts(viewer: Viewer) -> dict[str, str]:
    """Their names, by id."""
    rows = viewer.campaign.districts.filter(binned_at=None, sprawl__binned_at=None, sprawl__is_draft=False)
    districts: QuerySet[District] = rows.select_related("sprawl").order_by("sprawl__created_at", *IN_ORDER)
    return {district.id: district.title for district in districts if level(viewer, district)}


def seen(viewer: Viewer) -> list[SeenRun]:
    """Those under way, then the planned, then the done with the latest first."""
    rows = list(run_rows(viewer).order_by("ended_at", *IN_ORDER))
    if not rows:
        return []
    perils, districts = known_perils(viewer), known_districts(viewer)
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
