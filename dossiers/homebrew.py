"""A campaign's catalogue, with its homebrew. It is read and checked once for each change to that."""

from collections.abc import Sequence
from typing import Any

from dossiers.models import Homebrew
from sixthworld.campaigns.models import Campaign
from sixthworld.latest import Latest
from sixthworld.rules.blocks import Section

CATALOGUES: Latest[Any] = Latest(200)


def homebrew_rows(campaign: Campaign) -> list[Homebrew]:
    return list(Homebrew.objects.filter(campaign=campaign, binned_at=None).order_by("created_at", "id"))


def homebrew_of(campaign: Campaign) -> Any:
    """For `Table.homebrew`. The stamp comes with the campaign's row, so this is nearly always free."""
    stamp = campaign.stamps.get(Homebrew.kind())
    return CATALOGUES.get(campaign.id, stamp, lambda: read_catalogue(campaign)) if stamp else None


def read_catalogue(campaign: Campaign) -> Any:
    rows = homebrew_rows(campaign)
    return rows[0].rules.catalogue([row.open() for row in rows]) if rows else None


def rules_of(campaign: Campaign) -> Sequence[Section]:
    game, homebrew = campaign.rules, homebrew_of(campaign)
    return game.workshop.reference(homebrew) if game.workshop and homebrew else game.reference()
