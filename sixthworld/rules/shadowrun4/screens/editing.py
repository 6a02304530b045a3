"""The Edit page, and the drawers that explain or fill in a sheet."""

from collections.abc import Iterator
from typing import Any

from sixthworld.rules.blocks import (
    Block,
    Button,
    Counter,
    Do,
    Filter,
    Open,
    Option,
    Options,
    Row,
    Section,
    Text,
)
from sixthworld.rules.fields import fold, joined, signed
from sixthworld.rules.forms import inputs, listed, listing, titled
from sixthworld.rules.game import Drawer
from sixthworld.rules.layouts import Panel
from sixthworld.rules.samples import USE_A_SAMPLE
from sixthworld.rules.shadowrun4.catalogue import catalogue
from sixthworld.rules.shadowrun4.commands import Sample
from sixthworld.rules.shadowrun4.monitors import monitors
from sixthworld.rules.shadowrun4.sheet import ATTRIBUTES, NATURAL_MAXIMUM, Attribute, Npc, Sheet
from sixthworld.rules.table import Table

MONITOR_FIELDS = ("physical_boxes", "stun_boxes", "wound_step", "ignored_boxes")


def edit_sections(sheet: Sheet) -> list[Section]:
    metatypes = [
        Option(
            name,
            Do("edit", {"path": "metatype", "base": sheet.metatype, "value": name}),
            name == sheet.metatype,
        )
        for name in catalogue().metatypes
    ]
    identity = [
        *inputs(sheet, "name", "concept", "metatype"),
        Options("", metatypes, compact=True),
        *inputs(sheet, "alias", "native"),
    ]
    story = ("seen",) if isinstance(sheet, Npc) else ("description", "background")
    lists = [listing(sheet, name) for name, info in titled(Sheet).items() if listed(info)]
    lists[0].buttons = [Button("From the list", Open("skills")), *lists[0].buttons]
    return [
        Section("Identity", identity, [USE_A_SAMPLE] if Sample.fits(sheet) else [], half=True),
        Section("Story and means", list(inputs(sheet, *story, "essence", "nuyen", "karma")), half=True),
        Section("Natural attributes", [natural(sheet, each) for each in ATTRIBUTES], half=True),
        Section("Implants and magic add", [augment(sheet, each) for each in ATTRIBUTES], half=True),
        *lists,
        Section(
            "Initiative", list(inputs(sheet, "reflexes", "passes")), aside=str(sheet.initiative), half=True
        ),
        Section("Condition monitors", list(inputs(sheet, *MONITOR_FIELDS)), half=True),
        Section(
            "Dice that a tick box adds",
            list(inputs(sheet, "specialization_dice", "smartlink_dice")),
            half=True,
        ),
    ]


def natural(sheet: Sheet, attribute: Attribute) -> Counter:
    rating = sheet.natural.get(attribute, 0)
    warning = f"Above {NATURAL_MAXIMUM}: only some metatypes allow that" if rating > NATURAL_MAXIMUM else ""
    return Counter(attribute.title(), str(rating), Do("nudge", {"path": f"natural/{attribute}"}), warning)


def augment(sheet: Sheet, attribute: Attribute) -> Counter:
    added, step = sheet.augments.get(attribute, 0), Do("nudge", {"path": f"augments/{attribute}"})
    return Counter(f"To {attribute.title()}", signed(added), step, sheet.written(attribute) if added else "")


class SkillsDrawer(Drawer):
    def draw(self, table: Table[Any]) -> Panel:
        blocks: list[Block] = [
            Text("Our list: the quick start names only a few skills.", muted=True),
            Filter("Find a skill"),
            Section("", list(self.rows(table.sheet))),
        ]
        other = Button("One that is not listed", Open("new", {"path": "skills"}))
        return Panel("Skills", blocks, buttons=[other], stays=True)

    def rows(self, sheet: Sheet) -> Iterator[Row]:
        own = {fold(skill.name): skill for skill in sheet.skills}
        for name, attribute in catalogue().skills.items():
            if skill := own.get(fold(name)):
                steps = [
                    Button(
                        sign,
                        Do("nudge", {"path": f"skills/#{skill.id}/rating", "by": by}),
                        spoken=f"{name}: {word}",
                    )
                    for sign, by, word in (("−", -1, "one less"), ("+", 1, "one more"))
                ]
                yield Row(name, skill.line, buttons=steps)
            else:
                add = Do("add", {"path": "skills", "name": name, "attribute": attribute})
                yield Row(name, attribute.title(), buttons=[Button("Add", add, spoken=f"Add {name}")])


class MonitorsDrawer(Drawer):
    def draw(self, table: Table[Any]) -> Panel:
        blocks: list[Block] = []
        for monitor in monitors(table.sheet):
            name = monitor.kind.title()
            made_of = joined(*(f"{label}: {boxes}" for label, boxes in monitor.parts if boxes))
            state = joined(f"{monitor.filled} of {monitor.size}", f"{signed(monitor.penalty)} dice")
            heal = Button(
                "Heal all",
                Do("mark", {"track": monitor.kind, "by": -monitor.filled}),
                spoken=f"Heal all {name}",
            )
            blocks.append(Row(name, made_of, text=state, buttons=[heal] if monitor.filled else []))
        blocks.append(Text("The quick start prints no size, penalty or healing time.", "Our defaults."))
        return Panel("Condition monitors", [*blocks, *inputs(table.sheet, *MONITOR_FIELDS)], stays=True)


class EssenceDrawer(Drawer):
    def draw(self, table: Table[Any]) -> Panel:
        note = Text("The quick start has no rule for Essence or Edge. They are only recorded.", muted=True)
        return Panel("Essence", [*inputs(table.sheet, "essence"), note], stays=True)
