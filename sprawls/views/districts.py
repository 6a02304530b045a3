"""A district's page, and the GM's buttons for it."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from sixthworld.accounts.access import user_of
from sixthworld.campaigns.journal import Receipt
from sixthworld.campaigns.replies import form_of, go_to, page, writes
from sprawls import forms
from sprawls.access import gm_at
from sprawls.actions import districts, reveals
from sprawls.models import District, Sprawl
from sprawls.queries import sight
from sprawls.views.addressing import aimed_at, write_text
from sprawls.views.sprawls import draw, open_page


@page
def district(request: HttpRequest, district_id: str) -> HttpResponse:
    viewer = gm_at(user_of(request), District, district_id)
    city, district = sight.around(viewer, District, district_id, lambda city: city.districts)
    return draw(request, viewer, "district", city, district=district)


@writes
def add(request: HttpRequest, sprawl_id: str) -> HttpResponse:
    receipt = districts.add(*aimed_at(request, Sprawl, sprawl_id), form_of(forms.NewDistrict, request).name)
    return open_page(request, "district", receipt)


@writes
def tag(request: HttpRequest, district_id: str) -> Receipt:
    return districts.set_tag(*aimed_at(request, District, district_id), form_of(forms.Tagging, request))


@writes
def at_work(request: HttpRequest, district_id: str) -> Receipt:
    return districts.set_peril(
        *aimed_at(request, District, district_id), form_of(forms.Choice, request).choice
    )


@writes
def move(request: HttpRequest, district_id: str) -> Receipt:
    return districts.move(*aimed_at(request, District, district_id), form_of(forms.Move, request))


@writes
def reveal(request: HttpRequest, district_id: str) -> Receipt:
    return reveals.show_district(
        *aimed_at(request, District, district_id), form_of(forms.Showing, request).shown
    )


@writes
def delete(request: HttpRequest, district_id: str) -> HttpResponse:
    receipt = districts.delete(*aimed_at(request, District, district_id))
    sprawl = District.objects.get(id=district_id).sprawl
    step = "?step=districts" if sprawl.is_draft else ""
    return go_to(request, reverse("sprawls:sprawl", args=[sprawl.id]) + step, receipt)


@writes
def text(request: HttpRequest, district_id: str, field: str) -> Receipt:
    return write_text(request, District, district_id, field)
