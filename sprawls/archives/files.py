"""The file around the rows: its name, its version, and its text."""

import json
from collections.abc import Sequence
from typing import Any, Literal

from pydantic import ConfigDict
from pydantic_core import to_json

from sixthworld.rules.fields import Id
from sixthworld.rules.patches import Document
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.versions import Upgrade, upgraded
from sprawls.archives.values import Written

FORMAT = "sixth-world-archive"
UPGRADES: Sequence[Upgrade] = ()
MEGABYTE_LIMIT = 100
BYTE_LIMIT = MEGABYTE_LIMIT * 2**20
TOO_LARGE = f"It is over {MEGABYTE_LIMIT} MB, the most that can be imported."
FOREIGN = "It is not a character or a campaign exported from here"

Holds = Literal["character", "campaign"]


class Heading(Written):
    model_config = ConfigDict(extra="ignore")

    holds: Holds
    game: Id


def heading(holds: Holds, game_id: str) -> Document:
    return {"format": FORMAT, "version": len(UPGRADES) + 1, "holds": holds, "game": game_id}


def as_bytes(document: Document) -> bytes:
    """One row to a line, which is half the size of indented JSON and still can be searched and compared."""

    def text(value: Any) -> bytes:
        return b"[\n%b\n]" % b",\n".join(map(to_json, value)) if isinstance(value, list) else to_json(value)

    return b"{\n%b\n}\n" % b",\n".join(
        b"%b: %b" % (to_json(key), text(value)) for key, value in document.items()
    )


def is_json(content: bytes) -> bool:
    return content.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")[:1] == b"{"


def parse(content: bytes) -> Document:
    """In today's version."""
    try:
        document = json.loads(content)
    except json.JSONDecodeError as error:
        if error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated"):
            raise Refusal(f"It is cut short at line {error.lineno:,}. Export or download it again.") from None
        fault = error.msg.removesuffix(" at").lower()
        raise Refusal(f"It is damaged at line {error.lineno:,}, column {error.colno:,} ({fault}).") from None
    except UnicodeDecodeError as error:
        raise Refusal(f"It is cut short, or is not UTF-8 text, at byte {error.start:,}.") from None
    except (RecursionError, ValueError):
        raise Refusal("It nests too deeply, or holds a number with thousands of digits.") from None
    if document.get("format") != FORMAT:
        raise Refusal(f"{FOREIGN}: those have the format “{FORMAT}”.", "format")
    return upgraded(document, UPGRADES, "This file")
