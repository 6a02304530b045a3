"""A new entry that starts as a copy of another."""

from typing import Any

from sixthworld.rules.patches import Document
from sixthworld.rules.sixth_world.catalogue import COMMON, OPEN, Catalogue, catalogue
from sixthworld.rules.sixth_world.entries import Archetype, Move
from sixthworld.rules.sixth_world.workshop.documents import Entry, packed


def originals(book: Catalogue, kind: str) -> dict[str, Entry]:
    """A move that the engine or a drawer plays out has nothing to copy."""
    if kind == "archetype":
        return dict(book.archetypes)
    if kind == "move":
        moves = book.moves.values()
        return {move.id: move for move in moves if not move.drawer and move.source not in ("plain", "spirit")}
    return {gear.id: gear for gear in book.gear_of(kind)}


def copy_of(book: Catalogue, kind: str, original: Entry, ref: str) -> Document:
    entry: Document = renamed(packed(kind, original), original.id, ref)
    if isinstance(original, Archetype):
        own = [move.id for move in book.moves_of(original) if move.id not in original.moves]
        return entry | {"moves": list(original.moves), "more_moves": own}
    if not isinstance(original, Move):
        return entry | {"counts_as": original.counts_as or original.id}
    entry = {key: value for key, value in entry.items() if key not in ("label", "aliases")}
    if original.id in catalogue().moves and original.source not in book.archetypes:
        entry["source"] = "gear" if original.source == "gear" else OPEN
        if original.source in COMMON and "learned" not in original.tags:
            # Every runner has the original, whose effects would otherwise count twice.
            return entry | {"counts_as": original.id, "effects": []}
    return entry


def renamed(value: Any, old: str, new: str, key: str = "") -> Any:
    """Where an entry names itself, its copy names the copy."""
    if isinstance(value, dict):
        return {name: renamed(each, old, new, name) for name, each in value.items()}
    if isinstance(value, list):
        return [renamed(each, old, new, key) for each in value]
    if key in ("moves", "offers") and value == old:
        return new
    return (
        value.removesuffix(old) + new
        if key == "when" and value.lstrip("!") in (f"ref:{old}", f"move:{old}")
        else value
    )
