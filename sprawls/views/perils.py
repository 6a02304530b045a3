"""A peril's page, and the GM's buttons for it and its Doom."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from sixthworld.accounts.access import user_of
from sixthworld.campaigns.journal import Receipt
from sixthworld.campaigns.replies import form_of, go_to, page, reads, writes
from sprawls import forms
from sprawls.access import gm_at
from sprawls.actions import doom, perils, reveals
from sprawls.models import Peril, Sprawl
from sprawls.queries import sight
from sprawls.queries.doom import pasts
from sprawls.queries.runs import era
from sprawls.views.addressing import aimed_at, write_text
from sprawls.views.sprawls import draw, open_page


def draw_peril(request: HttpRequest, name: str, peril_id: str) -> HttpResponse:
    viewer = gm_at(user_of(request), Peril, peril_id)
    city, peril = sight.around(viewer, Peril, peril_id, lambda city: city.perils)
    return draw(
        request, viewer, name, city, peril=peril, era=era(viewer), past=pasts(viewer, [peril])[peril.id]
    )


@page
def peril(request: HttpRequest, peril_id: str) -> HttpResponse:
    return draw_peril(request, "peril", peril_id)


@reads
def reason(request: HttpRequest, peril_id: str) -> HttpResponse:
    return draw_peril(request, "reason", peril_id)


@writes
def add(request: HttpRequest, sprawl_id: str) -> HttpResponse:
    receipt = perils.add(*aimed_at(request, Sprawl, sprawl_id), form_of(forms.NewPeril, request).influence)
    return open_page(request, "peril", receipt)


@writes
def kind(request: HttpRequest, peril_id: str) -> Receipt:
    return perils.set_kind(*aimed_at(request, Peril, peril_id), form_of(forms.Choice, request).choice)


@writes
def crisis(request: HttpRequest, peril_id: str) -> Receipt:
    return perils.set_crisis(*aimed_at(request, Peril, peril_id), form_of(forms.Choice, request).choice)


@writes
def starting_doom(request: HttpRequest, peril_id: str) -> Receipt:
    return perils.place_starting_doom(*aimed_at(request, Peril, peril_id), form_of(forms.Shift, request).by)


@writes
def change_doom(request: HttpRequest, peril_id: str) -> Receipt:
    return doom.change(*aimed_at(request, Peril, peril_id), form_of(forms.DoomChange, request))


@writes
def reveal(request: HttpRequest, peril_id: str) -> Receipt:
    return reveals.reveal_peril(*aimed_at(request, Peril, peril_id), form_of(forms.Revealing, request).level)


@writes
def retire(request: HttpRequest, peril_id: str) -> Receipt:
    return perils.retire(*aimed_at(request, Peril, peril_id), form_of(forms.Retirement, request).retired)


@writes
def replace(request: HttpRequest, peril_id: str) -> HttpResponse:
    return open_page(request, "peril", perils.replace(*aimed_at(request, Peril, peril_id)))


@writes
def delete(request: HttpRequest, peril_id: str) -> HttpResponse:
    receipt = perils.delete(*aimed_at(request, Peril, peril_id))
    return go_to(request, reverse("sprawls:sprawl", args=[Peril.objects.get(id=peril_id).sprawl_id]), receipt)


@writes
def text(request: HttpRequest, peril_id: str, field: str) -> Receipt:
    return write_text(request, Peril, peril_id, field)
