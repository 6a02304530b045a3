"""Changes to a campaign, its members and its invites."""

from collections.abc import Set
from datetime import timedelta

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils import timezone

from sixthworld.accounts.models import User
from sixthworld.campaigns.access import Viewer, open_invite
from sixthworld.campaigns.forms import NewCampaign, Rename, Setting
from sixthworld.campaigns.journal import Act, Receipt, action, perform
from sixthworld.campaigns.kinds import KINDS
from sixthworld.campaigns.live import hub
from sixthworld.campaigns.models import Action, Campaign, Invite, Member
from sixthworld.rules.clashes import merge_line
from sixthworld.rules.fields import NAME_LIMIT, clean_line, plural
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.registry import game_named

MEMBER_LIMIT = 200


@transaction.atomic
def start_campaign(user: User, key: str, form: NewCampaign) -> Campaign:
    game = game_named(form.game)
    for earlier in Action.objects.filter(actor=user, sequence=1, key=f"{user.id}:{key}"):
        return earlier.campaign
    campaign = Campaign.objects.create(name=form.name, game=game.id)

    def found(act: Act) -> None:
        act.add(Member(campaign=campaign, user=user, is_gm=True), "started the campaign")

    perform(Viewer(user.id, user.username, campaign, is_gm=True), key, found, joining=True)
    return campaign


@action
def rename(act: Act, form: Rename) -> None:
    act.viewer.require_gm()
    campaign = act.watch(act.campaign)
    campaign.name = merge_line(campaign.name, clean_line(form.base), form.value)[:NAME_LIMIT]
    act.record(campaign, "is the campaign’s new name", quiet=True)


@action
def change_setting(act: Act, form: Setting) -> None:
    act.viewer.require_gm()
    campaign = act.watch(act.campaign)
    setting = campaign.rules.setting(form.setting)
    campaign.settings = campaign.settings | {setting.id: form.on}
    act.record(campaign, f"plays by a new rule. {setting.name}: {setting.on if form.on else setting.off}")


@action
def delete_campaign(act: Act) -> None:
    act.viewer.require_gm()
    campaign = act.watch(act.campaign)
    campaign.binned = True
    act.record(campaign, "was deleted")


@action
def restore_campaign(act: Act) -> None:
    """Its characters stay with their players, who bring them back in if they wish."""
    act.viewer.require_gm()
    campaign = act.watch(act.campaign)
    campaign.binned = False
    act.record(campaign, "was restored")


@action
def invite(act: Act, days: int) -> None:
    act.viewer.require_gm()
    expiry = timezone.now() + timedelta(days=days)
    act.add(
        Invite(campaign=act.campaign, expires_at=expiry),
        f"was made, good for {plural(days, 'day')}",
        quiet=True,
    )


@action
def revoke(act: Act, invite_id: str) -> None:
    act.viewer.require_gm()
    link = act.load(Invite, invite_id)
    link.binned = True
    act.record(link, "was revoked", quiet=True)


def join(user: User, link: Invite) -> Receipt:
    def accept(act: Act) -> None:
        if not open_invite(link.token):
            raise Http404
        member = act.campaign.members.filter(user=user).first()
        if member is None:
            if act.campaign.members.filter(binned_at=None).count() >= MEMBER_LIMIT:
                raise Refusal(f"This campaign is full: it has {MEMBER_LIMIT} members.")
            act.add(Member(campaign=act.campaign, user=user), "joined the campaign")
        elif member.binned:
            if link.created_at < member.binned_at:  # type: ignore[operator]
                raise Refusal(
                    "You have left this campaign since that link was made. Ask the GM for a new one."
                )
            act.watch(member)
            member.binned, member.is_gm = False, False
            act.record(member, "came back to the campaign")

    return perform(Viewer(user.id, user.username, link.campaign, is_gm=False), "", accept, joining=True)


@action
def set_role(act: Act, member_id: str, is_gm: bool) -> None:
    act.viewer.require_gm()
    member = act.load(Member, member_id)
    member.is_gm = is_gm
    act.record(member, "is now a GM" if is_gm else "is now a player")


@action
def remove_member(act: Act, member_id: str) -> None:
    member = act.load(Member, member_id)
    leaving = member.user_id == act.viewer.user_id
    if not leaving:
        act.viewer.require_gm()
    member.binned = True
    act.record(member, "left the campaign" if leaving else "was removed from the campaign")


@transaction.atomic
def view_as(user: User, campaign_id: str, member_id: str) -> None:
    """A GM's way of looking, on all their devices. It changes nothing in the campaign, so it has no entry."""
    members = Member.objects.filter(campaign=campaign_id, binned_at=None)
    gm = get_object_or_404(members, user=user)
    if not gm.is_gm:
        raise PermissionDenied("Only a GM can do that.")
    gm.viewing_as = get_object_or_404(members, id=member_id, is_gm=False) if member_id else None
    gm.save(update_fields=["viewing_as"])
    hub.dismiss(user.id)


def after_member_change(act: Act, member: Member, changed: Set[str]) -> None:
    if not act.campaign.members.filter(is_gm=True, binned_at=None).exists():
        raise Refusal("A campaign needs a GM. Make somebody else one first, or delete the campaign.")
    if member.binned:
        release(act, member.user_id)
    else:
        hub.dismiss(member.user_id)  # their sockets come back with the new role


def after_campaign_change(act: Act, campaign: Campaign, changed: Set[str]) -> None:
    if campaign.binned:
        for user_id in campaign.members.filter(binned_at=None).values_list("user_id", flat=True):
            release(act, user_id)


def release(act: Act, user_id: int) -> None:
    hub.dismiss(user_id)
    for kind in KINDS.values():
        if kind.release:
            kind.release(act, user_id)
