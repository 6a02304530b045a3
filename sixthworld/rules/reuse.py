"""A tap changes little of a sheet, so most of what was worked out from it before still holds."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, wraps
from typing import Any, TypeVar

from sixthworld.latest import Latest
from sixthworld.rules.patches import Document
from sixthworld.rules.table import S, Table

T = TypeVar("T")


def with_checked_things(document: Document, earlier: Document, sheet: Any) -> Document:
    """Wherever a list holds what it did in the `earlier` document, put the sheet's own thing, which pydantic
    will not validate again."""
    if not document.get("version") == earlier.get("version") == sheet.version:
        return document
    mixed = dict(document)
    for name, things in document.items():
        if isinstance(things, list):
            pairs = zip(things, earlier.get(name, ()), getattr(sheet, name), strict=False)
            kept = [checked if thing is was or thing == was else thing for thing, was, checked in pairs]
            mixed[name] = kept + things[len(kept) :]
    return mixed


def reused(draw: Callable[[Table[S]], T]) -> Callable[[Table[S]], T]:
    """Draw again only if a field of the sheet that was read last time has changed, or the table has.
    What was read is kept to compare, so a sheet must not be changed after it has been drawn."""
    drawn: Latest[tuple[T, Document]] = Latest()

    @wraps(draw)
    def reusing(table: Table[S]) -> T:
        key, known = (table.id, table.is_gm), vars(table.sheet)
        last = drawn.find(key, table.surroundings)
        if last and last[1] == {name: known[name] for name in last[1]}:
            return last[0]
        sheet = watched(table.sheet)
        result = draw(replace(table, sheets={table.id: sheet}))
        return drawn.put(key, table.surroundings, (result, vars(sheet)))[0]

    return reusing


def watched(sheet: S) -> S:
    """A stand-in with no fields, which takes each from the sheet as it is first read."""
    stand_in: S = object.__new__(watching(type(sheet)))
    object.__setattr__(stand_in, "__pydantic_private__", vars(sheet))
    return stand_in


@cache
def watching(sheet_type: type[S]) -> Any:
    def take(stand_in: Any, name: str) -> Any:
        return vars(stand_in).setdefault(name, stand_in.__pydantic_private__[name])

    watcher = type(
        sheet_type.__name__, (sheet_type,), {"__module__": __name__, "model_config": {"defer_build": True}}
    )
    watcher.__getattr__ = take  # type: ignore[attr-defined]
    return watcher
