"""Seats a dossier at the pure rules' table, with the database behind it."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from random import SystemRandom
from typing import Any

from django.db.models import QuerySet
from django.http import Http404

from dossiers.homebrew import homebrew_of
from dossiers.models import Dossier
from sixthworld.campaigns.access import Viewer
from sixthworld.campaigns.journal import Act
from sixthworld.campaigns.kinds import KINDS
from sixthworld.campaigns.models import Campaign
from sixthworld.dice.models import Roll
from sixthworld.latest import MANY, Latest, fingerprint
from sixthworld.prepared import prepared
from sixthworld.rules.blocks import Section
from sixthworld.rules.game import Scenes
from sixthworld.rules.layouts import Layout, Summary
from sixthworld.rules.table import Crewmate, Node, Rolled, Table

Crew = Mapping[str, Crewmate]

DICE = SystemRandom()
LAYOUTS: Latest[Layout] = Latest()
SUMMARIES: Latest[Summary] = Latest(MANY)
FINGERPRINTS: Latest[bytes] = Latest()


class Archive:
    """Fetches rows as a command asks, and keeps them so that an action can save what changed."""

    def __init__(self, viewer: Viewer, act: Act | None = None) -> None:
        self.campaign, self.campaign_id, self.act = viewer.campaign, viewer.campaign.id, act
        self.dossiers: dict[str, Dossier] = {}
        self.rolls: dict[str, Roll] = {}
        self.foe_rows: dict[str, Any] = {}
        self.foe_sheets: dict[str, Any] = {}
        self.present: list[Any] | None = None
        self.scene_sheet: Any = None

    def sheet(self, sheet_id: str) -> Any:
        if self.act:
            dossier = self.dossiers[sheet_id] = self.act.load(Dossier, sheet_id)
            return dossier.open()
        self.dossiers = self.dossiers or {each.id: each for each in roster(self.campaign_id)}
        return self.dossiers[sheet_id].rules.open(self.dossiers[sheet_id].sheet)

    def playable_rolls(self) -> QuerySet[Roll]:
        return Roll.objects.filter(campaign=self.campaign_id, binned_at=None).exclude(sheet_app="")

    def roll(self, roll_id: str) -> Rolled | None:
        for roll in self.playable_rolls().filter(id=roll_id).exclude(sheet_id=""):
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

    def foes(self, *, shown: bool = True) -> dict[str, Any]:
        if self.present is None:
            finders = [kind.in_scene for kind in KINDS.values() if kind.in_scene]
            self.present = [row for find in finders for row in find(self.campaign_id)]
        return {row.id: self.foe_sheets[self.admit(row)] for row in self.present if row.shown == shown}

    def admit(self, foe: Any) -> str:
        if foe.id not in self.foe_rows:
            self.foe_rows[foe.id] = self.act.watch(foe) if self.act else foe
            self.foe_sheets[foe.id] = foe.open()
        return str(foe.id)

    def nodes(self) -> list[Node]:
        return [node for kind in KINDS.values() if kind.in_reach for node in kind.in_reach(self.campaign_id)]

    def scene(self) -> Any:
        if self.scene_sheet is None:
            self.scene_sheet = stored_scene(self.campaign)
        return self.scene_sheet

    def latest_roll(self, sheet_id: str) -> str:
        rolls = self.playable_rolls().filter(sheet_id=sheet_id)
        return rolls.order_by("-created_at").values_list("id", flat=True).first() or ""


def scenes_of(campaign: Campaign) -> Scenes[Any]:
    if campaign.rules.scenes is None:
        raise Http404
    return campaign.rules.scenes


def stored_scene(campaign: Campaign) -> Any:
    scenes = scenes_of(campaign)
    return scenes.open(campaign.scene) if campaign.scene else scenes.blank()


@prepared
def roster(campaign_id: str) -> QuerySet[Dossier]:
    dossiers = Dossier.objects.filter(campaign=campaign_id, binned_at=None)
    return dossiers.select_related("owner").order_by("created_at")


@prepared
def crew_rows(campaign_id: str) -> QuerySet[Dossier, tuple[str, str, Any]]:
    # A named draft counts, so that a group making runners together can owe each other from the start.
    crew = Dossier.objects.filter(campaign=campaign_id, binned_at=None, retired=False, owner__isnull=False)
    return crew.exclude(name="").order_by("created_at").values_list("id", "name", "shares")


def crew_of(viewer: Viewer) -> Crew:
    """Whoever seats many sheets asks once, and passes it on."""
    rows = [] if viewer.campaign.is_shelf else crew_rows(viewer.campaign.id)
    return {sheet_id: Crewmate(name, shares) for sheet_id, name, shares in rows}


def table_for(
    viewer: Viewer, dossier: Dossier, archive: Archive | None = None, *, crew: Crew | None = None
) -> Table[Any]:
    sheet = dossier.open() if archive and archive.act else dossier.rules.open(dossier.sheet)
    archive = archive or Archive(viewer)
    if viewer.campaign.is_shelf and dossier.rules.scenes:
        # A shelf holds characters of any game, who share nothing: each gets a scene that is never saved.
        archive.scene_sheet = dossier.rules.scenes.blank()
    return seat(viewer, dossier.id, sheet, archive, crew=crew)


def reading(viewer: Viewer, dossier: Dossier, *, crew: Crew | None = None) -> Table[Any]:
    """With a sheet that other requests share, and so that nothing may change."""
    return seat(viewer, dossier.id, dossier.read(), crew=crew)


def seat(
    viewer: Viewer, sheet_id: str, sheet: Any, archive: Archive | None = None, *, crew: Crew | None = None
) -> Table[Any]:
    crew = crew_of(viewer) if crew is None else crew
    return Table(
        id=sheet_id,
        sheets={sheet_id: sheet},
        archive=archive or Archive(viewer),
        source=DICE,
        crew={other: mate for other, mate in crew.items() if other != sheet_id},
        settings=viewer.campaign.settings,
        homebrew=homebrew_of(viewer.campaign),
        is_gm=viewer.is_gm,
        unnamed=viewer.campaign.rules.words.unnamed,
    )


def scene_table(viewer: Viewer, archive: Archive | None = None) -> Table[Any]:
    archive = archive or Archive(viewer)
    return replace(seat(viewer, viewer.campaign.id, archive.scene(), archive), chair="scene")


def scene_for(viewer: Viewer, dossier: Dossier | None = None, crew: Crew | None = None) -> Sequence[Section]:
    """As that character meets it, or else as the GM or an onlooker does."""
    if (scenes := viewer.campaign.rules.scenes) is None or viewer.campaign.is_shelf:
        return ()
    return scenes.show(reading(viewer, dossier, crew=crew) if dossier else scene_table(viewer))


def layout_of(viewer: Viewer, dossier: Dossier, crew: Crew | None = None) -> Layout:
    """After a tap, every device that shows the sheet asks for the same one."""
    table = reading(viewer, dossier, crew=crew)
    inputs = dossier.sheet, table.surroundings
    return LAYOUTS.get((dossier.id, table.is_gm), inputs, lambda: dossier.rules.play(table))


def summary_of(viewer: Viewer, dossier: Dossier) -> Summary:
    """A GM screen asks for the whole crew's after each tap, so one that is known opens no sheet."""
    sheet = FINGERPRINTS.get(dossier.id, dossier.sheet, lambda: fingerprint(dossier.sheet))
    inputs = sheet, viewer.campaign.settings, homebrew_of(viewer.campaign)
    return SUMMARIES.get(
        (dossier.id, viewer.is_gm), inputs, lambda: dossier.rules.summary(reading(viewer, dossier, crew={}))
    )
