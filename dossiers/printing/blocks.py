"""A game's blocks as the plain data that templates/print/blocks.typ draws."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from sixthworld.rules.blocks import (
    Block,
    Chips,
    Counter,
    Field,
    Notice,
    Option,
    Options,
    RollRow,
    Row,
    Section,
    Stat,
    Text,
    Track,
)

Data = dict[str, Any]

LEAD = re.compile(r"(•|\d[\d+−–-]{1,2}:) (.*)", re.DOTALL)  # a bullet, or a range of totals


def sections(shown: Iterable[Section], *, marks: bool) -> list[Data]:
    """A section inside another follows it."""
    found = []
    for section in shown:
        if section.prints:
            lists = not section.blocks or any(isinstance(each, Row | RollRow) for each in section.blocks)
            drawn = blocks(section.blocks, marks=marks)
            grows = (lists or not drawn) and not any(map(is_gauge, section.blocks))
            found.append({"title": section.title, "aside": section.aside, "blocks": drawn, "grows": grows})
            found += sections((each for each in section.blocks if isinstance(each, Section)), marks=marks)
    return found


def is_gauge(block: Block | Option) -> bool:
    """It measures the thing that its section is about, so that section is no list to add to."""
    return isinstance(block, Counter) or (isinstance(block, Row) and bool(block.track) and not block.tap)


def blocks(shown: Iterable[Block], *, marks: bool) -> list[Data]:
    described = ((block, describe(block, marks)) for block in unfolded(shown))
    return [
        {"kind": type(block).__name__, "gauge": is_gauge(block), **data} for block, data in described if data
    ]


def unfolded(shown: Iterable[Block]) -> Iterator[Block | Option]:
    """Options that explain themselves go one under another, so that a column can end between them."""
    for block in shown:
        if isinstance(block, Options) and not block.compact:
            yield from [Text("", block.label)] if block.label else []
            yield from block.options
        else:
            yield block


def describe(block: Block | Option, marks: bool) -> Data | None:
    """Nothing for a control, nor for a hint on using the screen."""
    match block:
        case Row():
            return row(block, marks)
        case RollRow():
            return {**parts(block, "name", "note", "modifier"), "rule": paragraphs(block.text)}
        case Track():
            return track(block, marks)
        case Stat():
            return parts(block, "label", "value")
        case Counter():
            return parts(block, "label", "value", "note")
        case Text() if block.lead or not block.muted:
            return parts(block, "lead", "text")
        case Notice():
            return parts(block, "lead", "text")
        case Field():
            return parts(block, "label", "value")
        case Option():
            rule = paragraphs(block.detail.splitlines())
            return {**parts(block, "label", "aside"), "chosen": block.chosen and marks, "rule": rule}
        case Chips():
            chips = [parts(chip, "lead", "text") for chip in block.chips if marks]
            return {"label": block.label, "chips": chips}
        case Options():
            options = [{"label": each.label, "chosen": each.chosen and marks} for each in block.options]
            return {"label": block.label, "options": options}
    return None


def parts(thing: object, *names: str) -> Data:
    return {name: getattr(thing, name) for name in names}


def row(block: Row, marks: bool) -> Data:
    return {
        **parts(block, "name", "text", "detail", "aside", "printed", "nested", "muted"),
        "badge": block.badge.lead if block.badge else "",
        "track": track(block.track, marks) if block.track else None,
        "rule": paragraphs([block.rule] if block.rule != block.detail else []),
    }


def paragraphs(lines: Iterable[str]) -> list[tuple[str, ...]]:
    """Each with the lead that hangs in its margin."""
    return [led.groups() if (led := LEAD.match(line)) else ("", line) for line in lines if line]


def track(block: Track, marks: bool) -> Data:
    filled = "crossed" if block.tone == "harm" else "dotted"
    marked = [filled] * block.filled + ["slashed"] * block.hatched if marks else []
    return {
        **parts(block, "label", "shape"),
        "caption": f"{len(marked)} {block.caption}".strip() if marks else "",
        "boxes": marked + ["empty"] * (block.size - len(marked)) + ["gone"] * block.gone,
    }
