"""The sheet on paper, filled in or blank."""

from dataclasses import replace

from sixthworld.rules.blocks import Field, Row, Section, Stat, Track
from sixthworld.rules.layouts import Layout, Summary, Tab
from sixthworld.rules.shadowrun3 import pools
from sixthworld.rules.shadowrun3.plans import ATTRIBUTES
from sixthworld.rules.shadowrun3.screens import play, vitals
from sixthworld.rules.shadowrun3.sheet import Seat, Sheet

BLANK_POOL = 12
BLANK_LISTS = {"Weapons and spells": 2, "Skills": 8}


def tracks(sheet: Sheet) -> list[Track]:
    return [vitals.wound_track(sheet, "stun"), vitals.wound_track(sheet, "physical")]


def printed(table: Seat, sheet: Sheet) -> Layout:
    layout = play.layout(replace(table, sheets={table.id: sheet}))
    layout.summary.vitals = [*tracks(sheet), Stat("Armor", str(sheet.armor))]
    for row in (block for tab in layout.tabs for section in tab.sections for block in section.blocks):
        if isinstance(row, Row) and row.track:  # a pencil marks what is spent, and not what is left
            row.track.filled = row.track.size - row.track.filled
    return layout


def blank(table: Seat) -> Layout:
    def lines(title: str, *labels: str) -> Section:
        return Section(title, [Field(label, "", "") for label in labels], front=True)

    rows = [Row(pools.name_of(pool), track=Track("", 0, BLANK_POOL)) for pool in pools.USES]
    front = [
        lines("Who", "Metatype", "Concept", "Initiative", "Overflow", "Nuyen"),
        Section("Dice pools", rows, front=True),
        lines("Karma", "Karma Pool", "Unspent Karma", "Total Karma", "Karma Pool burned", "Hand of God"),
        Section("Gear and cyberware", []),
        Section("Contacts", []),
    ]
    return Layout(
        summary=Summary("", [*tracks(table.sheet), Stat("Armor", "")]),
        tiles=[Stat(attribute.title(), "") for attribute in ATTRIBUTES],
        notices=[],
        rolls=[Section(title, [Row("")] * count, front=True) for title, count in BLANK_LISTS.items()],
        tabs=[Tab("sheet", "Sheet", "gear", front)],
    )
