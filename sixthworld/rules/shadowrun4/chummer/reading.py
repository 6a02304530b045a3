"""A save's XML, and its values cut to what a sheet can hold, with a list of whatever had to give."""

import re
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from io import BytesIO
from itertools import count
from xml.etree.ElementTree import Element, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser, ParseError, iterparse

from sixthworld.rules.fields import CONTROL, NAME_LIMIT, PROSE_LIMIT, clean_line, clean_prose
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.shadowrun4.kit import LIST_LIMIT

SIZE_LIMIT = 30_000_000  # bytes: a portrait is stored as text, at nearly three times its size
THING_LIMIT = 5_000
# Chummer writes decimals as the computer's language does, and never groups thousands.
NUMBER = re.compile(r"[+-]?[0-9]{1,15}([.,][0-9]{1,30})?")


def parse(save: bytes) -> Element | None:
    """None unless the file begins as a Chummer save does."""
    # Naming an encoding makes the parser go by the byte-order mark. An editor that saves the file again as
    # UTF-8 leaves it declaring UTF-16.
    parser = DefusedXMLParser(target=TreeBuilder(), encoding="utf-8", forbid_dtd=True)
    elements: Iterator[tuple[str, Element]] = iterparse(BytesIO(save), ("start",), parser)
    try:
        _, root = next(elements)
    except (ParseError, DefusedXmlException):
        return None
    if root.tag != "character":
        return None
    if len(save) > SIZE_LIMIT:
        raise Refusal(
            f"This Chummer save is over {SIZE_LIMIT // 10**6} MB. Give it a smaller portrait first."
        )
    try:
        for _ in elements:
            pass
    except ParseError as error:
        raise Refusal(
            f"This Chummer save is cut short or damaged at line {error.position[0]:,}. "
            "Save it again in Chummer, and use the new file."
        ) from None
    return root


def raw(node: Element, tag: str) -> str:
    return CONTROL.sub("", node.findtext(tag) or "").strip()


def flag(node: Element, tag: str) -> bool:
    return raw(node, tag).casefold() == "true"


def decimal(node: Element, tag: str) -> Decimal | None:
    """None for anything else, such as a formula."""
    text = raw(node, tag).replace("−", "-")
    return Decimal(text.replace(",", ".")) if NUMBER.fullmatch(text) else None


class Reader:
    def __init__(self) -> None:
        self.losses: Counter[str] = Counter()
        self.ids = count(1)
        self.room = THING_LIMIT

    @property
    def left_out(self) -> list[str]:
        return [loss if times == 1 else f"{loss} ({times} times)" for loss, times in self.losses.items()]

    def lose(self, what: str) -> None:
        self.losses[what] += 1

    def new_id(self) -> str:
        return f"c{next(self.ids)}"

    def shortened(self, text: str, limit: int) -> str:
        if len(text) <= limit:
            return text
        self.lose(f"The end of “{clean_line(text[:40])}…”, past {limit:,} characters")
        return text[: limit - 1] + "…"

    def line(self, text: str, limit: int = NAME_LIMIT) -> str:
        return self.shortened(" ".join(clean_prose(text).split()), limit)

    def label(self, node: Element, tag: str) -> str:
        return self.line(raw(node, tag))

    def prose(self, *paragraphs: str) -> str:
        return self.shortened(clean_prose("\n\n".join(filter(None, paragraphs))), PROSE_LIMIT)

    def number(self, node: Element, tag: str, low: int = 0, high: int = 99, default: int = 0) -> int:
        found = decimal(node, tag)
        if found is None and not raw(node, tag):
            return default
        number = default if found is None else min(high, max(low, int(found)))
        if number != found:
            owner = clean_line(raw(node, "name")[:40]) or "the character"
            self.lose(f"The {tag} “{clean_line(raw(node, tag)[:40])}” of {owner}, which is {number:,} here")
        return number

    def fitting(self, nodes: list[Element], what: str) -> list[Element]:
        kept = nodes[: min(LIST_LIMIT, self.room)]
        self.room -= len(kept)
        if len(kept) < len(nodes):
            self.lose(f"{len(nodes) - len(kept):,} {what}, for lack of room")
        return kept
