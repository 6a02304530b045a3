"""Between sessions: closing a game session, a run or both, as one action."""

from datetime import date, timedelta

from dossiers.actions.play import seated
from dossiers.models import Dossier
from sixthworld.campaigns.journal import Act, action
from sixthworld.campaigns.models import Entry, Subject
from sixthworld.rules.fields import PROSE_LIMIT, plural
from sixthworld.rules.game import Reward
from sixthworld.rules.refusal import Refusal
from sprawls.access import load
from sprawls.actions import chronicle
from sprawls.actions.between_pay import split
from sprawls.actions.doom import add_headline, change_doom
from sprawls.actions.runs import add_run, calendar_of
from sprawls.actions.runs_forms import Closing
from sprawls.actions.secrets import set_shown
from sprawls.actions.threats import clear_scene
from sprawls.forms import DoomChange
from sprawls.models import Peril, Run, Stage
from sprawls.queries import between
from sprawls.queries.between import Agenda, Matter
from sprawls.queries.milestones import THE_SESSION, WRAPPED_UP, latest_milestone
from sprawls.queries.runs import spell


@action
def apply(act: Act, form: Closing) -> None:
    """Only what the GM has been shown: a form that waited in the outbox, say, may be out of date."""
    act.viewer.require_gm()
    check_not_overtaken(act, form)
    if form.seen != between.latest_change(act.viewer):
        raise Refusal("Something has changed since that preview. Read the new one, then apply it.")
    close(act, form)
    if len(act.entries) == 1 and not form.session:
        raise Refusal("There is nothing to apply. Close the game session or a run.", "session")


def check_not_overtaken(act: Act, form: Closing) -> None:
    latest = latest_milestone(act.viewer)
    if latest and latest.action_id not in (form.after, form.despite):
        raise Refusal(f"Since this page was opened, {latest.title} {latest.summary}.", "despite")


def rehearsal(act: Act, form: Closing) -> None:
    check_not_overtaken(act, form)
    close(act, form)


def close(act: Act, form: Closing) -> None:
    agenda = between.agenda(act.viewer, form.run)
    note(act, act.campaign, f"{WRAPPED_UP} {what_closes(agenda, form)}")
    run = finish_run(act, agenda, form) if form.run else None
    # The players read this in their ledgers, so it never names a hidden run.
    why = run.title if run and run.in_sight else ""
    for runner_id, earned in rewards(agenda, form, why).items():
        give(act, runner_id, earned)
    for runner, tie in [pair for key, pair in agenda.ties.items() if key in form.ties]:
        with seated(act, runner.id) as (game, table):
            game.settle(table, tie.id)
    if form.session:
        chronicle.end_session(act)
    if form.session or form.run or form.days:
        clear_scene(act, only_the_fallen=not (form.run or form.days))
    for matter in agenda.matters:
        move_peril(act, matter, form)
        if matter.peril.id in form.advances and matter.offers_advance(form.change(matter.peril.id)):
            for runner in agenda.runners:
                give(act, runner.id, Reward(free_advance=True))
    for dossier in agenda.fallen:
        if dossier.id in form.farewells:
            retire(act, dossier.id)
    if form.days:
        pass_days(act, form.days)


def note(act: Act, subject: Subject, summary: str, aside: str = "") -> None:
    """A line for GMs alone, about a subject that has not changed."""
    entry = Entry(summary=summary, aside=aside, patch=[], quiet=False, table_sees=False)
    act.append(subject, entry, wakes_table=False)


def what_closes(agenda: Agenda, form: Closing) -> str:
    parts = [THE_SESSION] if form.session else []
    if agenda.run:
        name = form.name if form.run == between.UNLISTED else agenda.run.name
        parts.append(f"“{name}”" if name else "a run")
    return " and ".join(parts) or "some downtime"


def finish_run(act: Act, agenda: Agenda, form: Closing) -> Run:
    if agenda.run is None or agenda.run.binned:
        raise Refusal("That run has been deleted. Choose another, or none.", "run")
    if agenda.run.stage == Stage.DONE:
        raise Refusal(f"{agenda.run.title} is done already. Choose another run, or none.", "run")
    run = add_run(act, form.name) if form.run == between.UNLISTED else load(act, Run, form.run)
    if form.reveal:
        set_shown(act, run, shown=True)
    run.stage, run.ended_at = Stage.DONE, act.action.at
    run.result = "\n\n".join(text for text in (run.result, form.result.strip()) if text)
    if len(run.result) > PROSE_LIMIT:
        raise Refusal("Together with the result that the run has already, this is too long.", "result")
    act.record(run, "is done")
    return run


def rewards(agenda: Agenda, form: Closing, why: str = "") -> dict[str, Reward]:
    wishes = {runner.id: form.shares.get(f"shares-{runner.id}") for runner in agenda.runners}
    xp = agenda.xp if form.xp is None else form.xp
    return {
        runner_id: Reward(pay=share, xp=form.awards.get(f"awards-{runner_id}", xp), note=why)
        for runner_id, share in split(agenda.fee if form.pay is None else form.pay, wishes).items()
    }


def give(act: Act, runner_id: str, earned: Reward) -> None:
    if earned.pay or earned.xp or earned.free_advance:
        before = len(act.entries)
        with seated(act, runner_id) as (game, table):
            game.reward(table, earned)
        if len(act.entries) == before:  # a full XP track, say, which the GM should hear of
            act.mention(act.load(Dossier, runner_id), "; ".join(table.lines.get(runner_id, ["got nothing"])))


def retire(act: Act, dossier_id: str) -> None:
    dossier = act.load(Dossier, dossier_id)
    dossier.retired = True
    act.record(dossier, "was laid to rest")


def move_peril(act: Act, matter: Matter, form: Closing) -> None:
    peril_id = matter.peril.id
    change, reason = form.change(peril_id), form.reasons.get(f"reasons-{peril_id}", "")
    counts = matter.accounted_for == (peril_id in form.exceptions)
    if change is None and form.run and matter.doom.runs_left and counts:
        change = "run"
    try:
        if change:
            change_doom(act, peril_id, DoomChange(change=change, reason=reason))
        elif reason:
            note(act, load(act, Peril, peril_id), "was left as it was", reason)
        if headline := form.headlines.get(f"headlines-{peril_id}"):
            add_headline(act, load(act, Peril, peril_id).sprawl, headline)
    except Refusal as refusal:
        group = "headlines" if refusal.field == "headline" else "changes"
        raise Refusal(refusal.message, f"{group}-{peril_id}") from None


def pass_days(act: Act, days: int) -> None:
    calendar = calendar_of(act)
    if (date.max - calendar.today).days < days:
        raise Refusal("That is past the end of the calendar. Set an earlier date on the Runs page.", "days")
    calendar.today += timedelta(days=days)
    act.record(calendar, f"moved on {plural(days, 'day')} to {spell(calendar.today)}")
    chronicle.pass_time(act, "days", days)
