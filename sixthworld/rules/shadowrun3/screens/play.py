"""The sheet in play, and in Edit."""

from collections.abc import Iterator

from sixthworld.rules import forms
from sixthworld.rules.blocks import Block, Button, Do, Open, RollRow, Row, Section, Stat, Text, Track
from sixthworld.rules.editions import short
from sixthworld.rules.fields import joined, signed
from sixthworld.rules.layouts import Layout, Tab
from sixthworld.rules.rolling import odds_of
from sixthworld.rules.samples import NO_NAME, USE_A_SAMPLE
from sixthworld.rules.shadowrun3 import pools, wounds
from sixthworld.rules.shadowrun3.commands.attacks import resistance_bonus
from sixthworld.rules.shadowrun3.commands.samples import Sample
from sixthworld.rules.shadowrun3.plans import ATTRIBUTES, weapon_skill
from sixthworld.rules.shadowrun3.screens import vitals
from sixthworld.rules.shadowrun3.screens.drawers import REFRESH_POOLS
from sixthworld.rules.shadowrun3.sheet import USUAL_TARGET, Seat, Sheet, Skill, Weapon
from sixthworld.rules.shadowrun3.throws import expression_for
from sixthworld.rules.shadowrun3.turns import initiative_code

MOST_DOTS = 20


def skill_row(sheet: Sheet, skill: Skill) -> RollRow:
    tap = Open("test", {"trait": skill.id})
    odds = odds_of(expression_for(skill.rating, USUAL_TARGET + wounds.penalty(sheet)))
    note = pools.name_of(skill.pool) if skill.pool else ""
    return RollRow(forms.title_of(skill), note, tap, tap, str(skill.rating), odds)


def weapon_row(sheet: Sheet, weapon: Weapon) -> RollRow:
    tap, skill = Open("attack", {"weapon": weapon.id}), sheet.skill_named(weapon_skill(sheet, weapon))
    note = joined(
        f"{skill.name} {skill.rating}" if skill else "No skill",
        weapon.form,
        f"{signed(weapon.modifier)} TN" if weapon.modifier else "",
    )
    return RollRow(
        forms.title_of(weapon), note, tap, Open("thing", {"path": f"weapons/#{weapon.id}"}), weapon.code
    )


def rolls(table: Seat) -> Iterator[Section]:
    sheet = table.sheet
    initiative = RollRow(
        "Initiative",
        "" if sheet.initiative is None else f"{sheet.initiative} this turn",
        Do("initiative", rolls=True) if sheet.initiative is None else Open("initiative"),
        Open("initiative"),
        initiative_code(sheet),
    )
    add = Button("Add", Open("new", {"path": "weapons"}), spoken="Add a weapon or spell")
    yield Section(
        "Combat", [initiative, *(weapon_row(sheet, each) for each in sheet.weapons)], [add], front=True
    )
    add = Button("Add", Open("new", {"path": "skills"}), spoken="Add a skill")
    haggle = Button("Haggle", Open("haggle"))
    skills: list[Block] = [skill_row(sheet, each) for each in sheet.skills]
    hint = Text("None yet. Add one, or tap an attribute to roll that.", muted=True)
    yield Section("Skills", skills or [hint], [haggle, add], front=True)


def pool_section(sheet: Sheet) -> Section:
    rows: list[Block] = [vitals.pool_row(sheet, pool) for pool in pools.owned(sheet)]
    hint = Text("The primer has no formulas for pools. Type their sizes in Edit.", muted=True)
    return Section("Dice pools", rows or [hint], [REFRESH_POOLS] if rows else [], front=True)


def karma_section(sheet: Sheet) -> Section:
    size, mark = pools.permanent(sheet), Do("mark-pool", {"pool": "karma"})
    dots = (
        Track("Karma Pool", pools.karma_left(sheet), size, mark, shape="round") if size <= MOST_DOTS else None
    )
    upcoming = pools.karma_for(sheet, pools.earned(sheet) + 1)
    rows = [
        Row("Karma Pool", "Refreshes each scene", vitals.karma_figure(sheet), tap=Open("karma"), track=dots),
        Row("Unspent Karma", aside=f"{sheet.karma:,}"),
        Row("Total Karma", f"Next pool point at {upcoming:,}", f"{sheet.total_karma:,}"),
        Row("Hand of God", aside=sheet.hand_of_god, tap=Open("karma")),
    ]
    return Section("Karma", rows, [Button("Earn or spend", Open("award"))], half=True, front=True)


def defense_section(sheet: Sheet) -> Section:
    bonus = resistance_bonus(sheet)
    parts = [f"Body {sheet.body}", *(f"{signed(dice)} {name}" for name, dice in bonus.items() if dice)]
    rows = [
        Row("Damage resistance", ", ".join(parts), f"{sheet.body + sum(bonus.values())} dice"),
        Row(
            "Wound penalty",
            "+1 at 1 box, +2 at 3, +3 at 6",
            signed(wounds.penalty(sheet)),
            tap=Open("wounds"),
        ),
        Row("Overflow", f"Death at {sheet.body}", str(wounds.overflow(sheet)), tap=Open("wounds")),
    ]
    return Section("Defense", rows, half=True, front=True)


def layout(table: Seat) -> Layout:
    sheet = table.sheet
    tiles = [
        Stat(short(each), str(getattr(sheet, each)), Open("test", {"trait": each})) for each in ATTRIBUTES
    ]
    money = Section("Money", list(forms.inputs(sheet, "nuyen")), half=True)
    look = Section("Look", list(forms.inputs(sheet, "look")), half=True)
    return Layout(
        summary=vitals.summary(sheet),
        tiles=tiles,
        notices=[
            *([] if sheet.name else [NO_NAME]),
            *vitals.death_notices(table),
            *vitals.contest_notices(table),
        ],
        rolls=list(rolls(table)),
        tabs=[
            Tab(
                "pools",
                "Pools & Karma",
                "gear",
                [pool_section(sheet), karma_section(sheet), defense_section(sheet)],
            ),
            Tab("kit", "Gear", "gear", [forms.listing(sheet, "gear"), money]),
            Tab("contacts", "Contacts", "people", [forms.listing(sheet, "contacts"), look]),
        ],
    )


def edit_sections(table: Seat) -> list[Section]:
    sheet = table.sheet
    groups = {
        "Who": ("name", "metatype", "concept", "look", "nuyen"),
        "Attributes": ATTRIBUTES,
        "Combat": ("initiative_base", "initiative_dice", "armor", "resistance_dice"),
        "Dice pools": tuple(f"{pool}_pool" for pool in pools.USES),
        "Karma": ("karma", "total_karma", "starting_pool", "burned"),
    }
    fields = [Section(title, list(forms.inputs(sheet, *names)), half=True) for title, names in groups.items()]
    if table.chair == "character" and Sample.fits(sheet):
        fields[0].buttons = [USE_A_SAMPLE]
    return [*fields, *(forms.listing(sheet, name) for name in ("skills", "weapons", "gear", "contacts"))]
