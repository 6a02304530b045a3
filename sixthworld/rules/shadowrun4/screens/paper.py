"""A character on paper, and a sheet to fill in by hand."""

from dataclasses import replace

from sixthworld.rules.blocks import Open, RollRow, Section, Stat, Track
from sixthworld.rules.editions import short
from sixthworld.rules.layouts import Layout, Summary, Tab
from sixthworld.rules.shadowrun4.catalogue import catalogue
from sixthworld.rules.shadowrun4.screens.belongings import lists
from sixthworld.rules.shadowrun4.screens.play import ARMS, layout
from sixthworld.rules.shadowrun4.sheet import ATTRIBUTES, Sheet

FRONT_ROWS = 35  # about what the first page holds
BOXES = 14  # enough for Body 12; the rest are struck out by hand


def filled_layout(sheet: Sheet) -> Layout:
    """The figures join the attributes, because the two monitors fill a line. The pools count the wounds."""
    shown = layout(sheet)
    vitals = shown.summary.vitals
    figures = [each for each in vitals if isinstance(each, Stat)]
    summary = replace(shown.summary, vitals=[each for each in vitals if isinstance(each, Track)])
    rolls = [each for each in shown.rolls if each.title != ARMS]  # their own lists print their pools
    rest = [each for tab in shown.tabs for each in tab.sections]
    # Spare room under the skills can save a long list of gear from running on to a third page.
    people = lists(sheet, "qualities", "contacts")
    if sum(len(each.blocks) for each in (*rolls, *rest) if each.front or each in people) <= FRONT_ROWS:
        rolls += [replace(each, front=True) for each in people]
        rest = [each for each in rest if each not in people]
    return Layout(summary, [*shown.tiles, *figures], shown.notices, rolls, [Tab("all", "All", "gear", rest)])


def blank_layout() -> Layout:
    physical = Track("Physical: 8 + half Body", 0, BOXES, tone="harm", shape="large")
    stun = replace(physical, label="Stun: 8 + half Willpower", size=BOXES - 2)
    figures = [Stat(label, "") for label in ("Initiative", "Passes", "Essence", "Karma", "Nuyen")]
    skills = [
        RollRow(f"{name} · {short(attribute)}", "", Open("roll"), Open("roll"))
        for name, attribute in catalogue().skills.items()
    ]
    front = ("Other skills and languages", "Weapons and armor")
    back = ("Cyberware and bioware", "Gear", "Spells and powers", "Qualities", "Contacts")
    sections = [Section(title, [], front=title in front) for title in (*front, *back)]
    return Layout(
        summary=Summary("", [physical, stun, *figures]),
        tiles=[Stat(short(each), "") for each in ATTRIBUTES],
        notices=[],
        rolls=[Section("Skills", skills, aside="Write in each pool", prints=False)],
        tabs=[Tab("all", "All", "gear", sections)],
    )
