"""Makes the finished sheet from a draft's picks."""

from dataclasses import replace
from itertools import count

from sixthworld.rules.sixth_world import chrome, programs
from sixthworld.rules.sixth_world.catalogue import Catalogue
from sixthworld.rules.sixth_world.creation.picks import picked, slots
from sixthworld.rules.sixth_world.entries import Archetype, Gear, Move
from sixthworld.rules.sixth_world.kept import book_of
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.sheet import Draft, Item, Payment, Seat, own
from sixthworld.rules.things import find


def chosen(book: Catalogue, archetype: Archetype, draft: Draft) -> dict[str, list[Gear | Move]]:
    return {
        slot.id: [find(slot.options, pick) for pick in picked(draft, slot)]  # type: ignore[misc]
        for slot in slots(book, archetype, draft)
    }


def fitting_order(gear: Gear) -> tuple[bool, int, bool, int]:
    """Hosts first, to be there for the rest; then whatever has the fewest other places to go."""
    size = gear.essence if gear.fits else 0
    return not gear.capacity, len(gear.fits), bool(gear.fits) and "hosted-only" not in gear.tags, -size


def starting_items(book: Catalogue, archetype: Archetype, draft: Draft) -> list[Item]:
    picks, ids = chosen(book, archetype, draft), (f"s{number}" for number in count())
    model = next((gun for gun in picks.pop("model", []) if isinstance(gun, Gear)), None)
    gear = book.gear_named(archetype.gear)
    gear += [each for options in picks.values() for each in options if isinstance(each, Gear)]
    items: list[Item] = []
    for entry in sorted(gear, key=fitting_order):
        for _ in range(2 if entry.id in archetype.paired else 1):
            item = own(entry, next(ids))
            if item.models and model:
                chrome.build_in(item, model)
            if entry.id not in archetype.gear and (hosts := chrome.hosts_with_room(items, item)):
                item.host = hosts[0].id
            items += chrome.with_included(book, item, lambda: next(ids))
    return items


def preview(table: Seat) -> Seat:
    """The table as it would be if creation were finished now."""
    sheet, archetype = table.sheet.model_copy(), Runner(table).archetype
    draft, sheet.draft = sheet.draft, None
    finished = replace(table, sheets={table.id: sheet}, lines={})
    if draft is None or archetype is None:
        return finished
    book = book_of(table)
    electives = [move for move in chosen(book, archetype, draft).get("moves", []) if isinstance(move, Move)]
    moves = [*book.moves_named(archetype.moves), *electives]
    sheet.moves = [move.model_copy(deep=True) for move in moves]
    sheet.items = starting_items(book, archetype, draft)
    sheet.code = sheet.code if archetype.codes else ""
    opening = [Payment(id="funds", amount=draft.funds * archetype.funds, note="Starting funds")]
    for program in sheet.items_of("program"):
        opening.append(Payment(id=program.id, amount=-(program.price or 0), note=program.name))
    sheet.ledger = [*(payment for payment in opening if payment.amount), *sheet.ledger]
    programs.unload_excess(finished)
    return finished
