"""Changes to which dossiers a campaign has, and whose they are."""

from collections.abc import Set

from django.db import transaction
from django.http import Http404

from dossiers.access import editable
from dossiers.forms import NewDossier
from dossiers.models import Dossier
from dossiers.tables import table_for
from sixthworld.campaigns.access import Viewer
from sixthworld.campaigns.journal import Act, Receipt, action
from sixthworld.campaigns.models import Campaign
from sixthworld.campaigns.queries import shelf_of
from sixthworld.rules.refusal import Refusal

ROSTER_LIMIT = 300


def check_room(act: Act) -> None:
    if act.campaign.dossiers.filter(binned_at=None).count() >= ROSTER_LIMIT:
        raise Refusal(f"A campaign holds {ROSTER_LIMIT} characters. Delete one first.")


@action
def create(act: Act, form: NewDossier) -> None:
    if form.ready_made:
        act.viewer.require_gm()
    check_room(act)
    game = act.campaign.rules
    if form.way not in game.ways:
        raise Refusal(f"{game.name} has no rules for making a character that way.", "way")
    dossier = Dossier(
        campaign=act.campaign, game=game.id, owner_id=None if form.ready_made else act.viewer.user_id
    )
    dossier.store(game.blank())
    table = table_for(act.viewer, dossier)
    game.begin(table, form.way)
    dossier.store(table.sheet)
    summary = "is ready to be claimed" if form.ready_made else "joined the crew"
    act.add(dossier, "was started" if dossier.is_draft else summary, quiet=dossier.is_draft)


@action
def duplicate(act: Act, dossier_id: str) -> None:
    original = editable(act.viewer, act.load(Dossier, dossier_id))
    check_room(act)
    copy = Dossier(campaign=act.campaign, game=original.game, owner_id=act.viewer.user_id)
    copy.portrait_id = original.portrait_id
    sheet = original.rules.open(original.sheet)
    sheet.name = f"{sheet.name[:90]} (copy)"
    copy.store(sheet)
    act.add(copy, f"was copied from {original.title}")


@action
def claim(act: Act, dossier_id: str) -> None:
    dossier = act.load(Dossier, dossier_id)
    if dossier.owner_id not in (None, act.viewer.user_id):
        raise Refusal(f"Somebody else claimed {dossier.title} first.")
    dossier.owner_id = act.viewer.user_id
    act.record(dossier, f"was claimed by {act.viewer.name}")


@action
def hand_over(act: Act, dossier_id: str, member_id: str) -> None:
    dossier = editable(act.viewer, act.load(Dossier, dossier_id))
    if act.campaign.is_shelf:
        raise Refusal("Bring this character into a campaign before handing it over.")
    member = act.campaign.members.filter(id=member_id, binned_at=None).first()
    if member_id and member is None:
        raise Refusal("That player is no longer in the campaign.", "member")
    dossier.owner_id = member.user_id if member else None
    act.record(dossier, f"is now played by {member.title}" if member else "is ready to be claimed")


@action
def retire(act: Act, dossier_id: str, retired: bool) -> None:
    dossier = editable(act.viewer, act.load(Dossier, dossier_id))
    dossier.retired = retired
    act.record(dossier, "retired" if retired else "came out of retirement")


@action
def delete(act: Act, dossier_id: str) -> None:
    dossier = editable(act.viewer, act.load(Dossier, dossier_id))
    dossier.binned = True
    act.record(dossier, "was deleted")


@transaction.atomic
def move(here: Viewer, there: Viewer | None, key: str, dossier_id: str) -> Receipt:
    """To the owner's shelf, and from there into another campaign. History stays where it was written."""
    ends = [here.campaign.id, *([there.campaign.id] if there else [])]
    list(Campaign.objects.select_for_update(no_key=True).filter(id__in=ends).order_by("id"))
    if there is None:
        return take_out(here, key, dossier_id)
    if not here.campaign.is_shelf:
        take_out(here, f"{key}-out" if key else "", dossier_id)
    return bring_in(there, key, dossier_id)


@action
def take_out(act: Act, dossier_id: str) -> None:
    dossier = editable(act.viewer, act.load(Dossier, dossier_id))
    if dossier.owner_id != act.viewer.user_id:
        raise Refusal("Only its player can take a character out of the campaign.")
    shelve(act, dossier, act.viewer.user_id)


@action
def bring_in(act: Act, dossier_id: str) -> None:
    dossier = act.find(
        Dossier.objects.filter(id=dossier_id, campaign=shelf_of(act.viewer.user_id), binned_at=None)
    )
    if act.campaign.is_shelf:
        raise Http404
    if dossier.game != act.campaign.game:
        raise Refusal(
            f"{dossier.title} is a {dossier.rules.name} character, and that campaign plays another game."
        )
    check_room(act)
    dossier.campaign = act.campaign
    act.record(dossier, "joined the crew")


def shelve(act: Act, dossier: Dossier, user_id: int) -> None:
    dossier.campaign = shelf_of(user_id)
    act.record(dossier, "left the crew, and stays with their player")


def release(act: Act, user_id: int) -> None:
    for dossier in act.campaign.dossiers.select_for_update().filter(owner=user_id, binned_at=None):
        shelve(act, act.watch(dossier), user_id)


def after_dossier_change(act: Act, dossier: Dossier, changed: Set[str]) -> None:
    """An undo must not strand a character with somebody who cannot reach it."""
    if dossier.binned or not changed & {"binned", "campaign_id", "owner_id"}:
        return
    holder = dossier.campaign.shelf_of_id
    if holder and holder != dossier.owner_id:
        raise Refusal(f"{dossier.title} has changed hands since.")
