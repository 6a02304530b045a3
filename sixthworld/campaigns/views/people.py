"""Members and invites."""

from django.contrib.auth import login
from django.contrib.auth.decorators import login_not_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from sixthworld.accounts.access import user_of
from sixthworld.accounts.forms import SignUpForm
from sixthworld.addresses import is_loopback, shared_address
from sixthworld.campaigns import actions, queries
from sixthworld.campaigns.access import open_invite, table_viewer_of
from sixthworld.campaigns.forms import Disguise, NewInvite, Role
from sixthworld.campaigns.journal import Receipt
from sixthworld.campaigns.kinds import GROUP_PANELS
from sixthworld.campaigns.models import Invite
from sixthworld.campaigns.replies import current_page, form_of, page, reads, retry_key, show, writes
from sixthworld.rules.refusal import Refusal


@page
def people(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = table_viewer_of(user_of(request), campaign_id)
    address = shared_address(request)
    return show(
        request,
        viewer,
        "campaigns/people.html",
        members=queries.members(viewer.campaign),
        invites=queries.open_invites(viewer),
        address=address,
        only_this_computer=is_loopback(address),
        settings=viewer.campaign.rules.settings,
        panels={template: arguments(viewer) for template, arguments in GROUP_PANELS.items()},
    )


@writes
def invite(request: HttpRequest, campaign_id: str) -> Receipt:
    viewer = table_viewer_of(user_of(request), campaign_id)
    return actions.invite(viewer, retry_key(request), form_of(NewInvite, request).days)


@writes
def revoke(request: HttpRequest, campaign_id: str, invite_id: str) -> Receipt:
    return actions.revoke(table_viewer_of(user_of(request), campaign_id), retry_key(request), invite_id)


@writes
def set_role(request: HttpRequest, campaign_id: str, member_id: str) -> Receipt:
    viewer = table_viewer_of(user_of(request), campaign_id)
    return actions.set_role(viewer, retry_key(request), member_id, form_of(Role, request).is_gm)


@writes
def remove(request: HttpRequest, campaign_id: str, member_id: str) -> Receipt:
    return actions.remove_member(
        table_viewer_of(user_of(request), campaign_id), retry_key(request), member_id
    )


@writes
def view_as(request: HttpRequest, campaign_id: str) -> HttpResponse:
    actions.view_as(user_of(request), campaign_id, form_of(Disguise, request).member)
    return current_page(request, campaign_id)


@reads
def players(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """The drawer in which a GM picks whose eyes to borrow."""
    viewer = table_viewer_of(user_of(request), campaign_id)
    viewer.require_gm()
    return show(request, viewer, "campaigns/view_as.html", members=queries.members(viewer.campaign))


@login_not_required
def join(request: HttpRequest, token: str) -> HttpResponse:
    """Opening the link changes nothing: chat programs fetch links to preview them."""
    link = open_invite(token)
    if link is None:
        return turn_away(request, "It has expired or was revoked. Ask the GM for a new one.", 404)
    form = SignUpForm(request.POST or None)
    try:
        if request.method == "POST" and accept(request, link, form):
            return redirect("table", link.campaign_id)
    except Refusal as refusal:
        return turn_away(request, refusal.message, 422)
    return render(request, "campaigns/join.html", {"campaign": link.campaign, "form": form})


@transaction.atomic
def accept(request: HttpRequest, link: Invite, form: SignUpForm) -> bool:
    if request.user.is_authenticated:
        actions.join(user_of(request), link)
    elif newcomer := form.create_user():
        actions.join(newcomer, link)
        login(request, newcomer)
    return request.user.is_authenticated


def turn_away(request: HttpRequest, message: str, status: int) -> HttpResponse:
    return render(
        request, "error.html", {"title": "This invite does not work", "message": message}, status=status
    )
