"""What a move is to be made with, and on whom."""

from typing import Annotated, Literal

from pydantic import Field

from sixthworld.rules.fields import Count, Id, Input, Line, Signed
from sixthworld.rules.lazy import lazy
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world import spirits
from sixthworld.rules.sixth_world.crew import living
from sixthworld.rules.sixth_world.entries import Usable
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.sheet import Item
from sixthworld.rules.table import Node

NOBODY = "other"  # a target who is not in the crew
FIRE_MODES = {"semiauto": "Single shots", "burst": "Burst", "auto": "Full auto"}


class Answers(Input):
    """What the player has said. Whatever is left out takes its first or best answer."""

    move: Id
    item: Id = ""
    target: Id = ""
    at: Id = ""  # a Matrix node or a threat
    choice: Id = ""
    amount: Count = 1
    shares: Annotated[list[Count], Field(max_length=100)] = []  # Essence for each of their other spirits
    stat: Id = ""
    ticks: Annotated[list[Line], Field(max_length=100)] = []
    situation: Signed = 0


class Intent:
    """The answers, held against what the runner has."""

    def __init__(self, runner: Runner, answers: Answers) -> None:
        if answers.move not in runner.moves:
            raise Refusal(f"{runner.sheet.name or 'This runner'} does not have that move.")
        self.runner, self.answers, self.move = runner, answers, runner.moves[answers.move]
        self.at = "" if answers.at == NOBODY else answers.at
        self.item = self.named_item() or next(iter(self.items), None)
        if self.at and self.aims_at == "spirit":
            self.item = None
        self.item_tags = runner.item_tags(self.item) if self.item else set()
        # A spell, a patch or a focus asks its own questions.
        self.asker: Usable = self.item if self.item and "asks-item" in self.move.tags else self.move
        self.targets, self.choices = self.possible_targets(), self.possible_choices()
        self.target = answers.target if answers.target in self.targets else next(iter(self.targets), "")
        self.choice = answers.choice if answers.choice in self.choices else next(iter(self.choices), "")

    @property
    def items(self) -> list[Item]:
        return self.runner.items_for(self.move)

    def named_item(self) -> Item | None:
        """The one in the answers, if the move can be made with it."""
        item = self.runner.items_by_id.get(self.answers.item)
        return item if item and self.runner.serves(item, self.move) else None

    @property
    def aims_at(self) -> Literal["", "node", "spirit"]:
        return "node" if "hacks" in self.move.tags else "spirit" if "rogue" in self.move.uses else ""

    @lazy
    def nodes(self) -> dict[str, Node]:
        return {node.id: node for node in self.runner.table.archive.nodes()} if self.aims_at == "node" else {}

    @lazy
    def in_scene(self) -> dict[str, str]:
        """What it could be aimed at. That takes a query and is no part of a sheet, so no layout may ask."""
        if self.aims_at == "spirit":
            foes = self.runner.table.archive.foes()
            return {foe_id: foe.name for foe_id, foe in foes.items() if foe.can_be_banished}
        return {node.id: node.name for node in self.nodes.values()}

    def possible_targets(self) -> dict[str, str]:
        if not self.asker.target:
            return {}
        table, sheet = self.runner.table, self.runner.sheet
        crew = living(table)
        match self.asker.target:
            case "bonded":
                # A sheet that is kept alone cannot tell who is still around.
                return {
                    bond.person: bond.shown_name(table.crew)
                    for bond in sheet.bonds
                    if bond.runner in crew or not (bond.runner and table.crew)
                }
            case "contact":
                contacts = {each.id: each.name for each in sheet.contacts if not each.away}
                return {**contacts, NOBODY: "Someone else"}
            case "anyone":
                return {table.id: "Yourself", **crew, NOBODY: "Someone else"}
            case "optional":
                return {NOBODY: "An NPC", **crew}
        return {**crew, NOBODY: "Someone else"}

    def possible_choices(self) -> dict[str, str]:
        owned = self.runner.sheet.items_of
        match self.asker.choices_from:
            case "fire-modes":
                return {mode: name for mode, name in FIRE_MODES.items() if mode in self.item_tags}
            case "spells":
                choices = {f"item:{spell.id}": spell.name for spell in owned("spell")}
            case "weapons":
                choices = {f"item:{weapon.id}": weapon.name for weapon in owned("weapon")}
            case "spirits":
                choices = {nature: f"{nature.title()} spirits" for nature in spirits.NATURES}
            case _:
                return dict(self.asker.choices)
        made_for = self.item.subject if self.item else ""
        return {made_for: choices[made_for]} if made_for in choices else choices

    @lazy
    def amount(self) -> int:
        if self.item and "stored" in self.item.tags:
            return self.item.services
        if self.asker.amount == "karma" and self.runner.karma.value < 1:
            return 0
        return max(1, self.answers.amount) if self.asker.amount else 1

    @lazy
    def others(self) -> list[Item]:
        """The spirits that could answer the same call."""
        several = self.move.roll == "spirit" and "several-spirits" in self.runner.tags
        return [spirit for spirit in self.items if spirit is not self.item] if several else []

    @lazy
    def called(self) -> dict[str, int]:
        """The Essence offered to each spirit, by id."""
        called = {self.item.id: self.amount} if self.item else {}
        for spirit, share in zip(self.others, self.answers.shares, strict=False):
            if share:
                called[spirit.id] = share
        return called
