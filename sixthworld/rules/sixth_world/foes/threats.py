"""Threats, as the apps see them."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from sixthworld.rules import dice
from sixthworld.rules.blocks import (
    Block,
    Button,
    Buttons,
    Chip,
    Counter,
    Do,
    Open,
    Row,
    Section,
    Submit,
    Text,
    Tick,
    Track,
)
from sixthworld.rules.fields import Id, joined
from sixthworld.rules.foes import Attack, Foes
from sixthworld.rules.game import Drawer
from sixthworld.rules.layouts import Face, Panel, Summary
from sixthworld.rules.patches import Document
from sixthworld.rules.sixth_world.catalogue import catalogue
from sixthworld.rules.sixth_world.entries import Topic
from sixthworld.rules.sixth_world.foes.commands import COMMANDS, FoeTable
from sixthworld.rules.sixth_world.foes.editing import edit_sections
from sixthworld.rules.sixth_world.foes.sheet import (
    VERSION,
    Foe,
    FoeAttack,
    attack_tags,
    bestiary,
    check_names,
    foe_tags,
    harm_to,
)

IMPLIED: Any = {"version": True, "attacks": {"__all__": {"id"}}}  # left out of the fixtures
STRIKES = {
    "stun": "Stun",
    "forceful": "Forceful",
    "ignores-armor": "Ignores armor",
    "ignores-armor kind:spell": "A mana spell",
}


def tag_names(tags: Iterable[str], shelf: Mapping[str, Topic]) -> str:
    return ", ".join(shelf[tag].name.lower() for tag in tags if tag in shelf)


def figures(attack: FoeAttack) -> str:
    state = catalogue().states.get(attack.inflicts)
    return joined(
        attack.damage,
        ", ".join(attack.range),
        tag_names(attack.tags, attack_tags()),
        state.name if state else "",
    )


@lru_cache(maxsize=500)
def average(damage: str) -> float:
    totals = dice.odds(dice.parse(damage)).totals if damage else {}
    return float(sum(total * chance for total, chance in totals.items()))


def behaviour(foe: Foe) -> list[Block]:
    lines = {"Instinct.": foe.instinct, "Moves.": " · ".join(filter(None, foe.moves.splitlines()))}
    return [Text(text, lead, muted=True) for lead, text in lines.items() if text]


class AboutDrawer(Drawer):
    def draw(self, table: FoeTable) -> Panel:
        foe, tags = table.sheet, foe_tags()
        blocks = [
            Text(foe.text),
            *(Row(each.name, joined(figures(each), each.text)) for each in foe.attacks),
            *behaviour(foe),
        ]
        blocks += [Text(tags[tag].text, f"{tags[tag].name}.", muted=True) for tag in foe.tags if tag in tags]
        return Panel(foe.name, blocks, f"Armor {foe.armor}")


class StrikeDrawer(Drawer):
    tags: list[Id] = []

    def draw(self, table: FoeTable) -> Panel:
        foe, tags = table.sheet, {tag for each in self.tags for tag in each.split()}
        keys = [
            Button(str(size), Submit("damage", str(size)), note=f"takes {harm_to(foe, size, tags)[0]}")
            for size in range(1, 17)
        ]
        blocks: list[Block] = [
            Tick("tags[]", label, value, value in self.tags) for value, label in STRIKES.items()
        ]
        blocks.append(Buttons(keys, "Damage, before armor", keypad=True))
        return Panel(foe.name, blocks, f"Armor {foe.armor}", Do("strike"))


class Threats(Foes[Foe]):
    name = "A threat"
    sheet_type = Foe
    assaults = True
    commands = COMMANDS
    drawers = {"about": AboutDrawer, "strike": StrikeDrawer}

    def blank(self) -> Foe:
        return Foe(
            version=VERSION,
            name="New threat",
            wounds=8,
            attacks=[FoeAttack(id="a0", name="Attack", damage="1d6")],
        )

    def bestiary(self) -> Mapping[str, Foe]:
        return bestiary()

    def barrier(self, name: str) -> Foe:
        return Foe(version=VERSION, name=name, wounds=8, tags=["node"])

    def fresh(self, foe: Foe) -> Foe:
        return foe.model_copy(update={"harm": 0}, deep=True)

    def as_entry(self, foe: Foe) -> Document:
        entry = self.fresh(foe).model_dump(mode="json", exclude_defaults=True, exclude=IMPLIED)
        return entry | {"moves": foe.moves.split("\n") if foe.moves else []}

    def from_entry(self, entry: Document) -> Foe:
        foe = super().from_entry(entry)
        check_names(foe)
        return foe

    def face(self, foe: Foe) -> Face:
        return Face(foe.name, foe.text, min(foe.harm, foe.wounds), foe.wounds)

    def describe(self, foe: Foe) -> Row:
        attacks = "; ".join(f"{attack.name} ({figures(attack)})" for attack in foe.attacks)
        habits = " ".join(f"{block.lead} {block.text}" for block in behaviour(foe) if isinstance(block, Text))
        detail = "\n".join(filter(None, [tag_names(foe.tags, foe_tags()), attacks, habits]))
        return Row(
            foe.name,
            detail,
            f"{foe.wounds} wounds · armor {foe.armor}",
            badge=Chip(foe.group),
            keywords=foe.text,
            rule=foe.text,
        )

    def attacks(self, foe: Foe) -> Sequence[Attack]:
        return [
            Attack(
                each.id,
                each.name,
                figures(each),
                average(each.damage),
                each.document(),
                each.text,
                realm="matrix" if "matrix" in each.tags else "",
                area="area" in each.tags,
            )
            for each in foe.attacks
        ]

    def summary(self, table: FoeTable) -> Summary:
        foe = table.sheet
        harm = Track(
            f"{foe.name} wounds",
            min(foe.harm, foe.wounds),
            foe.wounds,
            Do("mark", {"what": "harm"}),
            tone="harm",
        )
        blocks: list[Block] = [
            Row(
                f"Armor {foe.armor}",
                tap=Open("about"),
                track=harm,
                buttons=[Button("Hit", Open("strike"), spoken=f"Hit {foe.name}")],
            )
        ]
        if "summoned" in foe.tags:
            blocks.append(
                Counter("Services", str(foe.services), Do("mark", {"what": "services"}), "Banish strips them")
            )
        return Summary(tag_names(foe.tags, foe_tags()), [*blocks, *behaviour(foe)])

    def edit(self, table: FoeTable) -> Sequence[Section]:
        return edit_sections(table.sheet)
