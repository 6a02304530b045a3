"""NPCs: the characters' own sheet and commands, on a card of the GM screen."""

from collections.abc import Mapping, Sequence

from sixthworld.rules.blocks import Block, Button, Buttons, Chip, Chips, Open, Row, Section
from sixthworld.rules.editions import bestiary_row, short, track_row
from sixthworld.rules.fields import joined
from sixthworld.rules.foes import Foes
from sixthworld.rules.game import Sheets, Span
from sixthworld.rules.layouts import Face, Summary
from sixthworld.rules.shadowrun3 import contests, pools, wounds
from sixthworld.rules.shadowrun3.catalogue import samples
from sixthworld.rules.shadowrun3.commands import COMMANDS
from sixthworld.rules.shadowrun3.plans import ATTRIBUTES
from sixthworld.rules.shadowrun3.screens import play, vitals
from sixthworld.rules.shadowrun3.screens.drawers import DRAWERS, TRACKS
from sixthworld.rules.shadowrun3.sheet import VERSION, Seat, Sheet
from sixthworld.rules.shadowrun3.turns import initiative_code


class Anybody(Sheets[Sheet]):
    """What characters and NPCs have in common."""

    sheet_type = Sheet
    commands = COMMANDS
    drawers = DRAWERS

    def edit(self, table: Seat) -> Sequence[Section]:
        return play.edit_sections(table)

    def pass_time(self, table: Seat, span: Span, amount: int = 1) -> None:
        pools.new_turn(table.sheet)
        if span != "minutes" and table.sheet.karma_spent:
            table.sheet.karma_spent = 0
            table.say("has a full Karma Pool again")
        if span != "minutes" and table.chair == "character":
            contests.end_the_harmless(table)
        table.note("is ready for a new scene")


def figures(npc: Sheet) -> str:
    attributes = (f"{short(each)} {getattr(npc, each)}" for each in ATTRIBUTES)
    return joined(*attributes, ", ".join(f"{skill.name} {skill.rating}" for skill in npc.skills))


class Npcs(Anybody, Foes[Sheet]):
    name = "An NPC"

    def blank(self) -> Sheet:
        return Sheet(version=VERSION, name="New NPC")

    def bestiary(self) -> Mapping[str, Sheet]:
        return samples("npcs")

    def barrier(self, name: str) -> Sheet:
        return Sheet(version=VERSION, name=name, initiative_dice=0, starting_pool=0)

    def fresh(self, foe: Sheet) -> Sheet:
        marks = {"stun", "physical", "stable", "spent", "karma_spent", "initiative", "acted", "waiting"}
        return Sheet.model_validate(foe.model_dump(exclude=marks))

    def face(self, foe: Sheet) -> Face:
        return Face(foe.name, foe.look, min(wounds.TRACK, max(foe.stun, foe.physical)), wounds.TRACK)

    def describe(self, foe: Sheet) -> Row:
        weapons = ", ".join(f"{weapon.name} {weapon.code}" for weapon in foe.weapons)
        sizes = ", ".join(f"{pools.name_of(pool)} {pools.size(foe, pool)}" for pool in pools.owned(foe))
        aside = f"{initiative_code(foe)} · armor {foe.armor}"
        return bestiary_row(foe.name, foe.concept, foe.look, aside, [figures(foe), joined(weapons, sizes)])

    def summary(self, table: Seat) -> Summary:
        npc = table.sheet
        blocks: list[Block] = list(vitals.contest_notices(table))
        blocks += [track_row(npc.name, vitals.wound_track(npc, harm), Open("wounds")) for harm in TRACKS]
        chips = [
            Chip(str(npc.armor), "Armor", Open("wounds"), "chrome"),
            Chip(vitals.karma_figure(npc), "Karma", Open("karma")),
            *vitals.chips(npc),
        ]
        if npc.initiative_dice:
            chips.append(Chip(initiative_code(npc), "Initiative", Open("initiative")))
        attacks = [
            Chip("Attack", f"{each.name} {each.code}", Open("attack", {"weapon": each.id}), "harm")
            for each in npc.weapons
        ]
        buttons = [Button("Test", Open("test", {"choose": 1})), Button("Damage", Open("damage"))]
        if table.chair == "foe":
            buttons.append(Button("Haggle", Open("haggle")))
        return Summary(figures(npc), [*blocks, Chips("", chips), Chips("", attacks), Buttons(buttons)])
