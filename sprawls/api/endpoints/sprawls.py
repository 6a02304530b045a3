"""Sprawls, and changes of Doom."""

from django.http import HttpRequest
from ninja import Body

from sprawls.actions import doom as dooming
from sprawls.api.bodies import Strict, retry_key
from sprawls.api.callers import caller_of
from sprawls.api.routing import reads, writes
from sprawls.api.shapes.base import Shape
from sprawls.api.shapes.events import Outcome, outcome_of
from sprawls.api.shapes.sprawls import City, Peril, Sprawl, city_of, peril_of, sprawl_of
from sprawls.forms import DoomChange
from sprawls.queries import sight


class Sprawls(Shape):
    """`perils` are those in play, across all the sprawls."""

    sprawls: list[Sprawl]
    perils: list[Peril]


class DoomCommand(Strict, DoomChange):
    """The `reason` is for GMs only. The `headline` is what the players hear of it."""


@reads("/campaigns/{slug:campaign_id}/sprawls")
def sprawls(request: HttpRequest, campaign_id: str) -> Sprawls:
    """A campaign's sprawls, and the Doom of their perils."""
    viewer = caller_of(request).reader(campaign_id)
    return Sprawls(
        sprawls=[sprawl_of(each) for each in sight.sprawls(viewer)],
        perils=[peril_of(each) for each in sight.perils_in_play(viewer)],
    )


@reads("/sprawls/{slug:sprawl_id}")
def sprawl(request: HttpRequest, sprawl_id: str) -> City:
    """Its perils, districts and headlines."""
    return city_of(sight.city(caller_of(request).reader(sprawl_id, "campaign__sprawls"), sprawl_id))


@writes("/perils/{slug:peril_id}/doom")
def doom(request: HttpRequest, peril_id: str, form: Body[DoomCommand]) -> Outcome:
    """For GMs: mark, reduce, stall or reset a peril's Doom."""
    caller = caller_of(request)
    viewer = caller.actor(peril_id, "campaign__perils")
    return outcome_of(caller, dooming.change(viewer, retry_key(request), peril_id, form))
