"""Shadowrun 3, as the apps see it."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace

from sixthworld.rules import names
from sixthworld.rules.blocks import Section
from sixthworld.rules.game import WITHOUT_MOVES, Game, Reward, Way
from sixthworld.rules.layouts import Layout, Summary
from sixthworld.rules.pages import pages
from sixthworld.rules.patches import Document
from sixthworld.rules.shadowrun3 import wounds
from sixthworld.rules.shadowrun3.catalogue import samples
from sixthworld.rules.shadowrun3.commands.upkeep import earn
from sixthworld.rules.shadowrun3.npcs import Anybody, Npcs
from sixthworld.rules.shadowrun3.screens import paper, play, vitals
from sixthworld.rules.shadowrun3.sheet import VERSION, Seat, Sheet, yen
from sixthworld.rules.shadowrun3.tracker import Tracker
from sixthworld.rules.shadowrun3.turns import place_of


class Shadowrun3(Anybody, Game[Sheet]):
    id = "shadowrun3"
    name = "Shadowrun 3"
    folder = "shadowrun3"
    accent = "lime"
    foes = Npcs()
    scenes = Tracker()
    ways = {"paper": "Fill in a blank sheet", "random": "Start from a sample runner"}
    words = replace(WITHOUT_MOVES, find_roll="Find a skill or weapon", xp="Karma")

    def blank(self) -> Sheet:
        return Sheet(version=VERSION)

    def begin(self, table: Seat, way: Way) -> None:
        if way == "random":
            table.sheet = table.source.choice(list(samples("runners").values())).model_copy(deep=True)
            table.sheet.name = names.street_name(table.source, [mate.name for mate in table.crew.values()])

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

    def guidance(self) -> Sequence[Section]:
        return pages(self.folder, "guidance")

    def shares(self, sheet: Sheet) -> list[Document]:
        """So that drawing the tracker need not open every sheet."""
        return [asdict(place_of(sheet))]

    def is_alive(self, sheet: Sheet) -> bool:
        return wounds.condition(sheet) != "dead"

    def reward(self, table: Seat, reward: Reward) -> None:
        if reward.pay:
            table.sheet.nuyen += reward.pay
            table.say(f"earned {yen(reward.pay)}" + (f" ({reward.note})" if reward.note else ""))
        if reward.xp:
            earn(table, reward.xp)
