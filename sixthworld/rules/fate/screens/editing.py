"""The Edit page of a character or an NPC."""

from typing import Literal

from sixthworld.rules.blocks import Block, Button, Counter, Do, Field, Open, Row, Section, Text
from sixthworld.rules.fate import kit
from sixthworld.rules.fate.ladder import adjective
from sixthworld.rules.fate.samples import Sample, lists
from sixthworld.rules.fate.screens.play import add, stock
from sixthworld.rules.fate.sheet import Aspect, Npc, Seat, Sheet
from sixthworld.rules.forms import inputs, listing
from sixthworld.rules.game import Drawer
from sixthworld.rules.layouts import Panel
from sixthworld.rules.samples import USE_A_SAMPLE

Listed = Literal["aspects", "skills", "edges"]
ABOUT: dict[Listed, str] = {
    "aspects": "Open one to add fractal aspects, or to remove an aspect.",
    "skills": "The book gives no list: these start as the skills that it mentions. "
    "Our samples have one at +3, two at +2 and three at +1.",
    "edges": "A roll adds one Edge, and our samples have one at +2 and one at +1. "
    "Open one to let it give stress boxes.",
}
EXAMPLES = {
    "high concept": "Who they are: Razor for Hire",
    "trouble": "What dogs them: Owes the Wrong People",
    "aspect": "Anything else that is true of them",
}


class ListDrawer(Drawer):
    path: Listed

    def draw(self, table: Seat) -> Panel:
        rows = listing(table.sheet, self.path)
        return Panel(rows.title, [Text(ABOUT[self.path], muted=True), *rows.blocks])


def section(path: Listed, blocks: list[Block]) -> Section:
    more = Button("More", Open("list", {"path": path}), spoken=f"More on {path}")
    hint = Text(ABOUT[path].replace("Open one", "Tap More"), muted=True)
    return Section(path.title(), [*blocks, hint], [more, *add(path)], half=True)


def aspect_field(aspect: Aspect) -> Field:
    return Field(
        aspect.kind.capitalize(), f"aspects/#{aspect.id}/name", aspect.name, hint=EXAMPLES[aspect.kind]
    )


def ratings(sheet: Sheet, path: Literal["skills", "edges"]) -> Section:
    counters: list[Block] = [
        Counter(
            each.name, each.line, Do("nudge", {"path": f"{path}/#{each.id}/rating"}), adjective(each.rating)
        )
        for each in getattr(sheet, path)
    ]
    return section(path, counters)


def stocked(sheet: Sheet, path: str) -> Section:
    """A list that has entries in the book to choose from."""
    rows = listing(sheet, path)
    problems = [Text(each, tone="harm") for each in kit.broken_rules(sheet) if path == "stunts"]
    return Section(rows.title, [*rows.blocks, *problems], stock(path), half=True)


class BookDrawer(Drawer):
    path: Literal["stunts", "weapons", "armor"]

    def draw(self, table: Seat) -> Panel:
        rows = []
        for entry in lists()[self.path]:
            take = Button("Add", Do("add", {"path": self.path, **entry}), spoken=f"Add {entry['name']}")
            rating = f"Red {entry['red']}" if self.path == "weapons" else f"Blue {entry.get('blue')}"
            rows.append(Row(entry["name"], entry.get("notes", rating), buttons=[take]))
        return Panel(self.path.title(), rows)


def sections(sheet: Sheet) -> list[Section]:
    own = "professional" if isinstance(sheet, Npc) else "refresh"
    samples = [USE_A_SAMPLE] if Sample.fits(sheet) else []
    return [
        Section("Who", list(inputs(sheet, "name", "look", own)), samples, half=True),
        section("aspects", [aspect_field(each) for each in sheet.aspects]),
        ratings(sheet, "skills"),
        ratings(sheet, "edges"),
        *(stocked(sheet, path) for path in ("stunts", "weapons", "armor")),
        listing(sheet, "conditions"),
        listing(sheet, "gear"),
        Section(
            "Stress boxes", list(inputs(sheet, "more_physical", "more_mental", "more_wealth")), half=True
        ),
    ]
