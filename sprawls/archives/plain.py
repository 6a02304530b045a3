"""A character as plain text for a forum or a chat, from the same blocks as its sheet."""

from collections.abc import Iterable, Iterator
from typing import Any

from sixthworld.rules.blocks import (
    Block,
    Chips,
    Counter,
    Field,
    Notice,
    Options,
    RollRow,
    Row,
    Section,
    Stat,
    Text,
    Track,
)
from sixthworld.rules.fields import joined
from sixthworld.rules.game import Game
from sixthworld.rules.table import Table


def plain_text(title: str, game: Game[Any], table: Table[Any]) -> str:
    """Names and numbers, without the rules' text, so that it fits in a post."""
    layout = game.paper(table, marks=True)
    head = [title, joined(layout.summary.subtitle, game.name), joined(*lines(layout.tiles))]
    parts = [
        [*filter(None, head), *lines(layout.summary.vitals), *lines(layout.notices)],
        *paragraphs(layout.rolls),
        *paragraphs(section for tab in layout.tabs for section in tab.sections),
        ["NOTES", table.sheet.notes.strip()] if table.sheet.notes.strip() else [],
    ]
    return "\n\n".join("\n".join(part) for part in parts if part) + "\n"


def paragraphs(sections: Iterable[Section]) -> Iterator[list[str]]:
    for section in (section for section in sections if section.prints):
        if said := lines(section.blocks):
            yield [joined(section.title.upper(), section.aside), *said]
        yield from paragraphs(block for block in section.blocks if isinstance(block, Section))


def lines(blocks: Iterable[Block]) -> list[str]:
    return [text for block in blocks if (text := line(block))]


def line(block: Block) -> str:
    """Nothing for a control, nor for a hint on using the screen."""
    match block:
        case Row():
            name = spaced(block.name, block.text)
            badge, boxes = block.badge.lead if block.badge else "", marks(block.track) if block.track else ""
            said = joined(name, badge, spaced(block.detail), block.printed, block.aside, boxes)
            return f"{'  ' * block.nested}- {said}"
        case RollRow():
            return f"- {joined(spaced(block.name, block.modifier), block.note)}"
        case Track():
            return spaced(block.label, marks(block))
        case Stat() | Counter():
            return spaced(block.label, block.value)
        case Text() if block.lead or not block.muted:
            return spaced(block.lead, block.text)
        case Notice():
            return spaced(block.lead, block.text)
        case Field():
            return labelled(block.label, [block.value.strip()])
        case Chips():
            return labelled(block.label, (spaced(chip.lead, chip.text) for chip in block.chips))
        case Options():
            return labelled(block.label, (option.label for option in block.options if option.chosen))
    return ""


def marks(track: Track) -> str:
    return f"{track.filled + track.hatched}/{track.size}"


def spaced(*words: str) -> str:
    return " ".join(" ".join(words).split())


def labelled(label: str, values: Iterable[str]) -> str:
    said = ", ".join(filter(None, values))
    return f"{label}: {said}" if label and said else said
