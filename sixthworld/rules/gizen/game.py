"""Gizen, as the apps see it."""

from collections.abc import Mapping, Sequence
from typing import Any

from sixthworld.rules.blocks import Section
from sixthworld.rules.fields import plural
from sixthworld.rules.game import Game, Reward, Scenes, Span, Tie, Way, Words
from sixthworld.rules.gizen import calendar, creation
from sixthworld.rules.gizen.commands import COMMANDS, SCENE_COMMANDS, creating
from sixthworld.rules.gizen.companions import shared
from sixthworld.rules.gizen.duels import Scene
from sixthworld.rules.gizen.foes import Npcs
from sixthworld.rules.gizen.screens import companions, duels, editing, paper, reference, vitals, wizard
from sixthworld.rules.gizen.screens.drawers import DRAWERS, SCENE_DRAWERS
from sixthworld.rules.gizen.sheet import VERSION, Draft, Seat, Sheet
from sixthworld.rules.layouts import Layout, Summary, Wizard
from sixthworld.rules.patches import Document
from sixthworld.rules.table import Table


class GizenScenes(Scenes[Scene]):
    name = "The scene"
    sheet_type = Scene
    commands = SCENE_COMMANDS
    drawers = SCENE_DRAWERS

    def blank(self) -> Scene:
        return Scene(version=VERSION)

    def show(self, table: Table[Any]) -> Sequence[Section]:
        return [*duels.show(table), *companions.show(table)]

    def recount(self, before: Scene, after: Scene) -> str:
        changed = [duel for duel in after.duels if duel not in before.duels]
        return f"has a duel {changed[0].stage if changed else 'come to an end'}"

    def pass_time(self, table: Table[Scene], span: Span, amount: int = 1) -> None:
        if span != "minutes":
            table.sheet.duels = []


class Gizen(Game[Sheet]):
    id = "gizen"
    name = "Gizen"
    folder = "gizen"
    accent = "rose"
    words = Words(
        character="samurai",
        people="Duty",
        guidance="Advice",
        money="{:,} EC",
        xp="",
        free_advance="an advancement",
    )
    sheet_type = Sheet
    commands = COMMANDS
    drawers = DRAWERS
    foes = Npcs()
    scenes = GizenScenes()

    def blank(self) -> Sheet:
        return Sheet(version=VERSION)

    def begin(self, table: Seat, way: Way) -> None:
        if way != "paper":
            table.sheet.draft = Draft(heir=False)
        if way == "random":
            creating.FillIn().apply(table)
            creating.Finish().apply(table)
            creation.fill_in_variants(table)

    def summary(self, table: Seat) -> Summary:
        return vitals.summary(table.sheet)

    def play(self, table: Seat) -> Layout:
        return paper.layout(table.sheet)

    def paper(self, table: Seat, *, marks: bool) -> Layout:
        sheet = creation.preview(table)
        return paper.layout(sheet if marks else paper.unmarked(sheet))

    def edit(self, table: Seat) -> Sequence[Section]:
        return editing.edit_sections(table.sheet)

    def wizard(self, table: Seat, step: str) -> Wizard:
        return wizard.wizard(table, step)

    def reference(self) -> Sequence[Section]:
        return reference.reference()

    def playbooks(self, table: Seat) -> Mapping[str, Layout]:
        return paper.playbooks()

    def crib(self, table: Seat) -> Sequence[Section]:
        return paper.crib()

    def guidance(self) -> Sequence[Section]:
        return reference.guidance()

    def pass_time(self, table: Seat, span: Span, amount: int = 1) -> None:
        calendar.pass_time(table, span, amount)

    def shares(self, sheet: Sheet) -> list[Document]:
        return shared(sheet)

    def is_alive(self, sheet: Sheet) -> bool:
        return sheet.honor > 0 and not sheet.fate

    def reward(self, table: Seat, reward: Reward) -> None:
        if reward.pay:
            table.sheet.credits += reward.pay
            table.say(f"earned {plural(reward.pay, 'credit')}{f' ({reward.note})' if reward.note else ''}")
        if reward.free_advance:
            table.sheet.advancements_owed += 1
            table.say("has an advancement to take")

    def ties(self, table: Seat) -> Sequence[Tie]:
        return [
            Tie(each.id, "", each.name, each.way == "I owe them", f"({each.text or 'a favor'})")
            for each in table.sheet.favors
        ]

    def settle(self, table: Seat, tie_id: str) -> None:
        self.run(table, "settle-favor", {"favor": tie_id})
