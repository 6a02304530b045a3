"""The sheet that goes on paper, where it differs from the one in play."""

from dataclasses import replace

from sixthworld.rules.sixth_world.creation.build import preview
from sixthworld.rules.sixth_world.sheet import Seat, Sheet


def on_paper(table: Seat, *, marks: bool) -> Seat:
    """A draft prints as it would be if it were finished now."""
    finished = preview(table)
    return finished if marks else replace(finished, sheets={table.id: unmarked(finished.sheet)})


def unmarked(sheet: Sheet) -> Sheet:
    """Without today's wounds, spending and boons, so that no printed number counts them."""
    items = [
        item.model_copy(update={"fired": 0, "harm": 0, "fuel_used": 0})
        for item in sheet.items
        if item.kind != "summon"
    ]
    rested = {"lethal": 0, "stun": 0, "condition": "", "essence_spent": 0, "karma_spent": 0}
    return sheet.model_copy(update={**rested, "actives": [], "items": items})
