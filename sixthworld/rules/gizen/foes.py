"""NPCs. They never roll: the GM says whom they Injure."""

from collections.abc import Mapping, Sequence
from functools import cache

from sixthworld.rules.blocks import (
    Block,
    Button,
    Chip,
    Do,
    Open,
    Option,
    Options,
    Pick,
    Row,
    Section,
    Submit,
    Text,
    Tick,
)
from sixthworld.rules.editing import Edit, Nudge
from sixthworld.rules.fields import Id, Input, Signed, joined
from sixthworld.rules.foes import Foes
from sixthworld.rules.forms import editable_paths, inputs
from sixthworld.rules.game import Command, Drawer
from sixthworld.rules.gizen.catalogue import catalogue
from sixthworld.rules.gizen.injuries import Npc, hurt_npc, injure, standing
from sixthworld.rules.gizen.screens.companions import stats, track
from sixthworld.rules.gizen.sheet import VERSION, Blow
from sixthworld.rules.gizen.standing import require_in_play
from sixthworld.rules.layouts import Face, Panel, Summary
from sixthworld.rules.table import Table


@cache
def bestiary() -> dict[str, Npc]:
    return {ref: Npc(version=VERSION, **entry) for ref, entry in catalogue().npcs.items()}


def figures(npc: Npc) -> str:
    return joined(f"{npc.boxes} {'Injury' if npc.boxes == 1 else 'Injuries'}", stats(npc))


class EditNpc(Edit):
    editable = editable_paths(Npc)


class NudgeNpc(Nudge):
    editable = dict.fromkeys(["boxes", "focus", "vigilance"], "value")


class Mark(Command):
    by: Signed

    def apply(self, table: Table[Npc]) -> None:
        hurt_npc(table, self.by)


class Aim(Input):
    least: Id = ""
    pierces: bool = False


class Injure(Aim, Command):
    target: Id

    def apply(self, table: Table[Npc]) -> None:
        victim = table.reach(self.target)
        require_in_play(victim.sheet)
        injure(victim, Blow(id="", name=table.known_as, least=self.least, pierces=self.pierces))
        table.say(f"struck {victim.known_as}")


class InjureDrawer(Aim, Drawer):
    def draw(self, table: Table[Npc]) -> Panel:
        targets = [
            Option(name, Submit("target", each))
            for each, name in standing(table).items()
            if each in table.crew
        ]
        wounds = {key: wound.name for key, wound in catalogue().wounds.items() if not wound.extra}
        blocks: list[Block] = [
            Pick("least", "At the least", {"": "Their choice", **wounds}, self.least),
            Tick("pierces", "It ignores armor", checked=self.pierces),
            Options("Injure", targets) if targets else Text("No samurai is in play."),
        ]
        return Panel(table.sheet.name, blocks, submits=Do("injure"))


class Npcs(Foes[Npc]):
    name = "An NPC"
    sheet_type = Npc
    commands = {"edit": EditNpc, "nudge": NudgeNpc, "mark": Mark, "injure": Injure}
    drawers = {"injure": InjureDrawer}

    def blank(self) -> Npc:
        return Npc(version=VERSION, name="New NPC", named=True)

    def bestiary(self) -> Mapping[str, Npc]:
        return bestiary()

    def describe(self, foe: Npc) -> Row:
        return Row(
            foe.name,
            aside=figures(foe),
            badge=Chip("Named" if foe.named else "Rank and file"),
            keywords=foe.text,
            rule=foe.text,
        )

    def face(self, foe: Npc) -> Face:
        return Face(foe.name, foe.text, min(foe.harm, foe.boxes), foe.boxes, "Injuries")

    def barrier(self, name: str) -> Npc:
        return Npc(version=VERSION, name=name)

    def fresh(self, foe: Npc) -> Npc:
        return foe.model_copy(update={"harm": 0})

    def summary(self, table: Table[Npc]) -> Summary:
        npc = table.sheet
        harm = track(npc, npc.name, Do("mark"))
        attack = Button("Attack", Open("injure"), spoken=f"Attack with {npc.name}")
        line = joined("Named" * npc.named, stats(npc))
        blocks: list[Block] = [Row(line, track=harm, buttons=[attack] * npc.in_play)]
        return Summary("", blocks + ([Text(npc.notes, muted=True)] if npc.notes else []))

    def edit(self, table: Table[Npc]) -> Sequence[Section]:
        return [
            Section("NPC", list(inputs(table.sheet, "name", "text", "named")), half=True),
            Section(
                "For the GM", list(inputs(table.sheet, "boxes", "focus", "vigilance", "notes")), half=True
            ),
        ]
