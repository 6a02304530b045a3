"""Shadowrun 3, as the apps see it."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from sixthworld.rules.blocks import Section
from sixthworld.rules.combat import ENDED, REORDERED
from sixthworld.rules.editions import Edition
from sixthworld.rules.fields import yen
from sixthworld.rules.game import Reward, Scenes, Span
from sixthworld.rules.layouts import Layout, Summary
from sixthworld.rules.pages import pages
from sixthworld.rules.patches import Document
from sixthworld.rules.shadowrun3 import wounds
from sixthworld.rules.shadowrun3.commands.samples import Sample
from sixthworld.rules.shadowrun3.commands.upkeep import earn
from sixthworld.rules.shadowrun3.npcs import Anybody, Npcs
from sixthworld.rules.shadowrun3.screens import paper, play, scene, vitals
from sixthworld.rules.shadowrun3.sheet import VERSION, Seat, Sheet
from sixthworld.rules.shadowrun3.tracker import SCENE_COMMANDS, Combat
from sixthworld.rules.shadowrun3.turns import place_of
from sixthworld.rules.table import Table


class Tracker(Scenes[Combat]):
    name = "The combat turn"
    sheet_type = Combat
    commands = SCENE_COMMANDS
    drawers = {}

    def blank(self) -> Combat:
        return Combat(version=VERSION)

    def pass_time(self, table: Table[Combat], span: Span, amount: int = 1) -> None:
        table.sheet.turn = 0

    def recount(self, before: Combat, after: Combat) -> str:
        return ENDED if before.turn and not after.turn else REORDERED

    def show(self, table: Table[Any]) -> Sequence[Section]:
        return [*scene.replies(table), *scene.order_section(table)]


class Shadowrun3(Anybody, Edition[Sheet]):
    id = "shadowrun3"
    name = "Shadowrun 3"
    folder = "shadowrun3"
    accent = "lime"
    tray_tab = "sr3"
    commands = {**Anybody.commands, "take-sample": Sample}
    drawers = {**Anybody.drawers, "samples": Sample}
    foes = Npcs()
    scenes = Tracker()

    def blank(self) -> Sheet:
        return Sample.unfilled()

    def samples(self) -> Mapping[str, Sheet]:
        return Sample.samples()

    def summary(self, table: Seat) -> Summary:
        return vitals.summary(table.sheet)

    def play(self, table: Seat) -> Layout:
        return play.layout(table)

    def paper(self, table: Seat, *, marks: bool) -> Layout:
        return paper.printed(table, table.sheet if marks else self.foes.fresh(table.sheet))

    def playbooks(self, table: Seat) -> Mapping[str, Layout]:
        return {self.name: paper.blank(table)}

    def reference(self) -> Sequence[Section]:
        return pages(self.folder, "reference")

    def crib(self, table: Seat) -> Sequence[Section]:
        return pages(self.folder, "reference")[:-1]

    def shares(self, sheet: Sheet) -> list[Document]:
        """So that drawing the scene need not open every sheet."""
        return [asdict(place_of(sheet)), *([scene.HAS_ANSWERED] if sheet.answered else [])]

    def is_alive(self, sheet: Sheet) -> bool:
        return wounds.condition(sheet) != "dead"

    def reward(self, table: Seat, reward: Reward) -> None:
        if reward.pay:
            table.sheet.nuyen += reward.pay
            table.say(f"earned {yen(reward.pay)}" + (f" ({reward.note})" if reward.note else ""))
        if reward.xp:
            earn(table, reward.xp)
