"""Deleting an account. History keeps the user's name on what they did, as text."""

from django.db import transaction
from django.db.models import Q
from django.shortcuts import get_object_or_404

from dossiers.models import Dossier
from sixthworld.accounts.models import User
from sixthworld.campaigns.access import Viewer
from sixthworld.campaigns.journal import Act, action
from sixthworld.campaigns.live import hub
from sixthworld.campaigns.models import Campaign, Entry, Member
from sixthworld.rules.refusal import Refusal
from sprawls.actions.purging import erase_campaign
from sprawls.queries.departure import departure_of


@transaction.atomic
def delete_account(user_id: int) -> None:
    places = Q(id__in=Member.objects.filter(user=user_id).values("campaign"))
    list(Campaign.objects.select_for_update(no_key=True).filter(places).order_by("id"))
    user = get_object_or_404(User.objects.select_for_update(), id=user_id)
    departure = departure_of(user)
    if not departure.is_possible:
        raise Refusal("Your account cannot be deleted yet.")
    for campaign in departure.left:
        leave(Viewer(user.id, user.username, campaign, is_gm=False), "")
    Dossier.objects.filter(owner=user).update(owner=None)
    for campaign in departure.erased:
        erase_campaign(campaign)
    # The history of their private notes holds the notes' text, and nobody else could ever read it.
    Entry.objects.filter(confidant=user, gms_see=False, table_sees=False).delete()
    hub.dismiss(user.id)
    user.delete()


@action
def leave(act: Act) -> None:
    for dossier in act.campaign.dossiers.select_for_update().filter(owner=act.viewer.user_id, binned_at=None):
        act.watch(dossier).owner_id = None
        act.record(dossier, "is ready to be claimed")
    member = act.find(act.campaign.members.filter(user=act.viewer.user_id))
    member.binned = True
    act.record(member, "deleted their account, and left the campaign")
