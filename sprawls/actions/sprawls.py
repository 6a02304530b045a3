"""Starting, finishing, reshaping and deleting a sprawl."""

from random import Random

from django.http import Http404

from sixthworld.campaigns.journal import Act, action
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sprawl import creation
from sixthworld.rules.sprawl.chance import random_plan
from sixthworld.rules.sprawl.creation import PerilPlan, Plan
from sprawls.access import load
from sprawls.actions.districts import add_district
from sprawls.actions.perils import add_peril
from sprawls.forms import NewSprawl, PointShift
from sprawls.models import Sprawl
from sprawls.queries.drafts import plan_of

SPRAWL_LIMIT = 50


@action
def create(act: Act, form: NewSprawl, source: Random) -> None:
    sprawl = new_sprawl(act, form.wild)
    if form.way == "guided":
        return act.add(sprawl, "was started", quiet=True)
    taken = act.campaign.sprawls.filter(binned_at=None).values_list("name", flat=True)
    build(act, sprawl, random_plan(source, sprawl.land, set(taken)))


def new_sprawl(act: Act, wild: bool) -> Sprawl:
    if act.campaign.is_shelf:
        raise Http404
    act.viewer.require_gm()
    check_room(act)
    return Sprawl(campaign=act.campaign, is_wild=wild)


def check_room(act: Act) -> None:
    if act.campaign.sprawls.filter(binned_at=None).count() >= SPRAWL_LIMIT:
        raise Refusal(f"A campaign holds {SPRAWL_LIMIT} sprawls and wilds. Delete one first.")


def build(act: Act, sprawl: Sprawl, plan: Plan) -> None:
    """Save a new sprawl whole, with one of its perils at work in each district while they last."""
    sprawl.name, sprawl.is_draft = plan.name, False
    for influence, points in plan.points.items():
        setattr(sprawl, influence, points)
    act.add(sprawl, "is ready to play")
    perils = iter([add_peril(act, sprawl, peril, quiet=True) for peril in plan.perils])
    for area in plan.areas:
        add_district(act, sprawl, area, next(perils, None))


@action
def shift_point(act: Act, sprawl_id: str, form: PointShift) -> None:
    sprawl = load(act, Sprawl, sprawl_id)
    points = creation.shift_point(sprawl.points, form.influence, form.by, draft=sprawl.is_draft)
    setattr(sprawl, form.influence, points)
    act.record(sprawl, f"has {form.influence.title()} {points}", quiet=True)
    if sprawl.is_draft:
        match_perils_to_points(act, sprawl)


def match_perils_to_points(act: Act, sprawl: Sprawl) -> None:
    """A lost point takes the peril that has had the least work, and of equals the newest."""
    perils = list(sprawl.perils.filter(binned_at=None).order_by("created_at"))
    perils.sort(key=lambda peril: -sum(map(bool, [peril.name, peril.category, peril.crisis, peril.outcome])))
    for influence, points in sprawl.points.items():
        own = [peril for peril in perils if peril.influence == influence]
        for peril in own[points:]:
            act.watch(peril).binned = True
            act.record(peril, "went with its point", quiet=True)
        for _ in range(points - len(own)):
            add_peril(act, sprawl, PerilPlan(influence), quiet=True)


@action
def set_land(act: Act, sprawl_id: str, wild: bool) -> None:
    sprawl = load(act, Sprawl, sprawl_id)
    sprawl.is_wild = wild
    act.record(sprawl, f"is now a {sprawl.land.name}", quiet=True)


@action
def finish(act: Act, sprawl_id: str) -> None:
    sprawl = load(act, Sprawl, sprawl_id)
    if not sprawl.is_draft:
        return
    if problems := creation.problems(plan_of(sprawl)):
        raise Refusal(problems[0])
    sprawl.is_draft, sprawl.shown = False, False
    act.record(sprawl, "is ready to play")


@action
def delete(act: Act, sprawl_id: str) -> None:
    sprawl = load(act, Sprawl, sprawl_id)
    sprawl.binned = True
    act.record(sprawl, "was deleted")
