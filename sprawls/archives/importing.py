"""Saves what a file holds, all of it or nothing. Whoever imports it owns it, whatever the file says."""

from itertools import groupby

from django.db import transaction
from django.db.models import Min

from dossiers.actions.roster import check_room
from dossiers.models import Dossier, Portrait, PrivateNote
from sixthworld.accounts.models import User
from sixthworld.campaigns.access import Viewer, table_viewer_of, viewer_of
from sixthworld.campaigns.journal import Act, perform
from sixthworld.campaigns.models import Action, Campaign, CampaignSubject, Entry, Member, Subject, new_id
from sixthworld.campaigns.queries import shelf_of
from sixthworld.rules.refusal import Refusal
from sprawls.archives.bulk import insert
from sprawls.archives.history import ARRIVAL
from sprawls.archives.reading import Parcel


@transaction.atomic
def import_campaign(user: User, key: str, parcel: Parcel) -> Campaign:
    """Its characters wait to be claimed or handed out. A second try with one key finds the first."""
    key, campaign = ARRIVAL + (key or new_id()), parcel.campaign
    for earlier in Action.objects.filter(actor=user, key=f"{user.id}:{key}"):
        return earlier.campaign
    campaign.sequence = len(parcel.actions)
    campaign.save(force_insert=True)
    save_portraits(parcel)
    save_rows(list(parcel.subjects), campaign, user.id)
    for entry in parcel.entries:
        entry.confidant_id = None if entry.gms_see else user.id
    save_history(parcel, campaign, first=1)

    def arrive(act: Act) -> None:
        act.add(Member(campaign=campaign, user=user, is_gm=True), "imported the campaign")

    perform(Viewer(user.id, user.username, campaign, is_gm=True), key, arrive, joining=True)
    return campaign


@transaction.atomic
def import_character(user: User, key: str, parcel: Parcel, campaign_id: str = "") -> str:
    """Into that campaign, or else onto the user's shelf. Returns the dossier's id."""
    viewer = table_viewer_of(user, campaign_id) if campaign_id else viewer_of(user, shelf_of(user.id).id)
    return perform(viewer, ARRIVAL + (key or new_id()), lambda act: admit(act, parcel)).subject_id


def admit(act: Act, parcel: Parcel) -> None:
    campaign, dossier, user_id = act.campaign, parcel.dossier, act.viewer.user_id
    if not campaign.is_shelf and dossier.game != campaign.game:
        plays = f"{campaign.name} plays {campaign.rules.name}"
        raise Refusal(f"{dossier.title} is a {dossier.rules.name} character, and {plays}.", "campaign")
    check_room(act)
    dossier.campaign, dossier.owner_id = campaign, user_id
    save_portraits(parcel)
    act.add(dossier, "was imported")
    save_rows([subject for subject in parcel.subjects if subject is not dossier], campaign, user_id)
    for entry in parcel.entries:
        entry.quiet, entry.patch, entry.confidant_id = True, [], None if entry.table_sees else user_id
    # Its past goes before the campaign's own, and so into no game session, recap or log.
    earliest = campaign.actions.aggregate(earliest=Min("sequence", default=1))["earliest"]
    save_history(parcel, campaign, first=earliest - len(parcel.actions))


def save_portraits(parcel: Parcel) -> None:
    Portrait.objects.bulk_create(dossier.portrait for dossier in parcel.of(Dossier) if dossier.portrait)


def save_rows(subjects: list[Subject], campaign: Campaign, user_id: int) -> None:
    """Both databases check foreign keys only at the commit, so rows may point at later ones."""
    for subject in subjects:
        if isinstance(subject, PrivateNote):
            subject.author_id = user_id
        elif isinstance(subject, CampaignSubject):
            subject.campaign_id = campaign.id
    for model, rows in groupby(subjects, lambda subject: subject._meta.model):
        insert(model, rows)


def save_history(parcel: Parcel, campaign: Campaign, first: int) -> None:
    for row in (*parcel.actions, *parcel.entries):
        row.campaign_id, row.sequence = campaign.id, row.sequence + first - 1
    insert(Action, parcel.actions)
    insert(Entry, parcel.entries)
