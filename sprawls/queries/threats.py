"""The threats of a campaign. Players get only the faces of those in the scene that have been revealed."""

from dataclasses import replace
from typing import Any

from django.db.models import QuerySet

from dossiers.tables import Archive, Crew, seat
from sixthworld.campaigns.access import Viewer
from sixthworld.prepared import prepared
from sixthworld.rules.layouts import Face
from sixthworld.rules.table import Table
from sprawls.models import Threat


@prepared
def scene_rows(campaign_id: str) -> QuerySet[Threat]:
    return Threat.objects.filter(campaign=campaign_id, in_scene=True, binned_at=None).order_by(
        "created_at", "id"
    )


def targets(campaign_id: str) -> list[Threat]:
    return [threat for threat in scene_rows(campaign_id) if threat.shown]


def faces(viewer: Viewer) -> list[Face]:
    """The same for everybody, the GM included."""
    return [threat.seen for threat in targets(viewer.campaign.id)]


def in_scene(viewer: Viewer) -> list[Threat]:
    viewer.require_gm()
    return scene_rows(viewer.campaign.id)


def could_join(viewer: Viewer, leader: Threat) -> list[Threat]:
    """In its attack. Only the revealed form a mob, because the players can count one from its bonus."""

    def realms(threat: Threat) -> set[str]:
        return {attack.realm for attack in threat.rules.attacks(threat.open())}

    able = [
        each for each in in_scene(viewer) if each.shown and not each.seen.is_down and each.id != leader.id
    ]
    return [each for each in able if realms(each) & realms(leader)] if leader.shown else []


def kept(viewer: Viewer, **where: str | None) -> list[Threat]:
    """Those outside the scene: `run=ID`, `node=ID`, or with both None the GM's own."""
    viewer.require_gm()
    rows = viewer.campaign.threats.filter(in_scene=False, binned_at=None, **where)
    return list(rows.order_by("created_at", "id"))


def table_of(
    viewer: Viewer, threat: Threat, archive: Archive | None = None, *, crew: Crew | None = None
) -> Table[Any]:
    archive = archive or Archive(viewer)
    table = seat(viewer, threat.id, archive.foe_sheets[archive.admit(threat)], archive, crew=crew)
    return replace(table, chair="foe" if threat.shown else "hidden foe")


@prepared
def runs_with_waiting(campaign_id: str) -> QuerySet[Threat, str | None]:
    """The ids of the runs that have a threat yet to be sent in."""
    waiting = Threat.objects.filter(campaign=campaign_id, binned_at=None, in_scene=False)
    return waiting.values_list("run_id", flat=True).distinct()
