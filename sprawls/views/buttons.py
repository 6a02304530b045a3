"""The GM's writes. Each view is handed a GM's viewer and the retry key, or else is never called."""

from collections.abc import Callable
from functools import wraps
from random import SystemRandom

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from sixthworld.accounts.access import user_of
from sixthworld.campaigns.access import Viewer, table_viewer_of
from sixthworld.campaigns.journal import Receipt
from sixthworld.campaigns.models import CampaignSubject
from sixthworld.campaigns.replies import View, arguments, form_of, go_to, retry_key, writes
from sprawls import forms
from sprawls.actions import districts, doom, perils, reveals, sprawls, texts
from sprawls.models import District, Headline, Peril, Sprawl
from sprawls.views.addressing import aimed_at

Reply = Receipt | HttpResponse


def gm_writes(model: type[CampaignSubject]) -> Callable[[Callable[..., Reply]], View]:
    def decorate(view: Callable[..., Reply]) -> View:
        @wraps(view)
        def wrapper(request: HttpRequest, **ids: str) -> Reply:
            subject_id = ids.pop(f"{model.kind()}_id")
            return view(request, *aimed_at(request, model, subject_id), **ids)

        return writes(wrapper)

    return decorate


def open_page(request: HttpRequest, route: str, receipt: Receipt) -> HttpResponse:
    return go_to(request, reverse(f"sprawls:{route}", args=[receipt.subject_id]), receipt)


def text_of(model: type[CampaignSubject]) -> View:
    @gm_writes(model)
    def text(request: HttpRequest, viewer: Viewer, key: str, subject_id: str, field: str) -> Reply:
        return texts.write(viewer, key, model, subject_id, field, arguments(request))

    return text


@writes
def create(request: HttpRequest, campaign_id: str) -> Reply:
    viewer = table_viewer_of(user_of(request), campaign_id)
    receipt = sprawls.create(viewer, retry_key(request), form_of(forms.NewSprawl, request), SystemRandom())
    return open_page(request, "sprawl", receipt)


@gm_writes(Sprawl)
def points(request: HttpRequest, viewer: Viewer, key: str, sprawl_id: str) -> Reply:
    return sprawls.shift_point(viewer, key, sprawl_id, form_of(forms.PointShift, request))


@gm_writes(Sprawl)
def land(request: HttpRequest, viewer: Viewer, key: str, sprawl_id: str) -> Reply:
    return sprawls.set_land(viewer, key, sprawl_id, form_of(forms.Landscape, request).wild)


@gm_writes(Sprawl)
def finish(request: HttpRequest, viewer: Viewer, key: str, sprawl_id: str) -> Reply:
    receipt = sprawls.finish(viewer, key, sprawl_id)
    return go_to(request, reverse("sprawls:sprawl", args=[sprawl_id]), receipt)


@gm_writes(Sprawl)
def show_sprawl(request: HttpRequest, viewer: Viewer, key: str, sprawl_id: str) -> Reply:
    return reveals.show_sprawl(viewer, key, sprawl_id, form_of(forms.Showing, request).shown)


@gm_writes(Sprawl)
def delete_sprawl(request: HttpRequest, viewer: Viewer, key: str, sprawl_id: str) -> Reply:
    receipt = sprawls.delete(viewer, key, sprawl_id)
    return go_to(request, reverse("sprawls:index", args=[viewer.campaign.id]), receipt)


@gm_writes(Sprawl)
def add_headline(request: HttpRequest, viewer: Viewer, key: str, sprawl_id: str) -> Reply:
    return doom.spread_word(viewer, key, sprawl_id, form_of(forms.NewHeadline, request).headline)


@gm_writes(Headline)
def delete_headline(request: HttpRequest, viewer: Viewer, key: str, headline_id: str) -> Reply:
    return doom.delete_headline(viewer, key, headline_id)


@gm_writes(Sprawl)
def add_peril(request: HttpRequest, viewer: Viewer, key: str, sprawl_id: str) -> Reply:
    influence = form_of(forms.NewPeril, request).influence
    return open_page(request, "peril", perils.add(viewer, key, sprawl_id, influence))


@gm_writes(Peril)
def kind(request: HttpRequest, viewer: Viewer, key: str, peril_id: str) -> Reply:
    return perils.set_kind(viewer, key, peril_id, form_of(forms.Choice, request).choice)


@gm_writes(Peril)
def crisis(request: HttpRequest, viewer: Viewer, key: str, peril_id: str) -> Reply:
    return perils.set_crisis(viewer, key, peril_id, form_of(forms.Choice, request).choice)


@gm_writes(Peril)
def starting_doom(request: HttpRequest, viewer: Viewer, key: str, peril_id: str) -> Reply:
    return perils.place_starting_doom(viewer, key, peril_id, form_of(forms.Shift, request).by)


@gm_writes(Peril)
def change_doom(request: HttpRequest, viewer: Viewer, key: str, peril_id: str) -> Reply:
    return doom.change(viewer, key, peril_id, form_of(forms.DoomChange, request))


@gm_writes(Peril)
def reveal_peril(request: HttpRequest, viewer: Viewer, key: str, peril_id: str) -> Reply:
    return reveals.reveal_peril(viewer, key, peril_id, form_of(forms.Revealing, request).level)


@gm_writes(Peril)
def retire(request: HttpRequest, viewer: Viewer, key: str, peril_id: str) -> Reply:
    return perils.retire(viewer, key, peril_id, form_of(forms.Retirement, request).retired)


@gm_writes(Peril)
def replace(request: HttpRequest, viewer: Viewer, key: str, peril_id: str) -> Reply:
    return open_page(request, "peril", perils.replace(viewer, key, peril_id))


@gm_writes(Peril)
def delete_peril(request: HttpRequest, viewer: Viewer, key: str, peril_id: str) -> Reply:
    receipt = perils.delete(viewer, key, peril_id)
    return go_to(request, reverse("sprawls:sprawl", args=[Peril.objects.get(id=peril_id).sprawl_id]), receipt)


@gm_writes(Sprawl)
def add_district(request: HttpRequest, viewer: Viewer, key: str, sprawl_id: str) -> Reply:
    name = form_of(forms.NewDistrict, request).name
    return open_page(request, "district", districts.add(viewer, key, sprawl_id, name))


@gm_writes(District)
def tag(request: HttpRequest, viewer: Viewer, key: str, district_id: str) -> Reply:
    return districts.set_tag(viewer, key, district_id, form_of(forms.Tagging, request))


@gm_writes(District)
def at_work(request: HttpRequest, viewer: Viewer, key: str, district_id: str) -> Reply:
    return districts.set_peril(viewer, key, district_id, form_of(forms.Choice, request).choice)


@gm_writes(District)
def move(request: HttpRequest, viewer: Viewer, key: str, district_id: str) -> Reply:
    return districts.move(viewer, key, district_id, form_of(forms.Move, request))


@gm_writes(District)
def show_district(request: HttpRequest, viewer: Viewer, key: str, district_id: str) -> Reply:
    return reveals.show_district(viewer, key, district_id, form_of(forms.Showing, request).shown)


@gm_writes(District)
def delete_district(request: HttpRequest, viewer: Viewer, key: str, district_id: str) -> Reply:
    receipt = districts.delete(viewer, key, district_id)
    sprawl = District.objects.get(id=district_id).sprawl
    step = "?step=districts" if sprawl.is_draft else ""
    return go_to(request, reverse("sprawls:sprawl", args=[sprawl.id]) + step, receipt)
