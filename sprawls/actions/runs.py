"""Preparing a run, and setting the campaign's date."""

from datetime import date

from sixthworld.campaigns.journal import Act, action
from sprawls.access import load
from sprawls.actions.runs_forms import Stake
from sprawls.actions.secrets import check_room
from sprawls.models import Calendar, District, Peril, Run, Stage
from sprawls.queries.runs import spell


def add_run(act: Act, name: str) -> Run:
    act.viewer.require_gm()
    check_room(act, Run)
    run = Run(campaign=act.campaign, name=name)
    act.add(run, "was added", quiet=True)
    return run


@action
def create(act: Act, name: str) -> None:
    add_run(act, name)


@action
def set_fee(act: Act, run_id: str, fee: int) -> None:
    run = load(act, Run, run_id)
    run.fee = fee
    act.record(run, f"pays {act.campaign.rules.words.money.format(fee) or fee}", quiet=True)


@action
def set_stage(act: Act, run_id: str, stage: Stage) -> None:
    run = load(act, Run, run_id)
    run.stage, run.ended_at = stage, None
    run.began_at = (run.began_at or act.action.at) if stage == Stage.UNDER_WAY else None
    act.record(run, f"is {stage.label.lower()}")


@action
def set_district(act: Act, run_id: str, district_id: str) -> None:
    run = load(act, Run, run_id)
    run.district_id = load(act, District, district_id).id if district_id else None
    act.record(run, "is set somewhere new", quiet=True)


@action
def set_stake(act: Act, run_id: str, form: Stake) -> None:
    run, peril = load(act, Run, run_id), load(act, Peril, form.peril)
    run.perils = sorted({*run.perils, peril.id} if form.on else set(run.perils) - {peril.id})
    act.record(run, "has new stakes", quiet=True)


def calendar_of(act: Act) -> Calendar:
    """Made outside the journal, so that no undo can put a campaign's only calendar in the bin."""
    act.viewer.require_gm()
    calendar, _ = Calendar.objects.get_or_create(campaign=act.campaign)
    return act.watch(calendar)


@action
def set_date(act: Act, today: date) -> None:
    calendar = calendar_of(act)
    calendar.today = today
    act.record(calendar, f"was set to {spell(today)}")
