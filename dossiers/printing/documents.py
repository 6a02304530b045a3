"""What every printed document shares: its footer, its file name, and text made safe from being lost."""

import json
import re
import string
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from io import BytesIO
from typing import Any, TypeVar

import segno
from django.utils import timezone
from django.utils.dateformat import format as format_date

from dossiers.printing import press
from dossiers.printing.blocks import Data, parts
from sixthworld.campaigns.models import Campaign
from sixthworld.rules.game import Game
from sixthworld.rules.refusal import Refusal

T = TypeVar("T")

SIZE_LIMIT = 400_000  # characters of JSON: about sixty pages
WORTH_CACHING = 40_000  # ten longer documents would hold hundreds of megabytes
FILE_NAME_BYTES = 200
NAMED_AT_MOST = 6

SURELY_DRAWN = frozenset(string.printable + "¥·×–’•−")
NOT_IN_FILE_NAMES = re.compile(r'[<>:"/\\|?*\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]')


@dataclass
class Part:
    """Starts a page, and has its own footer and page numbers."""

    kind: str  # one of the layouts in templates/print/document.typ
    title: str
    imprint: str  # says in the footer where it is from
    address: str  # of the live page, if it has one
    content: Data
    portrait: bytes = b""
    whole_leaves: bool = False  # a ruled page fills the back of its last leaf, if that is empty

    @property
    def words(self) -> Data:
        today = format_date(timezone.localdate(), "j F Y")
        return {**self.content, "title": self.title, "imprint": f"{self.imprint} · {today}"}

    @property
    def frame(self) -> Data:
        return {
            **parts(self, "kind", "address", "whole_leaves"),
            "qr": qr_code(self.address),
            "portrait": list(self.portrait),
        }


@dataclass
class Printout:
    title: str
    paper: str
    parts: Sequence[Part]

    @property
    def file_name(self) -> str:
        return f"{file_stem(self.title) or self.parts[0].kind}.pdf"

    @cached_property
    def words(self) -> list[Data]:
        return [part.words for part in self.parts]

    @cached_property
    def text(self) -> str:
        return json.dumps(self.words, ensure_ascii=False)

    @cached_property
    def missing(self) -> list[str]:
        """The characters that no font has."""
        if len(self.text) > SIZE_LIMIT:
            raise Refusal("This is too long to print: sixty pages or more. Shorten its longest texts.")
        unusual = sorted(set(self.text) - SURELY_DRAWN)
        return press.without_glyphs(unusual) if unusual else []

    @property
    def warning(self) -> str:
        if not self.missing:
            return ""
        codes = ", ".join(map(code_of, self.missing[:NAMED_AT_MOST]))
        more = len(self.missing) - NAMED_AT_MOST
        listed = f"{codes} and {more} more" if more > 0 else codes
        return f"No font on the server has {listed}. Each prints as its code in brackets."

    def pdf(self) -> bytes:
        return self.through(press.pdf)

    def pictures(self) -> list[bytes]:
        return self.through(press.pictures)

    def page_count(self) -> int:
        return self.through(press.page_count)

    def through(self, job: Callable[[str], T]) -> T:
        result = job(self.document())
        if len(self.text) > WORTH_CACHING:
            press.forget()
        return result

    def document(self) -> str:
        stand_ins = {ord(each): f"[{code_of(each)}]" for each in self.missing}
        words = each_text(self.words, lambda text: text.expandtabs(4).translate(stand_ins))
        framed = [text | part.frame for text, part in zip(words, self.parts, strict=True)]
        return json.dumps(
            {"title": self.title, "paper": self.paper, "missing": self.warning, "parts": framed}
        )


def file_stem(title: str) -> str:
    name = " ".join(NOT_IN_FILE_NAMES.sub(" ", title).split())
    return name.encode()[:FILE_NAME_BYTES].decode(errors="ignore").strip(". ")


def imprint(game: Game[Any], campaign: Campaign) -> str:
    return game.name if campaign.is_shelf else f"{game.name} · {campaign.name}"


def code_of(character: str) -> str:
    return f"U+{ord(character):04X}"


def each_text(data: Any, change: Callable[[str], str]) -> Any:
    match data:
        case str():
            return change(data)
        case dict():
            return {key: each_text(value, change) for key, value in data.items()}
        case list() | tuple():
            return [each_text(value, change) for value in data]
    return data


@lru_cache(maxsize=256)
def qr_code(address: str) -> str:
    svg = BytesIO()
    segno.make(address, micro=False).save(svg, kind="svg", border=0, xmldecl=False)
    return svg.getvalue().decode()
