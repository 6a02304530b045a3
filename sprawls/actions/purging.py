"""Deleting for good. The lines that history has about a character or a sprawl outlive it."""

from django.db import transaction
from django.db.models import QuerySet

from dossiers.models import Dossier, Portrait
from sixthworld.campaigns.journal import locked_campaigns
from sixthworld.campaigns.models import Campaign, Entry
from sixthworld.campaigns.queries import shelf_of
from sprawls.models import Sprawl
from sprawls.queries.bin import expired


def purge() -> None:
    """Only what the bin lists. Other binned rows, such as undone rolls, are part of the log."""
    campaign_ids = {
        *expired(Campaign).values_list("id", flat=True),
        *expired(Dossier).values_list("campaign", flat=True),
        *expired(Sprawl).values_list("campaign", flat=True),
    }
    for campaign_id in campaign_ids:
        with transaction.atomic():
            # Asked again under the lock, because something may have been restored meanwhile.
            for campaign in locked_campaigns(campaign_id):
                erase_dossiers(expired(Dossier).filter(campaign=campaign))
                expired(Sprawl).filter(campaign=campaign).delete()
                if expired(Campaign).filter(id=campaign_id).exists():
                    erase_campaign(campaign)


def erase_campaign(campaign: Campaign) -> None:
    """A character that somebody owns is theirs, and moves to their shelf, deleted or not."""
    if not campaign.is_shelf:
        owned = campaign.dossiers.filter(owner__isnull=False)
        for owner_id in set(owned.values_list("owner", flat=True)):
            owned.filter(owner=owner_id).update(campaign=shelf_of(owner_id))
    erase_dossiers(campaign.dossiers.all())
    campaign.delete()


def erase_dossiers(dossiers: QuerySet[Dossier]) -> None:
    """With every portrait that they have had, unless a copy wears it."""
    worn = dict(dossiers.select_for_update().values_list("id", "portrait"))
    patches = Entry.objects.filter(subject_id__in=worn).values_list("patch", flat=True)
    changes = (change for patch in patches.iterator() for change in patch)
    portraits = {*worn.values(), *(each.get("before") for each in changes if each["path"] == ["portrait_id"])}
    Dossier.objects.filter(id__in=worn).delete()
    Portrait.objects.filter(id__in=portraits - {None}, dossier=None).delete()
