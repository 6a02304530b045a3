"""The catalogue as one sheet sees it. A sheet keeps a copy of the homebrew that it leans on without owning,
so that it outlasts the entry's deletion and a move to another campaign."""

from collections.abc import Iterator
from dataclasses import replace

from sixthworld.rules.sixth_world.catalogue import Catalogue, catalogue
from sixthworld.rules.sixth_world.entries import Archetype, Move
from sixthworld.rules.sixth_world.sheet import Kept, Sheet
from sixthworld.rules.table import Table


def campaign_book(homebrew: Catalogue | None) -> Catalogue:
    return homebrew or catalogue()


def book_of(table: Table[Sheet]) -> Catalogue:
    book, kept = campaign_book(table.homebrew), table.sheet.kept
    if kept is None:
        return book
    return replace(
        book,
        archetypes=book.archetypes | {archetype.id: archetype for archetype in kept.archetypes},
        moves=book.moves | {move.id: move for move in kept.moves if move.id not in book.moves},
        gear=book.gear | {gear.id: gear for gear in kept.gear if gear.id not in book.gear},
    )


def keep(table: Table[Sheet], archetype: Archetype | None = None) -> None:
    """After the sheet has taken something from the catalogue. `archetype` is one that it has just chosen."""
    sheet, book, printed = table.sheet, book_of(table), catalogue()
    archetype = archetype or book.archetypes.get(sheet.archetype)
    moves = dict.fromkeys(moves_needed(book, sheet, archetype))
    gear = dict.fromkeys(gear_needed(book, sheet, archetype))
    kept = Kept(
        archetypes=[settled(book, archetype)] if archetype and archetype.id not in printed.archetypes else [],
        moves=[book.moves[move] for move in moves if move in book.moves and move not in printed.moves],
        gear=[book.gear[ref] for ref in gear if ref in book.gear and ref not in printed.gear],
    )
    sheet.kept = kept if kept.document() else None


def settled(book: Catalogue, archetype: Archetype) -> Archetype:
    """With its moves listed, because they stop naming it once it has been deleted."""
    return archetype.model_copy(update={"more_moves": tuple(move.id for move in book.moves_of(archetype))})


def moves_needed(book: Catalogue, sheet: Sheet, archetype: Archetype | None) -> Iterator[str]:
    if archetype and archetype.id not in catalogue().archetypes:
        yield from (move.id for move in book.moves_of(archetype))
    yield from sheet.draft.picks.get("moves", []) if sheet.draft else ()
    owned = {f"has:{ref}" for item in sheet.items for ref in (item.ref, item.counts_as)}
    yield from (move.id for move in book.moves_from("gear") if not owned.isdisjoint(needed_by(move)))
    yield from (effect.offers for topic in [*sheet.moves, *sheet.items] for effect in topic.effects)


def needed_by(move: Move) -> set[str]:
    return {tag for need in move.needs for clause in need.when for tag in clause.split("|")}


def gear_needed(book: Catalogue, sheet: Sheet, archetype: Archetype | None) -> Iterator[str]:
    if sheet.draft is None or archetype is None:
        return
    offered = [ref for choice in archetype.choices for ref in choice.options]
    implants = archetype.cyberware.options if archetype.cyberware else ()
    picked = [ref for picks in sheet.draft.picks.values() for ref in picks]
    for gear in book.gear_named([*archetype.gear, *offered, *implants, *picked]):
        yield from (gear.id, *gear.includes)
