"""Dealing, marking and healing Injuries."""

from typing import Any

from pydantic import Field

from sixthworld.rules.fields import Count, Prose
from sixthworld.rules.gizen.samurai import Box, marked
from sixthworld.rules.gizen.sheet import Blow, Boxes, Rating, Seat
from sixthworld.rules.table import BaseSheet, Table
from sixthworld.rules.things import maybe


class Npc(BaseSheet):
    text: Prose = Field("", title="What players see of them")
    named: bool = Field(False, title="A Named NPC", description="Only they fight formal duels")
    boxes: Boxes = Field(2, title="Injury boxes")
    focus: Rating = Field(0, title="Focus")
    vigilance: Rating = Field(0, title="Vigilance")
    harm: Count = 0

    @property
    def in_play(self) -> bool:
        return self.harm < self.boxes


def injuries(count: int) -> str:
    return "an Injury" if count == 1 else f"{count} Injuries"


def standing(table: Table[Any]) -> dict[str, str]:
    """By id, the name of everybody else who is still on their feet, NPCs first."""
    others = [each for each in table.cast if each != table.id and table.reach(each).sheet.in_play]
    return {each: table.cast[each] for each in sorted(others, key=lambda each: each in table.crew)}


def hurt_npc(table: Table[Npc], by: int) -> None:
    npc = table.sheet
    npc.harm = min(max(0, npc.harm + by), npc.boxes)
    table.say("recovers" if by < 0 else f"took {injuries(by)}{'' if npc.in_play else ' and is down'}")


def fell_npc(table: Table[Npc], line: str) -> None:
    table.sheet.harm = table.sheet.boxes
    table.say(line)


def injure(victim: Table[Any], blow: Blow, count: int = 1) -> None:
    """An NPC's boxes fill at once. A player chooses theirs."""
    if isinstance(victim.sheet, Npc):
        return fell_npc(victim, "is slain") if blow.kills else hurt_npc(victim, count)
    victim.sheet.blows += [blow.model_copy(update={"id": victim.new_id()}) for _ in range(count)]
    victim.say("faces a killing stroke" if blow.kills else f"must take {injuries(count)}")


def mark_box(table: Seat, box: Box) -> None:
    sheet = table.sheet
    table.say(f"took an Injury: {box.name}")
    if box.armor and box.ruins:
        sheet.gear.remove(box.armor)
        sheet.injuries = [each for each in sheet.injuries if each != box.armor.id]
        table.say(f"lost their {box.armor.name}")
    else:
        sheet.injuries.append(box.id)


def clear_box(table: Seat, box: Box) -> None:
    table.sheet.injuries.remove(box.id)
    table.say(f"{'repaired' if box.armor else 'healed an Injury:'} {box.name}")


def heal(table: Seat) -> None:
    if wounds := [box for box in marked(table.sheet) if not box.armor]:
        clear_box(table, wounds[-1])
    elif table.sheet.blows:  # its box has yet to be chosen
        shrug(table)


def shrug(table: Seat) -> None:
    sheet = table.sheet
    if sheet.blows:
        sheet.blows.pop()
        table.say("shrugged off an Injury")
    elif sheet.injuries and (box := maybe(marked(sheet), sheet.injuries[-1])):
        clear_box(table, box)
