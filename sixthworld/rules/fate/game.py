"""Shadowrun Fate, as the apps see it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from sixthworld.rules.blocks import Section
from sixthworld.rules.fate import calendar, samples
from sixthworld.rules.fate.commands import CHARACTER_COMMANDS, SCENE_COMMANDS
from sixthworld.rules.fate.npcs import Npcs
from sixthworld.rules.fate.scene import OUT, Scene, recount
from sixthworld.rules.fate.screens import editing, paper, play, scene, vitals
from sixthworld.rules.fate.screens.drawers import CHARACTER_DRAWERS, SCENE_DRAWERS
from sixthworld.rules.fate.sheet import VERSION, Seat, Sheet
from sixthworld.rules.game import WITHOUT_MOVES, Game, Reward, Scenes, Span, Way
from sixthworld.rules.layouts import Layout, Summary
from sixthworld.rules.pages import pages
from sixthworld.rules.patches import Document
from sixthworld.rules.samples import copy_of


class FateScenes(Scenes[Scene]):
    name = "The scene"
    sheet_type = Scene
    commands = SCENE_COMMANDS
    drawers = SCENE_DRAWERS

    def blank(self) -> Scene:
        return Scene(version=VERSION)

    def show(self, table: Seat) -> Sequence[Section]:
        return list(scene.sections(table))

    def recount(self, before: Scene, after: Scene) -> str:
        return recount(before, after)

    def pass_time(self, table: Seat, span: Span, amount: int = 1) -> None:
        if span in ("scene", "session"):
            table.sheet = self.blank()


class ShadowrunFate(Game[Sheet]):
    id = "fate"
    name = "Shadowrun Fate"
    folder = "fate"
    accent = "sky"
    tray_tab = "fate"
    sheet_type = Sheet
    commands = CHARACTER_COMMANDS
    drawers = CHARACTER_DRAWERS
    foes = Npcs()
    scenes = FateScenes()
    settings = (calendar.LASTING_DEBTS,)
    ways = {"paper": "Fill in a blank sheet", "random": "Take a random sample"}
    words = replace(
        WITHOUT_MOVES,
        rolls="Skills",
        find_roll="Find a skill",
        people="Aspects",
        money="",
        xp="",
        free_advance="a breakthrough",
    )

    def blank(self) -> Sheet:
        return Sheet(version=VERSION)

    def begin(self, table: Seat, way: Way) -> None:
        if way == "random":
            table.sheet = copy_of(table.source.choice(list(samples.characters().values())), table)
        else:
            table.sheet = samples.unfilled()

    def summary(self, table: Seat) -> Summary:
        return vitals.summary(table.sheet)

    def play(self, table: Seat) -> Layout:
        return play.layout(table.sheet)

    def edit(self, table: Seat) -> Sequence[Section]:
        return editing.sections(table.sheet)

    def paper(self, table: Seat, *, marks: bool) -> Layout:
        return paper.layout(table.sheet, marks=marks)

    def playbooks(self, table: Seat) -> Mapping[str, Layout]:
        return {self.name: paper.layout(samples.unfilled(), marks=False, blank=True)}

    def reference(self) -> Sequence[Section]:
        return pages(self.folder, "reference")

    def crib(self, table: Seat) -> Sequence[Section]:
        return pages(self.folder, "crib")

    def guidance(self) -> Sequence[Section]:
        return pages(self.folder, "guidance")

    def shares(self, sheet: Sheet) -> list[Document]:
        return [OUT] if sheet.out else []

    def pass_time(self, table: Seat, span: Span, amount: int = 1) -> None:
        calendar.pass_time(table, span, amount)

    def is_alive(self, sheet: Sheet) -> bool:
        return sheet.out != "dead"

    def reward(self, table: Seat, reward: Reward) -> None:
        if reward.free_advance:
            calendar.break_through(table)
