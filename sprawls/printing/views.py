"""The campaign's Print page, and the PDFs that it offers."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse

from dossiers.printing.documents import Printout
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


def ordered(request: HttpRequest, campaign_id: str, **in_path: str) -> tuple[Order, Printout]:
    user = user_of(request)
    viewer = table_viewer_of(user, campaign_id)
    choices = validate(Choices, arguments(request) | in_path)
    order = Order(viewer, choices, shared_address(request))
    return order, order.printout(choices.paper or user.paper)


def position(order: Order, printed: Printout) -> int:
    return min(order.choices.part, len(printed.parts) - 1)


def sample(order: Order, printed: Printout) -> Printout:
    """Only the part that is previewed, which spares setting all the rest."""
    return replace(printed, parts=[printed.parts[position(order, printed)]])


@reads
def pdf(request: HttpRequest, campaign_id: str, document: str) -> HttpResponse:
    return download(ordered(request, campaign_id, document=document)[1])


@reads
def preview(request: HttpRequest, campaign_id: str, document: str, number: int) -> HttpResponse:
    return picture(sample(*ordered(request, campaign_id, document=document)), number)


@page
def index(request: HttpRequest, campaign_id: str) -> HttpResponse:
    order, printed = ordered(request, campaign_id)
    try:
        missing, pages, refusal = printed.missing, sample(order, printed).page_count(), ""
    except Refusal as error:  # the page must still offer the other documents, and a shorter choice
        missing, pages, refusal = [], 0, error.message
    return show(
        request,
        order.viewer,
        "print/campaign.html",
        order=order,
        choices=order.choices,
        printed=printed,
        missing=missing,
        refusal=refusal,
        pages=pages,
        position=position(order, printed),
        contents=list(enumerate(part.title for part in printed.parts)),
        runs=[(run.id, run.title) for run in order.runs],
        sprawls=[(sprawl.id, sprawl.title) for sprawl in order.sprawls],
        playbooks=[(name, name) for name in order.playbooks] if order.choices.document == "playbooks" else [],
        has_secrets=order.viewer.is_gm and any(part.title.endswith(GM_ONLY) for part in printed.parts),
        only_this_computer=is_loopback(order.server),
    )
