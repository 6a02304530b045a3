"""Adding, tagging, moving and deleting districts."""

from sixthworld.campaigns.journal import Act, action
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sprawl.catalogue import choose
from sixthworld.rules.sprawl.creation import AreaPlan
from sixthworld.rules.sprawl.hexes import free_spot
from sprawls.access import load
from sprawls.forms import Move, Tagging
from sprawls.models import District, Peril, Sprawl


def add_district(act: Act, sprawl: Sprawl, plan: AreaPlan, peril: Peril | None = None) -> None:
    district = District(campaign=act.campaign, sprawl=sprawl, name=plan.name, tags=[*plan.tags], peril=peril)
    district.spot = free_spot(district.neighbours())
    act.add(district, "was added", quiet=True)


@action
def add(act: Act, sprawl_id: str, name: str) -> None:
    add_district(act, load(act, Sprawl, sprawl_id), AreaPlan(name))


@action
def set_tag(act: Act, district_id: str, form: Tagging) -> None:
    district = load(act, District, district_id)
    land = district.sprawl.land
    tag = choose(land.tags, form.tag)
    district.tags = land.tagged(district.tags, tag, form.on)
    act.record(district, f"is {'now' if form.on else 'no longer'} tagged {tag.name.lower()}", quiet=True)


@action
def set_peril(act: Act, district_id: str, peril_id: str) -> None:
    district = load(act, District, district_id)
    peril = district.sprawl.perils.filter(id=peril_id, binned_at=None, retired=False).first()
    if peril_id and peril is None:
        raise Refusal(f"That peril is not at work in {district.sprawl.title}. Pick another.")
    district.peril = peril
    act.record(district, f"has {peril.title if peril else 'no peril'} at work in it", quiet=True)


@action
def move(act: Act, district_id: str, form: Move) -> None:
    district = load(act, District, district_id)
    district.spot = (form.column, form.row)
    district.check_spot()
    act.record(district, "was moved on the map", quiet=True)


@action
def delete(act: Act, district_id: str) -> None:
    district = load(act, District, district_id)
    district.binned = True
    act.record(district, "was deleted")
