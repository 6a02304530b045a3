"""The campaign's Print page, and the PDFs that it offers."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse

from dossiers.printing.views import download, picture
from sixthworld.accounts.access import user_of
from sixthworld.addresses import is_loopback, shared_address
from sixthworld.campaigns.access import table_viewer_of
from sixthworld.campaigns.replies import arguments, page, reads, show
from sixthworld.rules.fields import validate
from sixthworld.rules.refusal import Refusal
from sprawls.printing.forms import Choices
from sprawls.printing.order import Order
from sprawls.printing.sprawl import GM_ONLY


def ordered(request: HttpRequest, campaign_id: str, **in_path: str) -> Order:
    user = user_of(request)
    viewer = table_viewer_of(user, campaign_id)
    choices = validate(Choices, arguments(request) | in_path)
    return Order(viewer, choices, choices.paper or user.paper, shared_address(request))


@reads
def pdf(request: HttpRequest, campaign_id: str, document: str) -> HttpResponse:
    return download(ordered(request, campaign_id, document=document).printout())


@reads
def preview(request: HttpRequest, campaign_id: str, document: str, number: int) -> HttpResponse:
    return picture(ordered(request, campaign_id, document=document).sample(), number)


@page
def index(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """Only the choices. It fetches its `proof` once it shows, because that has to be typeset."""
    order = ordered(request, campaign_id)
    return show(
        request,
        order.viewer,
        "print/campaign.html",
        order=order,
        choices=order.choices,
        runs=[(run.id, run.title) for run in order.runs],
        sprawls=[(sprawl.id, sprawl.title) for sprawl in order.sprawls],
        playbooks=[(name, name) for name in order.playbooks] if order.choices.document == "playbooks" else [],
        only_this_computer=is_loopback(order.server),
    )


@reads
def proof(request: HttpRequest, campaign_id: str, document: str) -> HttpResponse:
    """What the document comes to: its parts, its first pages, and anything that will not print."""
    order = ordered(request, campaign_id, document=document)
    try:
        printed = order.printout()
        position = min(order.choices.part, len(printed.parts) - 1)
        missing, pages = printed.missing, replace(printed, parts=[printed.parts[position]]).page_count()
    except Refusal as refusal:
        return show(request, order.viewer, "print/refused.html", refusal=refusal.message)
    return show(
        request,
        order.viewer,
        "print/proof.html",
        choices=order.choices,
        printed=printed,
        missing=missing,
        pages=pages,
        position=position,
        contents=list(enumerate(part.title for part in printed.parts)),
        has_secrets=order.viewer.is_gm and any(part.title.endswith(GM_ONLY) for part in printed.parts),
    )
