"""The sheet for a pencil: ratings as they are written, with no Edge added in."""

from dataclasses import replace

from sixthworld.rules.blocks import Row, Section, Stat, Track
from sixthworld.rules.fate import stress
from sixthworld.rules.fate.ladder import adjective
from sixthworld.rules.fate.screens import play, vitals
from sixthworld.rules.fate.sheet import TRACKS, AnySheet, Sheet
from sixthworld.rules.layouts import Layout, Summary, Tab
from sixthworld.rules.pages import pages


def unmarked(sheet: AnySheet) -> AnySheet:
    """A copy without what a scene leaves on it."""
    clean = sheet.model_copy(deep=True)
    clean.physical = clean.mental = clean.wealth = clean.owed = 0
    clean.edge_stress, clean.virtual, clean.consequences, clean.hits, clean.out = {}, {}, [], [], ""
    for weapon in clean.weapons:
        weapon.reload()
    for aspect in clean.aspects:
        aspect.live = ""
    for condition in clean.conditions:
        condition.marked = False
    return clean


def unbadged(section: Section) -> Section:
    """On paper, a consequence's badge would pass for a box to tick."""
    blocks = [
        replace(each, badge=None, printed=each.badge.lead) if isinstance(each, Row) and each.badge else each
        for each in section.blocks
    ]
    return replace(section, blocks=blocks)


def layout(sheet: Sheet, *, marks: bool, blank: bool = False) -> Layout:
    sheet = sheet if marks else unmarked(sheet)
    written = [each for each in sheet.aspects if each.name or each.children]
    shown = play.layout(sheet.model_copy(update={"aspects": written}))
    skills = [
        Row(each.name) if blank else Row(each.name, aside=adjective(each.rating), printed=each.line)
        for each in sorted(sheet.skills, key=lambda each: -each.rating)
    ]
    only_with_edges = [
        replace(row, nested=False) for track in TRACKS for row in vitals.edge_rows(sheet, track)
    ]
    sections = [unbadged(each) for tab in shown.tabs for each in tab.sections]
    sections.insert(1, Section("Skills", skills, aside="Four Fate dice + skill + one Edge", front=True))
    if only_with_edges:
        sections.insert(2, Section("Edge boxes", only_with_edges, front=True))
    if blank:
        sections[0] = Section("Aspects", [Row("High concept"), Row("Trouble")], front=True)
    tracks = [vitals.stress_track(sheet, track, large=not blank) for track in TRACKS]
    most = stress.boxes_at(stress.SECOND_MINOR_AT)
    fate = Track("Fate points", sheet.fate, max(sheet.fate, sheet.refresh + 2), shape="round")
    gauges = [*(replace(track, size=most) if blank else track for track in tracks), fate]
    blue = [each for each in shown.summary.vitals if isinstance(each, Stat) and each.label == "Blue"]
    numbers = [
        replace(each, value="") if blank else each for each in (Stat("Refresh", str(sheet.refresh)), *blue)
    ]
    tiles = [Stat(edge.name, "" if blank else edge.line) for edge in sheet.edges if blank or edge.rating]
    summary = Summary(shown.summary.subtitle, [*gauges, *numbers])
    return Layout(
        summary,
        tiles,
        shown.notices,
        [],
        [Tab("paper", "Sheet", "more", [*sections, *pages("fate", "crib")])],
    )
