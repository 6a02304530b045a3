"""The list of runs, a run's own page, and the campaign's date."""

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse

from sixthworld.accounts.access import user_of
from sixthworld.campaigns.journal import Receipt
from sixthworld.campaigns.replies import form_of, go_to, page, retry_key, show, writes
from sprawls.access import gm_at, gm_of
from sprawls.actions import runs
from sprawls.actions.runs_forms import Fee, NewDate, NewRun, Staging, Stake
from sprawls.forms import Choice
from sprawls.models import Run, Stage
from sprawls.queries import runs as queries
from sprawls.queries.briefing import briefing
from sprawls.queries.threats import kept
from sprawls.views.addressing import aimed_at


@page
def index(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = gm_of(user_of(request), campaign_id)
    return show(request, viewer, "runs/index.html", runs=queries.seen(viewer), brief=briefing(viewer))


@writes
def create(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = gm_of(user_of(request), campaign_id)
    receipt = runs.create(viewer, retry_key(request), form_of(NewRun, request).name)
    return go_to(request, reverse("runs:run", args=[receipt.subject_id]))


@writes
def set_date(request: HttpRequest, campaign_id: str) -> Receipt:
    viewer = gm_of(user_of(request), campaign_id)
    return runs.set_date(viewer, retry_key(request), form_of(NewDate, request).today)


@page
def run(request: HttpRequest, run_id: str) -> HttpResponse:
    viewer = gm_at(user_of(request), Run, run_id)
    found = next((each for each in queries.seen(viewer) if each.id == run_id), None)
    if found is None:
        raise Http404
    return show(
        request,
        viewer,
        "runs/run.html",
        run=found,
        districts=queries.known_districts(viewer),
        perils=[
            peril for peril in queries.known_perils(viewer) if not peril.retired or peril in found.perils
        ],
        threats=kept(viewer, run=run_id),
        maps=viewer.campaign.maps.filter(run=run_id, binned_at=None).order_by("created_at", "id"),
    )


@writes
def fee(request: HttpRequest, run_id: str) -> Receipt:
    return runs.set_fee(*aimed_at(request, Run, run_id), form_of(Fee, request).value)


@writes
def stage(request: HttpRequest, run_id: str) -> Receipt:
    return runs.set_stage(*aimed_at(request, Run, run_id), Stage(form_of(Staging, request).stage))


@writes
def district(request: HttpRequest, run_id: str) -> Receipt:
    return runs.set_district(*aimed_at(request, Run, run_id), form_of(Choice, request).choice)


@writes
def stake(request: HttpRequest, run_id: str) -> Receipt:
    return runs.set_stake(*aimed_at(request, Run, run_id), form_of(Stake, request))
