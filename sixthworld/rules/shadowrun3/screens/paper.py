"""The sheet on paper, filled in or blank."""

from dataclasses import replace

from sixthworld.rules.blocks import Field, Row, Section, Stat, Track
from sixthworld.rules.layouts import Layout, Summary, Tab
from sixthworld.rules.shadowrun3 import pools
from sixthworld.rules.shadowrun3.plans import ATTRIBUTES
from sixthworld.rules.shadowrun3.screens import play, vitals
from sixthworld.rules.shadowrun3.sheet import Seat, Sheet

BLANK_POOL = 12


def printed(table: Seat, sheet: Sheet) -> Layout:
    layout = play.layout(replace(table, sheets={table.id: sheet}))
    for tile, attribute in zip(layout.tiles, ATTRIBUTES, strict=True):
        tile.label = attribute.title()
    return layout


def blank(table: Seat) -> Layout:
    def lines(title: str, *labels: str) -> Section:
        return Section(title, [Field(label, "", "") for label in labels], front=True)

    tracks = [vitals.wound_track(table.sheet, "stun"), vitals.wound_track(table.sheet, "physical")]
    rows = [Row(pools.name_of(pool), track=Track("", 0, BLANK_POOL)) for pool in pools.USES]
    front = [
        lines("Who", "Metatype", "Concept", "Initiative", "Nuyen"),
        Section("Dice pools", rows, front=True),
        lines("Karma", "Unspent Karma", "Total Karma", "Karma Pool burned", "Hand of God"),
        Section("Gear and cyberware", []),
        Section("Contacts", []),
    ]
    return Layout(
        summary=Summary("", [*tracks, Stat("Armor", ""), Stat("Overflow", ""), Stat("Karma Pool", "")]),
        tiles=[Stat(attribute.title(), "") for attribute in ATTRIBUTES],
        notices=[],
        rolls=[Section("Weapons and spells", []), Section("Skills", [])],
        tabs=[Tab("sheet", "Sheet", "gear", front)],
    )
