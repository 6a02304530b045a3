"""The opposition: the same sheet and tests as a character's, on a card for the GM."""

from collections.abc import Mapping, Sequence

from sixthworld.rules import forms
from sixthworld.rules.blocks import Block, Button, Buttons, Do, Open, Row, Section
from sixthworld.rules.editions import bestiary_row, short, track_row
from sixthworld.rules.fields import joined, signed
from sixthworld.rules.foes import Foes
from sixthworld.rules.game import Drawer
from sixthworld.rules.layouts import Face, Summary
from sixthworld.rules.shadowrun4.catalogue import bestiary
from sixthworld.rules.shadowrun4.commands import NPC_COMMANDS
from sixthworld.rules.shadowrun4.monitors import condition, monitors, unhurt, wound_penalty
from sixthworld.rules.shadowrun4.pools import Test
from sixthworld.rules.shadowrun4.screens import editing, play, rolling
from sixthworld.rules.shadowrun4.screens.arms import use_of
from sixthworld.rules.shadowrun4.sheet import VERSION, Npc, average
from sixthworld.rules.table import Table

FACE_BOXES = 10  # for everybody, because a track's true size would tell the players an attribute
SKILLS_ON_A_CARD = 6

DRAWERS: dict[str, type[Drawer]] = {
    "new": forms.NewDrawer,
    "thing": forms.ThingDrawer,
    "roll": rolling.RollDrawer,
    "initiative": rolling.InitiativeDrawer,
    "skills": editing.SkillsDrawer,
    "monitors": editing.MonitorsDrawer,
}


def attributes(npc: Npc) -> str:
    return joined(*(f"{short(each)} {npc.written(each)}" for each in npc.attributes))


def pools(npc: Npc) -> dict[str, str]:
    """By skill id, the best first."""
    dice = {skill.id: Test(lead=skill.id).pool(npc).dice for skill in npc.skills}
    skills = sorted(npc.skills, key=lambda skill: -dice[skill.id])
    return {skill.id: f"{forms.title_of(skill)} {dice[skill.id]}" for skill in skills}


class Npcs(Foes[Npc]):
    name = "An NPC"
    sheet_type = Npc
    commands = NPC_COMMANDS
    drawers = DRAWERS

    def blank(self) -> Npc:
        return Npc(version=VERSION, name="New NPC", natural=average())

    def bestiary(self) -> Mapping[str, Npc]:
        return bestiary()

    def barrier(self, name: str) -> Npc:
        return Npc(version=VERSION, name=name, metatype="", concept="Barrier")

    def fresh(self, foe: Npc) -> Npc:
        return unhurt(foe).model_copy(update={"place": None})

    def face(self, foe: Npc) -> Face:
        worst = max(max(each.filled * FACE_BOXES // each.size, min(1, each.filled)) for each in monitors(foe))
        return Face(foe.name, foe.seen, worst, FACE_BOXES)

    def describe(self, foe: Npc) -> Row:
        kit = [
            f"{each.name} ({each.line})" if each.line else each.name for each in (*foe.weapons, *foe.armor)
        ]
        lines = [attributes(foe), ", ".join(pools(foe).values()), "; ".join(kit)]
        boxes = (f"{each.size} {each.kind.title()}" for each in monitors(foe))
        figures = joined(f"Initiative {foe.initiative}", *boxes)
        return bestiary_row(foe.name, foe.concept, foe.seen, figures, lines)

    def summary(self, table: Table[Npc]) -> Summary:
        npc = table.sheet
        best = list(pools(npc).items())[:SKILLS_ON_A_CARD]
        rolls = [
            Button(label, Do("roll", {"test": key}, rolls=True), spoken=f"{npc.name}: {label}")
            for key, label in best
        ]
        another = Open("roll", {"test": best[0][0] if best else "body"})
        blocks: list[Block] = [
            *(track_row(npc.name, play.track(each), Open("monitors")) for each in monitors(npc)),
            Row(
                f"Initiative {npc.initiative}",
                f"{npc.passes} passes" if npc.passes > 1 else "",
                tap=Open("initiative"),
                buttons=[Button("Test", another, spoken=f"A test for {npc.name}")],
                rule=", ".join(pools(npc).values()),
            ),
            Buttons(rolls),
            *(Row(each.name, each.line, buttons=[use_of(npc, each).button]) for each in npc.arms),
            *(Row(each.name, aside=each.line) for each in npc.armor),
        ]
        wounds = f"wounds {signed(penalty)}" if (penalty := wound_penalty(npc)) else ""
        return Summary(joined(attributes(npc), wounds, condition(npc)), blocks)

    def edit(self, table: Table[Npc]) -> Sequence[Section]:
        return editing.edit_sections(table.sheet)
