"""A companion's card: on its owner's sheet, on the GM screen and before the whole table."""

from collections.abc import Iterator
from typing import Any

from sixthworld.rules.blocks import Button, Do, Open, Option, Options, Row, Section, Submit, Text, Track
from sixthworld.rules.fields import joined, signed
from sixthworld.rules.game import Drawer
from sixthworld.rules.gizen.commands.companions import Which
from sixthworld.rules.gizen.companions import at_the_table
from sixthworld.rules.gizen.injuries import Npc, standing
from sixthworld.rules.gizen.sheet import Companion, Sheet
from sixthworld.rules.layouts import Panel
from sixthworld.rules.table import Table


def stats(npc: Npc | Companion) -> str:
    return joined(f"Focus {signed(npc.focus)}", f"Vigilance {signed(npc.vigilance)}")


def track(npc: Npc | Companion, name: str, mark: Do | None) -> Track:
    return Track(f"{name} Injuries", min(npc.harm, npc.boxes), npc.boxes, mark, tone="harm")


def figures(companion: Companion) -> str:
    soul = [f"Honor {companion.honor}", f"Shadow {companion.shadow}"]
    return joined(stats(companion), *(soul if companion.honor or companion.shadow else ()), companion.text)


def own(sheet: Sheet) -> Iterator[Section]:
    rows = [
        Row(
            each.name,
            joined("" if each.in_play else "Slain", figures(each)),
            tap=Open("thing", {"path": f"companions/#{each.id}"}),
            track=track(each, each.name, Do("mark-companion", {"companion": each.id})),
            muted=not each.in_play,
        )
        for each in sheet.companions
    ]
    if rows:
        yield Section("Companions", rows)


def show(table: Table[Any]) -> Iterator[Section]:
    rows = []
    for each in at_the_table(table) if table.chair == "scene" else ():
        this = {"owner": each.owner, "companion": each.companion.id}
        mark = Do("mark-companion", this) if table.directs else None
        row = Row(each.title, track=track(each.companion, each.title, mark))
        if table.directs:
            row.detail = figures(each.companion)
            row.buttons = [Button("Attack", Open("companion", this), spoken=f"Attack with {each.title}")]
        rows.append(row)
    if rows:
        yield Section("Companions", rows)


class CompanionDrawer(Which, Drawer):
    def draw(self, table: Table[Any]) -> Panel:
        _, companion = self.found(table)
        targets = [Option(name, Submit("target", each)) for each, name in standing(table).items()]
        blocks = [Options("Injure", targets) if targets else Text("There is nobody to Injure.")]
        return Panel(companion.name, blocks, submits=Do("companion-attack"))
