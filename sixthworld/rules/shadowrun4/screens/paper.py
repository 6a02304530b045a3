"""A sheet to fill in by hand."""

from dataclasses import replace

from sixthworld.rules.blocks import Section, Stat, Track
from sixthworld.rules.layouts import Layout, Summary, Tab
from sixthworld.rules.shadowrun4.screens.play import short
from sixthworld.rules.shadowrun4.sheet import ATTRIBUTES

BOXES = 14  # enough for Body 12; the rest are struck out by hand


def blank_layout() -> Layout:
    physical = Track("Physical: 8 + half Body", 0, BOXES, tone="harm", shape="large")
    stun = replace(physical, label="Stun: 8 + half Willpower", size=BOXES - 2)
    figures = [Stat(label, "") for label in ("Initiative", "Passes", "Essence", "Karma", "Nuyen")]
    front = ("Active skills", "Knowledge and languages", "Weapons", "Armor")
    back = ("Cyberware and bioware", "Gear", "Spells and powers", "Qualities", "Contacts")
    sections = [Section(title, [], front=title in front) for title in (*front, *back)]
    return Layout(
        summary=Summary("", [physical, stun, *figures]),
        tiles=[Stat(short(each), "") for each in ATTRIBUTES],
        notices=[],
        rolls=[],
        tabs=[Tab("all", "All", "gear", sections)],
    )
