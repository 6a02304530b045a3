"""Clones, Oni and familiars: NPCs that are kept on a samurai's sheet, and shown to the whole table."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from typing import Any

from sixthworld.rules.gizen.catalogue import catalogue
from sixthworld.rules.gizen.entries import Step
from sixthworld.rules.gizen.injuries import injuries
from sixthworld.rules.gizen.samurai import stat_of
from sixthworld.rules.gizen.sheet import Companion, Seat, Sheet
from sixthworld.rules.patches import Document
from sixthworld.rules.table import Table


def join(sheet: Sheet, own_id: str, step: Step) -> Companion:
    taken = {each.name for each in sheet.companions}
    names = (f"{step.name} {number}" if number > 1 else step.name for number in count(1))
    new = Companion(id=own_id, name=next(name for name in names if name not in taken), boxes=step.by)
    if step.like == "self":
        new.focus, new.vigilance = stat_of(sheet, "focus"), stat_of(sheet, "vigilance")
        new.honor, new.shadow = sheet.honor, sheet.shadow
    elif kind := catalogue().npcs.get(step.like):
        new.focus, new.vigilance = kind.get("focus", 0), kind.get("vigilance", 0)
    sheet.companions.append(new)
    return new


def hurt(owner: Seat, companion: Companion, by: int) -> None:
    companion.harm = min(max(0, companion.harm + by), companion.boxes)
    if companion.in_play:
        owner.say(f"saw {companion.name} {'recover' if by < 0 else f'take {injuries(by)}'}")
    else:
        owner.say(f"saw {companion.name} slain")


def shared(sheet: Sheet) -> list[Document]:
    """So that the GM screen and the television can draw them without opening any sheet."""
    return [each.document() for each in sheet.companions if each.in_play]


@dataclass(frozen=True)
class Linked:
    owner: str
    companion: Companion
    title: str


def at_the_table(table: Table[Any]) -> Iterator[Linked]:
    for owner, mate in table.crew.items():
        for companion in map(Companion.model_validate, mate.shares):
            yield Linked(owner, companion, f"{companion.name} ({mate.name})")
