"""Shadowrun 4, as the apps see it."""

from collections.abc import Mapping, Sequence
from typing import Any

from sixthworld.rules.blocks import Section
from sixthworld.rules.combat import ENDED, REORDERED
from sixthworld.rules.editions import Edition
from sixthworld.rules.fields import plural, yen
from sixthworld.rules.game import Converted, Drawer, Reward, Scenes, Span
from sixthworld.rules.layouts import Layout, Summary
from sixthworld.rules.pages import pages
from sixthworld.rules.patches import Document
from sixthworld.rules.shadowrun4 import commands, npcs
from sixthworld.rules.shadowrun4.catalogue import samples
from sixthworld.rules.shadowrun4.chummer.character import convert
from sixthworld.rules.shadowrun4.commands import Sample
from sixthworld.rules.shadowrun4.monitors import DOWN, condition, unhurt
from sixthworld.rules.shadowrun4.scene import Scene
from sixthworld.rules.shadowrun4.screens import editing, paper, play, reference, rolling, scene
from sixthworld.rules.shadowrun4.sheet import VERSION, Sheet
from sixthworld.rules.table import Table

ANSWERS: dict[str, type[Drawer]] = {"answer": rolling.AnswerDrawer, "resist": rolling.ResistDrawer}


class SharedScene(Scenes[Scene]):
    name = "The scene"
    sheet_type = Scene
    commands = commands.SCENE_COMMANDS
    drawers = {**ANSWERS, "call": rolling.CallDrawer, "initiative": rolling.InitiativeDrawer}

    def blank(self) -> Scene:
        return Scene(version=VERSION)

    def show(self, table: Table[Any]) -> Sequence[Section]:
        return scene.show(table)

    def recount(self, before: Scene, after: Scene) -> str:
        if before.turn and not after.turn:
            return ENDED
        if (before.calls, before.contests) == (after.calls, after.contests):
            return REORDERED
        return f"has {plural(len(after.calls) + len(after.contests), 'test')} waiting"

    def pass_time(self, table: Table[Scene], span: Span, amount: int = 1) -> None:
        if span != "minutes":
            table.sheet = self.blank()


class Shadowrun4(Edition[Sheet]):
    id = "shadowrun4"
    name = "Shadowrun 4"
    folder = "shadowrun4"
    accent = "coral"
    tray_tab = "sr4"
    save_suffix = ".chum"
    sheet_type = Sheet
    commands = commands.COMMANDS
    drawers = {**npcs.DRAWERS, **ANSWERS, "samples": Sample, "essence": editing.EssenceDrawer}
    foes = npcs.Npcs()
    scenes = SharedScene()

    def blank(self) -> Sheet:
        return commands.blank()

    def samples(self) -> Mapping[str, Sheet]:
        return samples()

    def summary(self, table: Table[Sheet]) -> Summary:
        return play.summary(table.sheet)

    def play(self, table: Table[Sheet]) -> Layout:
        return play.layout(table.sheet)

    def paper(self, table: Table[Sheet], *, marks: bool) -> Layout:
        return paper.filled_layout(table.sheet if marks else unhurt(table.sheet))

    def playbooks(self, table: Table[Sheet]) -> Mapping[str, Layout]:
        return {self.name: paper.blank_layout()}

    def edit(self, table: Table[Sheet]) -> Sequence[Section]:
        return editing.edit_sections(table.sheet)

    def reference(self) -> Sequence[Section]:
        return reference.reference()

    def crib(self, table: Table[Sheet]) -> Sequence[Section]:
        return pages(self.folder, "crib")

    def convert(self, save: bytes) -> Converted[Sheet] | None:
        return convert(save)

    def shares(self, sheet: Sheet) -> list[Document]:
        return [DOWN] if condition(sheet) else []

    def is_alive(self, sheet: Sheet) -> bool:
        return condition(sheet) != "dead"

    def reward(self, table: Table[Sheet], reward: Reward) -> None:
        table.sheet.nuyen += reward.pay
        table.sheet.karma += reward.xp
        gains = {yen(reward.pay): reward.pay, f"{reward.xp} Karma": reward.xp}
        if earned := " and ".join(text for text, amount in gains.items() if amount):
            table.say(f"earned {earned} ({reward.note})" if reward.note else f"earned {earned}")
