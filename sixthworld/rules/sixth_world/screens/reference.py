"""The Rules page: the whole catalogue, to be searched."""

from collections.abc import Iterable
from functools import cache

from sixthworld.rules.blocks import Block, Row, Section
from sixthworld.rules.fields import yen
from sixthworld.rules.fixtures import read_fixture
from sixthworld.rules.sixth_world.catalogue import Catalogue, catalogue
from sixthworld.rules.sixth_world.effects import STATS
from sixthworld.rules.sixth_world.entries import Gear, Move, Topic
from sixthworld.rules.sixth_world.screens import words
from sixthworld.rules.sixth_world.screens.downtime import source_name
from sixthworld.rules.sixth_world.screens.shop import SHELVES


def topics(title: str, entries: Iterable[Topic]) -> Section:
    return Section(title, [Row(entry.name, entry.text) for entry in entries])


def move_row(move: Move) -> Row:
    roll = f"2d6 + {move.roll.title()}" if move.roll in (*STATS, "bond") or move.source == "spirit" else ""
    return Row(move.name, "\n".join(words.move_text(move)), roll, keywords=" ".join(move.aliases))


def gear_row(gear: Gear) -> Row:
    detail = "\n".join(filter(None, [words.figures(gear), gear.text]))
    return Row(gear.name, detail, yen(gear.price) if gear.price else "", keywords=gear.group)


@cache
def guidance() -> list[Section]:
    return [
        Section(part["title"], [Row(line["name"], line["text"]) for line in part["lines"]])
        for part in read_fixture("sixth_world/guidance")
    ]


@cache
def reference() -> list[Section]:
    return reference_to(catalogue())


def reference_to(book: Catalogue) -> list[Section]:
    groups: dict[str, list[Block]] = {}
    for move in book.moves.values():
        if move.source != "plain":
            groups.setdefault(source_name(book, move), []).append(move_row(move))
    for gear in book.gear.values():
        groups.setdefault(SHELVES[gear.kind], []).append(gear_row(gear))
    return [
        topics("How to play", book.primer.values()),
        topics("Archetypes", book.archetypes.values()),
        topics("Metatypes", book.metatypes.values()),
        *(Section(title, rows) for title, rows in groups.items()),
        topics("Chronic injuries", book.injuries.values()),
        topics("States", book.states.values()),
        topics("Tags", sorted(book.tags.values(), key=lambda tag: tag.name)),
    ]
