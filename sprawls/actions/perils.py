"""Adding, describing, retiring and replacing perils."""

from sixthworld.campaigns.journal import Act, action
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sprawl.catalogue import catalogue, choose
from sixthworld.rules.sprawl.creation import PerilPlan, shift_starting_doom
from sixthworld.rules.sprawl.doom import Doom
from sprawls.access import load
from sprawls.models import Peril, Sprawl
from sprawls.queries.drafts import plan_of

PERIL_LIMIT = 100


def require_finished(sprawl: Sprawl) -> None:
    if sprawl.is_draft:
        raise Refusal(f"Finish making this {sprawl.land.name} first.")


def add_peril(act: Act, sprawl: Sprawl, plan: PerilPlan, *, quiet: bool = False) -> Peril:
    if sprawl.perils.filter(binned_at=None).count() >= PERIL_LIMIT:
        raise Refusal(f"{sprawl.title} has {PERIL_LIMIT} perils. Delete a retired one first.")
    peril = Peril(
        campaign=act.campaign,
        sprawl=sprawl,
        influence=plan.influence,
        name=plan.name,
        category=plan.category,
        crisis=plan.crisis,
        outcome=plan.outcome,
        marked=plan.doom,
    )
    act.add(peril, "was added", quiet=quiet)
    return peril


@action
def add(act: Act, sprawl_id: str, influence: str) -> None:
    sprawl = load(act, Sprawl, sprawl_id)
    require_finished(sprawl)
    add_peril(act, sprawl, PerilPlan(influence))


@action
def set_kind(act: Act, peril_id: str, kind_id: str) -> None:
    peril = load(act, Peril, peril_id)
    kind = choose(catalogue().kinds, kind_id)
    if peril.sprawl.is_draft and kind.influence != peril.influence:
        raise Refusal(f"This peril stands for a point of {peril.influence.title()}. Pick one of its kinds.")
    peril.influence, peril.category = kind.influence, kind.id
    act.record(peril, f"is of a new kind: {kind.name}", quiet=True)


@action
def set_crisis(act: Act, peril_id: str, crisis_id: str) -> None:
    peril = load(act, Peril, peril_id)
    crisis = choose(catalogue().crises, crisis_id)
    peril.crisis = crisis.id
    act.record(peril, f"has a new crisis: {crisis.name}", quiet=True)


@action
def place_starting_doom(act: Act, peril_id: str, by: int) -> None:
    peril = load(act, Peril, peril_id)
    if not peril.sprawl.is_draft:
        raise Refusal("The starting Doom has been placed. Mark or reduce it from now on.")
    peril.doom = Doom(shift_starting_doom(plan_of(peril.sprawl), peril.marked, by))
    act.record(peril, f"starts at Doom {peril.marked}", quiet=True)


def set_retired(act: Act, peril: Peril, retired: bool) -> None:
    require_finished(peril.sprawl)
    peril.retired = retired
    act.record(peril, "was retired" if retired else "is back in play")


@action
def retire(act: Act, peril_id: str, retired: bool) -> None:
    set_retired(act, load(act, Peril, peril_id), retired)


@action
def replace(act: Act, peril_id: str) -> None:
    """The new peril is the receipt's subject."""
    peril = load(act, Peril, peril_id)
    if peril.retired:
        raise Refusal(f"{peril.title} is retired already. Add a new peril instead.")
    add_peril(act, peril.sprawl, PerilPlan(peril.influence))
    set_retired(act, peril, True)


@action
def delete(act: Act, peril_id: str) -> None:
    peril = load(act, Peril, peril_id)
    require_finished(peril.sprawl)
    peril.binned = True
    act.record(peril, "was deleted")
