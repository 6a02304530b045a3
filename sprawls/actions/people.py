"""Adding a person, and tying them to a peril or a district."""

from typing import Literal, TypeVar

from sixthworld.campaigns.journal import Act, action
from sixthworld.rules.fields import Id, Input, Line, Name, Prose
from sixthworld.rules.refusal import Refusal
from sprawls.access import load
from sprawls.actions.secrets import check_room
from sprawls.models import District, Peril, Person

P = TypeVar("P", Peril, District)


class NewPerson(Input):
    name: Name
    role: Line = ""
    description: Prose = ""
    peril: Id = ""


class Tying(Input):
    to: Literal["peril", "district"]
    choice: Id = ""


def chosen(act: Act, model: type[P], part_id: str) -> P | None:
    parts = model.objects.filter(campaign=act.campaign, binned_at=None, sprawl__binned_at=None)
    part = parts.filter(id=part_id).first()
    if part_id and part is None:
        raise Refusal(f"That {model.kind()} is no longer in this campaign. Pick another.")
    return part


@action
def add(act: Act, form: NewPerson) -> None:
    act.viewer.require_gm()
    check_room(act, Person)
    person = Person(campaign=act.campaign, name=form.name, role=form.role, description=form.description)
    person.peril = chosen(act, Peril, form.peril)
    act.add(person, "was added to your people", quiet=True)


@action
def tie(act: Act, person_id: str, form: Tying) -> None:
    person = load(act, Person, person_id)
    if form.to == "peril":
        person.peril = chosen(act, Peril, form.choice)
        summary = f"belongs to {person.peril.title if person.peril else 'no peril'}"
    else:
        person.district = chosen(act, District, form.choice)
        summary = f"is found in {person.district.title if person.district else 'no one district'}"
    act.record(person, summary, quiet=True)
