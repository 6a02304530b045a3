"""Sixth World, as the apps see it."""

from collections.abc import Mapping, Sequence

from sixthworld.rules.blocks import Section
from sixthworld.rules.foes import Attack
from sixthworld.rules.game import Game, Reward, Setting, Span, Tie, Way
from sixthworld.rules.layouts import Layout, Summary, Wizard
from sixthworld.rules.patches import Document
from sixthworld.rules.sixth_world import gm
from sixthworld.rules.sixth_world.commands import COMMANDS, creating
from sixthworld.rules.sixth_world.crew import shares
from sixthworld.rules.sixth_world.foes.sheet import FoeAttack
from sixthworld.rules.sixth_world.foes.threats import Threats
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.screens import (
    crib,
    editing,
    paper,
    playbooks,
    playing,
    reference,
    vitals,
    wizard,
)
from sixthworld.rules.sixth_world.screens.drawers import DRAWERS
from sixthworld.rules.sixth_world.sheet import VERSION, Draft, Seat, Sheet
from sixthworld.rules.sixth_world.workshop import SixthWorldWorkshop


class SixthWorld(Game[Sheet]):
    id = "sixth-world"
    name = "Sixth World"
    folder = "sixth_world"
    sheet_type = Sheet
    commands = COMMANDS
    drawers = DRAWERS
    foes = Threats()
    workshop = SixthWorldWorkshop()
    has_timers = True
    settings = (
        Setting(
            "quick-xp", "XP", "10 an Advance, and a miss marks XP", "5 an Advance, and a miss marks none"
        ),
        Setting(
            "boost-cancels-glitch",
            "Boosted and glitched together",
            "The result is held to 7–9",
            "They cancel",
        ),
        Setting("last-chance-free", "Last Chance with no Karma", "Unavailable", "Roll at +0"),
        Setting("extra-boxes", "An extra wound box for trolls and Bone Lacing", "No", "Yes, up to 10 boxes"),
        Setting("totem-by-commune", "Totem boons and flaws", "Always on", "Only after Commune"),
    )

    def blank(self) -> Sheet:
        return Sheet(version=VERSION)

    def begin(self, table: Seat, way: Way) -> None:
        if way != "paper":
            table.sheet.draft = Draft(funds=0)
        if way == "random":
            creating.FillIn().apply(table)
            creating.Finish().apply(table)

    def summary(self, table: Seat) -> Summary:
        return vitals.summary(Runner(table))

    def play(self, table: Seat) -> Layout:
        return playing.layout(table)

    def paper(self, table: Seat, *, marks: bool) -> Layout:
        return self.play(paper.on_paper(table, marks=marks))

    def edit(self, table: Seat) -> Sequence[Section]:
        return editing.edit_sections(Runner(table))

    def wizard(self, table: Seat, step: str) -> Wizard:
        return wizard.wizard(table, step)

    def reference(self) -> Sequence[Section]:
        return reference.reference()

    def playbooks(self, table: Seat) -> Mapping[str, Layout]:
        return playbooks.playbooks(table)

    def crib(self, table: Seat) -> Sequence[Section]:
        return crib.crib(table)

    def guidance(self) -> Sequence[Section]:
        return reference.guidance()

    def pass_time(self, table: Seat, span: Span, amount: int = 1) -> None:
        gm.pass_time(table, span, amount)

    def ledger(self, sheet: Sheet) -> Sequence[tuple[int, str]]:
        return [(payment.amount, payment.note) for payment in sheet.ledger]

    def is_alive(self, sheet: Sheet) -> bool:
        return sheet.condition != "dead"

    def reward(self, table: Seat, reward: Reward) -> None:
        gm.reward(table, reward)

    def suffer(self, table: Seat, attack: Attack, mob: int, faces: str, others: Sequence[str] = ()) -> None:
        gm.suffer(table, FoeAttack(**attack.details), mob, faces, others)

    def ties(self, table: Seat) -> Sequence[Tie]:
        crew = table.crew
        return [
            Tie(
                bond.id,
                bond.runner if bond.runner in crew else "",
                bond.shown_name(crew),
                bond.kind == "debt",
                bond.text,
            )
            for bond in table.sheet.bonds
        ]

    def settle(self, table: Seat, tie_id: str) -> None:
        self.run(table, "resolve-bond", {"bond": tie_id})

    def shares(self, sheet: Sheet) -> list[Document]:
        return shares(sheet)
