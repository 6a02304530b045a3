"""The GM's people, and the drawer of names."""

from random import Random, randrange
from typing import Annotated

from django.http import HttpRequest, HttpResponse
from pydantic import Field

from sixthworld.accounts.access import user_of
from sixthworld.campaigns.access import subject_in
from sixthworld.campaigns.journal import Receipt
from sixthworld.campaigns.replies import form_of, page, reads, retry_key, show, writes
from sixthworld.rules.fields import Input
from sixthworld.rules.names import suggestions
from sprawls.access import gm_at, gm_of
from sprawls.actions import people
from sprawls.actions.people import NewPerson, Tying
from sprawls.models import District, Peril, Person
from sprawls.queries import people as queries

SEEDS = 10**9


class Draw(Input):
    """The drawer sends its seed back, so that its names stay put when the page changes under it."""

    seed: Annotated[int, Field(ge=0, lt=SEEDS, default_factory=lambda: randrange(SEEDS))]


@page
def index(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = gm_of(user_of(request), campaign_id)
    return show(request, viewer, "people/index.html", people=queries.everybody(viewer))


@page
def person(request: HttpRequest, person_id: str) -> HttpResponse:
    viewer = gm_at(user_of(request), Person, person_id)
    return show(
        request,
        viewer,
        "people/person.html",
        person=subject_in(viewer, Person, person_id),
        perils=queries.choices(viewer, Peril),
        districts=queries.choices(viewer, District),
    )


@reads
def names(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer, seed = gm_of(user_of(request), campaign_id), form_of(Draw, request).seed
    kept = {each.name: each.id for each in queries.everybody(viewer)}
    return show(request, viewer, "people/names.html", seed=seed, sorts=suggestions(Random(seed)), kept=kept)


@writes
def add(request: HttpRequest, campaign_id: str) -> Receipt:
    return people.add(gm_of(user_of(request), campaign_id), retry_key(request), form_of(NewPerson, request))


@writes
def tie(request: HttpRequest, person_id: str) -> Receipt:
    viewer = gm_at(user_of(request), Person, person_id)
    return people.tie(viewer, retry_key(request), person_id, form_of(Tying, request))
