"""An entry has three shapes: a pack's, the catalogue's, and the stored one, which keeps what the GM typed and
gives each part in a list an id, so that forms and undo can point at it."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from sixthworld.rules.homebrew import Brew
from sixthworld.rules.patches import Document, is_keyed
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world import entries
from sixthworld.rules.sixth_world.catalogue import GEAR_FILES, Catalogue, catalogue
from sixthworld.rules.sixth_world.workshop import checked, checked_archetypes
from sixthworld.rules.sixth_world.workshop.references import Known, Purpose

VERSION = 1
SIZE_LIMIT, DEPTH_LIMIT = 30_000, 16

Entry = entries.Move | entries.Gear | entries.Archetype
MODELS: dict[str, tuple[type[Entry], type[Entry]]] = {
    "archetype": (checked_archetypes.Archetype, entries.Archetype),
    "move": (checked.Move, entries.Move),
    **dict.fromkeys(GEAR_FILES, (checked.Gear, entries.Gear)),
}


def mappings(kind: str) -> str:
    """The field that is a mapping in a pack, and whose order matters."""
    return "look" if kind == "archetype" else "choices"


def with_ids(value: Any, ids: Iterator[str]) -> Any:
    """A part's own id, which conditions and drafts name, becomes its `ref`."""
    if isinstance(value, dict):
        return {key: with_ids(each, ids) for key, each in value.items()}
    if isinstance(value, list) and all(isinstance(part, dict) for part in value):
        return [
            {"id": next(ids)} | {"ref" if k == "id" else k: v for k, v in with_ids(part, ids).items()}
            for part in value
        ]
    return value


def without_ids(value: Any, name: str = "") -> Any:
    if isinstance(value, dict):
        return {key: without_ids(each, key) for key, each in value.items()}
    if not isinstance(value, list):
        return value
    return [part_without_id(part, name) if isinstance(part, dict) else part for part in value]


def part_without_id(part: Document, name: str) -> Document:
    own = {"id": part.get("ref", part.get("id"))} if name in ("options", "choices", "look") else {}
    return own | {key: without_ids(each, key) for key, each in part.items() if key not in ("id", "ref")}


def stored(kind: str, packed: Document) -> Brew:
    body = {key: value for key, value in packed.items() if key not in ("id", "name")}
    if pairs := body.get(mappings(kind)):
        body[mappings(kind)] = [{"id": key, "value": value} for key, value in pairs.items()]
    body = with_ids(body, (f"p{number}" for number in count()))
    return Brew(version=VERSION, kind=kind, ref=packed["id"], name=packed["name"], body=body)


def unstored(brew: Brew) -> Document:
    entry: Document = without_ids(brew.body)
    name = mappings(brew.kind)
    if isinstance(parts := entry.get(name), list) and all(isinstance(part, dict) for part in parts):
        entry[name] = [[part["id"], part.get("value", [] if name == "look" else "")] for part in parts]
    return entry | {"id": brew.ref, "name": brew.name}


def depth_of(value: Any) -> int:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return 1 + max(map(depth_of, inner), default=0)


def check_size(entry: Document) -> None:
    if depth_of(entry) > DEPTH_LIMIT:
        raise Refusal("Its effects and steps are nested too deeply.")
    if len(json.dumps(entry, ensure_ascii=False)) > SIZE_LIMIT:
        raise Refusal(f"An entry holds up to {SIZE_LIMIT:,} characters in all.")


def is_well_formed(value: Any, name: str = "") -> bool:
    """Of a stored entry, which may have come in a file: each list holds texts, or parts with ids."""
    if isinstance(value, dict):
        return name not in ("look", "choices") and all(is_well_formed(v, key) for key, v in value.items())
    if isinstance(value, list) and (
        name in ("look", "choices") or not all(isinstance(v, str) for v in value)
    ):
        refs = is_keyed(value) and all(isinstance(part.get("ref", ""), str) for part in value)
        return refs and all(map(is_well_formed, value))
    return value is not None


def check(kind: str, entry: Document, known: Known | None = None) -> Entry:
    """As the engine takes it. Without `known`, what it names is not looked up."""
    strict, plain = MODELS[kind]
    implied = {"kind": kind} if kind in GEAR_FILES else {}
    passed = strict.model_validate(entry | implied, context=known)
    return plain.model_validate(passed.model_dump(mode="json"))


def packed(kind: str, entry: Entry) -> Document:
    document = {
        key: value for key, value in entry.document().items() if key != "kind" and value not in ([], {})
    }
    if (name := mappings(kind)) in document:
        document[name] = dict(document[name])
    return document


def book_with(added: Sequence[Entry]) -> Catalogue:
    """A built-in entry is never replaced, even if a later version of the game takes a homebrew one's id."""
    book = catalogue()

    def joined(shelf: dict[str, Any], model: type[Entry]) -> dict[str, Any]:
        return shelf | {each.id: each for each in added if isinstance(each, model) and each.id not in shelf}

    return replace(
        book,
        archetypes=joined(book.archetypes, entries.Archetype),
        moves=joined(book.moves, entries.Move),
        gear=joined(book.gear, entries.Gear),
    )


def resolved(brews: Sequence[Brew], purpose: Purpose) -> list[Entry]:
    """Less whatever they name that has been deleted."""
    written = [(brew.kind, unstored(brew)) for brew in brews]
    known = Known(book_with([check(kind, entry) for kind, entry in written]), purpose)
    return [check(kind, entry, known) for kind, entry in written]
