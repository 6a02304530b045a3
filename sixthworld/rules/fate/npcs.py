"""NPCs: the same sheet as a character's, with a professional rating and a card on the GM screen."""

import collections
from collections.abc import Mapping, Sequence

from sixthworld.rules.blocks import Block, Button, Buttons, Chip, Chips, Counter, Do, Open, Row, Section
from sixthworld.rules.fate import calendar, exchange, kit, samples, stress
from sixthworld.rules.fate.commands import NPC_COMMANDS
from sixthworld.rules.fate.screens import editing, hits, paper, play, vitals
from sixthworld.rules.fate.screens.drawers import NPC_DRAWERS
from sixthworld.rules.fate.sheet import Npc, Seat
from sixthworld.rules.fields import joined
from sixthworld.rules.foes import Foes
from sixthworld.rules.game import Span
from sixthworld.rules.layouts import Face, Summary


def resolve(npc: Npc) -> str:
    if npc.professional in stress.LADDER:
        return f"Gives up at a {npc.professional} consequence"
    return "Never gives up" if npc.professional == "never" else "Takes no consequences"


def ratings(npc: Npc) -> str:
    rated = [*sorted(npc.skills, key=lambda each: -each.rating), *npc.edges]
    return joined(*(f"{each.name} {each.line}" for each in rated if each.rating))


def actions(npc: Npc) -> Buttons:
    weapons = [
        Button(
            each.name, Open("attack", {"weapon": each.id}), note=f"Red {kit.total(kit.red_dice(npc, each))}"
        )
        for each in npc.weapons
    ]
    others = (("Other attack" if weapons else "Attack", "attack"), ("Roll", "roll"), ("Stress", "stress"))
    return Buttons([*weapons, *(Button(label, Open(drawer)) for label, drawer in others)])


class Npcs(Foes[Npc]):
    name = "An NPC"
    sheet_type = Npc
    commands = NPC_COMMANDS
    drawers = NPC_DRAWERS

    def blank(self) -> Npc:
        return samples.built(Npc, {"name": "New NPC"})

    def bestiary(self) -> Mapping[str, Npc]:
        return samples.npcs()

    def describe(self, foe: Npc) -> Row:
        arms = (f"{each.name}, Red {each.red}" for each in foe.weapons)
        return Row(foe.name, joined(*arms, resolve(foe)), ratings(foe), badge=Chip(foe.group))

    def face(self, foe: Npc) -> Face:
        toughness = stress.boxes(foe, "physical") + stress.most_edge_boxes(foe, "physical")
        harm = min(toughness, stress.marked(foe, "physical") + foe.edge_stress.get("physical", 0))
        ailing = [each.name for each in stress.real_consequences(foe)]
        ailing += [each.name for each in foe.conditions if each.marked]
        text = joined(foe.look, *ailing, foe.out.capitalize())
        return Face(foe.name, text, harm, toughness, "Stress", out=bool(foe.out))

    def leave(self, table: Seat) -> None:
        if table.sheet.hits:
            table.say("is no longer under attack")
        exchange.close_all(table, "The attack came to nothing.")

    def barrier(self, name: str) -> Npc:
        return samples.built(Npc, {"name": name, "professional": "no consequences"})

    def fresh(self, foe: Npc) -> Npc:
        return paper.unmarked(foe)

    def summary(self, table: Seat) -> Summary:
        npc: Npc = table.sheet
        blue = kit.total(kit.blue_dice(npc))
        arms = [f"{each.name}, {play.weapon_note(npc, each)}" for each in npc.weapons]
        taken = collections.Counter(each.name for each in (*npc.aspects, *npc.stunts))
        traits = joined(*arms, *(f"{name} ×{times}" if times > 1 else name for name, times in taken.items()))
        blocks: list[Block] = [vitals.stress_track(npc, "physical", large=True)]
        if npc.mental or npc.virtual.get("mental"):
            blocks.append(vitals.stress_track(npc, "mental"))
        if ailments := list(vitals.ailments(npc)):
            blocks.append(Chips("In effect", ailments))
        blocks += [*hits.dangers(npc), *([] if npc.out else [actions(npc)])]
        if npc.fate or table.chair == "hidden foe":
            blocks.append(Counter("Own Fate points", str(npc.fate), Do("fate-points")))
        return Summary(joined(ratings(npc), f"Blue {blue}" * bool(blue), traits, resolve(npc)), blocks)

    def edit(self, table: Seat) -> Sequence[Section]:
        return editing.sections(table.sheet)

    def pass_time(self, table: Seat, span: Span, amount: int = 1) -> None:
        calendar.pass_time(table, span, amount)
