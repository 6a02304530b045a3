"""Seats a dossier at the pure rules' table, with the database behind it."""

from copy import deepcopy
from random import SystemRandom
from typing import Any

from django.db.models import QuerySet

from dossiers.models import Dossier
from sixthworld.campaigns.access import Viewer
from sixthworld.campaigns.journal import Act
from sixthworld.campaigns.kinds import KINDS
from sixthworld.dice.models import Roll
from sixthworld.latest import Latest
from sixthworld.prepared import prepared
from sixthworld.rules.layouts import Layout, Summary
from sixthworld.rules.table import Crewmate, Rolled, Table

DICE = SystemRandom()
LAYOUTS: Latest[Layout] = Latest()
SUMMARIES: Latest[Summary] = Latest()


class Archive:
    """Fetches rows as a command asks, and keeps them so that an action can save what changed."""

    def __init__(self, viewer: Viewer, act: Act | None = None) -> None:
        self.campaign_id, self.act = viewer.campaign.id, act
        self.dossiers: dict[str, Dossier] = {}
        self.rolls: dict[str, Roll] = {}
        self.foe_rows: list[Any] = []
        self.foe_sheets: dict[str, Any] | None = None

    def sheet(self, sheet_id: str) -> Any:
        dossier = self.act.load(Dossier, sheet_id) if self.act else Dossier.objects.get(id=sheet_id)
        self.dossiers[sheet_id] = dossier
        return dossier.rules.open(dossier.sheet)

    def roll(self, roll_id: str) -> Rolled | None:
        rolls = Roll.objects.filter(id=roll_id, campaign=self.campaign_id, binned_at=None).exclude(
            sheet_id=""
        )
        for roll in rolls:
            self.rolls[roll_id] = self.act.watch(roll) if self.act else roll
            return Rolled(
                roll.id,
                roll.sheet_id,
                roll.label,
                roll.notation,
                roll.thrown,
                roll.by_hand,
                deepcopy(roll.memory),  # a game may change it in place, and the journal needs the original
                roll.face,
            )
        return None

    def foes(self) -> dict[str, Any]:
        if self.foe_sheets is None:
            finders = [kind.in_scene for kind in KINDS.values() if kind.in_scene]
            self.foe_rows = [row for find in finders for row in find(self.campaign_id)]
            self.foe_sheets = {row.id: row.open() for row in self.foe_rows}
        return self.foe_sheets

    def latest_roll(self, sheet_id: str) -> str:
        rolls = Roll.objects.filter(sheet_id=sheet_id, campaign=self.campaign_id, binned_at=None)
        return rolls.order_by("-created_at").values_list("id", flat=True).first() or ""


@prepared
def crew_rows(campaign_id: str) -> QuerySet[Dossier, tuple[str, str, Any]]:
    # A named draft counts, so that a group making runners together can owe each other from the start.
    crew = Dossier.objects.filter(campaign=campaign_id, binned_at=None, retired=False, owner__isnull=False)
    return crew.exclude(name="").order_by("created_at").values_list("id", "name", "shares")


def crew_of(viewer: Viewer, dossier: Dossier) -> dict[str, Crewmate]:
    rows = [] if viewer.campaign.is_shelf else crew_rows(viewer.campaign.id)
    return {sheet_id: Crewmate(name, shares) for sheet_id, name, shares in rows if sheet_id != dossier.id}


def table_for(
    viewer: Viewer, dossier: Dossier, archive: Archive | None = None, *, alone: bool = False
) -> Table[Any]:
    return seat(viewer, dossier, dossier.rules.open(dossier.sheet), archive, alone=alone)


def seat(
    viewer: Viewer, dossier: Dossier, sheet: Any, archive: Archive | None = None, *, alone: bool = False
) -> Table[Any]:
    return Table(
        id=dossier.id,
        sheets={dossier.id: sheet},
        archive=archive or Archive(viewer),
        source=DICE,
        crew={} if alone else crew_of(viewer, dossier),
        settings=viewer.campaign.settings,
        is_gm=viewer.is_gm,
    )


def layout_of(viewer: Viewer, dossier: Dossier) -> Layout:
    """After a tap, every device that shows the sheet asks for the same one."""
    table = seat(viewer, dossier, dossier.read())
    inputs = dossier.sheet, list(table.crew.items()), table.settings
    return LAYOUTS.get((dossier.id, table.is_gm), inputs, lambda: dossier.rules.play(table))


def summary_of(viewer: Viewer, dossier: Dossier) -> Summary:
    table = seat(viewer, dossier, dossier.read(), alone=True)
    inputs = dossier.sheet, table.settings
    return SUMMARIES.get((dossier.id, table.is_gm), inputs, lambda: dossier.rules.summary(table))
