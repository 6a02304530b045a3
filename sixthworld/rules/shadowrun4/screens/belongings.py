"""A sheet's lists in play: weapons, gear, magic and people."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from sixthworld.rules.blocks import Button, Open, Row, Section
from sixthworld.rules.fields import joined
from sixthworld.rules.forms import title_of
from sixthworld.rules.shadowrun4.kit import Holder, Spell, Weapon
from sixthworld.rules.shadowrun4.screens.arms import use_of
from sixthworld.rules.shadowrun4.sheet import Sheet

BRIEF = 24  # characters that fit beside a name
ONLY_IF_ANY = ("spells", "powers", "spirits", "vehicles")
ON_THE_FRONT = ("weapons", "armor", "spells")


def lists(sheet: Sheet, *names: str) -> list[Section]:
    return [things_section(sheet, name) for name in names if getattr(sheet, name) or name not in ONLY_IF_ANY]


def things_section(sheet: Sheet, name: str) -> Section:
    title = Sheet.model_fields[name].title or ""
    rows = [row for thing in getattr(sheet, name) for row in thing_rows(sheet, thing, f"{name}/#{thing.id}")]
    add = Button("Add", Open("new", {"path": name}), spoken=f"Add to {title}")
    return Section(title, rows, [add], front=name in ON_THE_FRONT)


def thing_rows(sheet: Sheet, thing: Any, path: str) -> Iterator[Row]:
    """A weapon's accessories go on its own line, so that the weapons stay close together."""
    row = thing_row(thing, path, whole=isinstance(thing, Weapon))
    if isinstance(thing, Weapon | Spell):
        use = use_of(sheet, thing)
        row.buttons, row.printed = [use.button], use.row.modifier
    yield row
    for child in () if isinstance(thing, Weapon) else getattr(thing, "children", ()):
        yield replace(thing_row(child, f"{path}/children/#{child.id}", whole=True), nested=True)


def thing_row(thing: Any, path: str, *, whole: bool) -> Row:
    line, notes = (in_full(thing), all_notes(thing)) if whole else (thing.line, thing.notes)
    row = Row(title_of(thing), line, tap=Open("thing", {"path": path}), rule=notes)
    is_brief = len(line) <= BRIEF and not isinstance(thing, Weapon | Spell)
    return replace(row, detail="", aside=line) if is_brief else row


def in_full(holder: Holder) -> str:
    """Rows indent only once, so whatever lies deeper is named on its holder's line."""
    inside = [
        f"{title_of(child)} ({line})" if (line := in_full(child)) else title_of(child)
        for child in holder.children
    ]
    return joined(holder.line, ", ".join(inside))


def all_notes(holder: Holder) -> str:
    inside = [f"{title_of(child)}: {notes}" for child in holder.children if (notes := all_notes(child))]
    return joined(holder.notes, *inside)
