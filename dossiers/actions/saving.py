"""Stores whatever a command did at a table: to sheets, rolls, foes and the scene."""

from typing import Any

from dossiers.models import Dossier
from dossiers.tables import Archive, scenes_of, stored_scene
from sixthworld.campaigns.journal import Act
from sixthworld.dice.actions import add_sheet_roll, update_roll
from sixthworld.dice.models import Audience
from sixthworld.rules.patches import Document
from sixthworld.rules.table import Table


def save_table(act: Act, table: Table[Any], archive: Archive) -> None:
    """The acting sheet and its rolls go first, because undo checks access by the first entry."""
    scene = changed_scene(archive)
    if table.id in archive.foe_rows:
        save_foe(act, table, archive, table.id)
    if table.id in archive.dossiers:
        save_dossier(act, table, archive.dossiers[table.id], scene_changed=bool(scene))
    for rolled in table.rolls.values():
        if rolled.id in archive.rolls:
            update_roll(act, archive.rolls[rolled.id], rolled)
        else:
            add_sheet_roll(act, rolled, **roller(act, archive, rolled.sheet_id))
    for dossier in archive.dossiers.values():
        if dossier.id != table.id:
            save_dossier(act, table, dossier, scene_changed=bool(scene))
    for foe_id in archive.foe_rows:
        if foe_id != table.id:
            save_foe(act, table, archive, foe_id)
    if scene:
        lines = table.lines.get(act.campaign.id)
        before = stored_scene(act.campaign)
        act.watch(act.campaign).scene = scene
        summary = "; ".join(lines) if lines else scenes_of(act.campaign).recount(before, archive.scene_sheet)
        act.record(act.campaign, summary, quiet=table.quiet or not lines)


def changed_scene(archive: Archive) -> Document | None:
    if archive.scene_sheet is None or archive.campaign.is_shelf:
        return None
    scenes = scenes_of(archive.campaign)
    scene = scenes.open(archive.scene_sheet.document()).document()
    return scene if scene != (archive.campaign.scene or scenes.blank().document()) else None


def save_dossier(act: Act, table: Table[Any], dossier: Dossier, *, scene_changed: bool) -> None:
    lines = table.lines.get(dossier.id)
    if dossier.store(table.sheets[dossier.id]):
        act.record(dossier, "; ".join(lines or ["changed"]), quiet=table.quiet or not lines)
    elif lines and scene_changed:
        act.mention(dossier, "; ".join(lines), quiet=table.quiet)


def save_foe(act: Act, table: Table[Any], archive: Archive, foe_id: str) -> None:
    foe, sheet = archive.foe_rows[foe_id], table.sheets.get(foe_id, archive.foe_sheets[foe_id])
    lines = table.lines.get(foe_id)
    if sheet.document() != foe.sheet or (lines and not table.quiet):
        foe.store(sheet)
        foe.tell(act, lines or ["changed"], quiet=table.quiet or not lines)


def roller(act: Act, archive: Archive, sheet_id: str) -> dict[str, Any]:
    if dossier := archive.dossiers.get(sheet_id):
        return {"roller_name": dossier.title, "sheet_owner_id": dossier.owner_id}
    if foe := archive.foe_rows.get(sheet_id):
        audience = Audience.TABLE if foe.shown else Audience.GM
        return {"roller_name": foe.title, "sheet_app": "threats", "audience": audience}
    return {"roller_name": act.viewer.name, "sheet_app": "scenes"}
