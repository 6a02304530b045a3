"""Makes the finished sheet from a draft's picks."""

from dataclasses import replace
from itertools import count

from sixthworld.rules.sixth_world import chrome, programs
from sixthworld.rules.sixth_world.catalogue import catalogue
from sixthworld.rules.sixth_world.creation.picks import picked, slots
from sixthworld.rules.sixth_world.entries import Archetype, Gear, Move
from sixthworld.rules.sixth_world.runner import Runner, Seat
from sixthworld.rules.sixth_world.sheet import Draft, Item, Payment, find, own


def chosen(archetype: Archetype, draft: Draft) -> dict[str, list[Gear | Move]]:
    return {
        slot.id: [find(slot.options, pick) for pick in picked(draft, slot)]  # type: ignore[misc]
        for slot in slots(archetype, draft)
    }


def starting_items(archetype: Archetype, draft: Draft) -> list[Item]:
    picks, ids = chosen(archetype, draft), (f"s{number}" for number in count())
    model = next((gun for gun in picks.pop("model", []) if isinstance(gun, Gear)), None)
    gear = [catalogue().gear[ref] for ref in archetype.gear]
    gear += [each for options in picks.values() for each in options if isinstance(each, Gear)]
    items: list[Item] = []
    for entry in sorted(gear, key=lambda entry: not entry.capacity):  # hosts first, to be there for the rest
        for _ in range(2 if entry.id in archetype.paired else 1):
            item = own(entry, next(ids))
            if item.models and model:
                chrome.build_in(item, model)
            if entry.id not in archetype.gear and (hosts := chrome.hosts_with_room(items, item)):
                item.host = hosts[0].id
            items += chrome.with_included(item, lambda: next(ids))
    return items


def preview(table: Seat) -> Seat:
    """The table as it would be if creation were finished now."""
    sheet, archetype = table.sheet.model_copy(), Runner(table).archetype
    draft, sheet.draft = sheet.draft, None
    finished = replace(table, sheets={table.id: sheet}, lines={})
    if draft is None or archetype is None:
        return finished
    electives = [move for move in chosen(archetype, draft).get("moves", []) if isinstance(move, Move)]
    moves = [*(catalogue().moves[move] for move in archetype.moves), *electives]
    sheet.moves = [move.model_copy(deep=True) for move in moves]
    sheet.items = starting_items(archetype, draft)
    sheet.code = sheet.code if archetype.codes else ""
    funds = Payment(id="funds", amount=draft.funds * archetype.funds, note="Starting funds")
    bought = [
        Payment(id=item.id, amount=-(item.price or 0), note=item.name) for item in sheet.items_of("program")
    ]
    sheet.ledger = [*([funds] if draft.funds else []), *bought, *sheet.ledger]
    programs.unload_excess(finished)
    return finished
