"""Gaining and losing moves."""

from sixthworld.rules.gizen.catalogue import catalogue
from sixthworld.rules.gizen.entries import Move
from sixthworld.rules.gizen.samurai import moves_of
from sixthworld.rules.gizen.sheet import Known, Seat, Sheet
from sixthworld.rules.gizen.steps import Deed, play
from sixthworld.rules.things import maybe


def on_offer(sheet: Sheet, *lists: str) -> dict[str, Move]:
    has = {known.move.id for known in sheet.moves}
    return {move.id: move for move in catalogue().moves_in(*lists) if move.repeats or move.id not in has}


def learn(table: Seat, move: Move, lender: Known | None = None) -> Known:
    own_id = table.new_id() if maybe(moves_of(table.sheet), move.id) else move.id
    known = Known(id=own_id, name=move.name, move=move)
    if lender:
        known.lender, known.price = lender.id, lender.move.lending_price
    table.sheet.moves.append(known)
    play(table, Deed(known=known.id, name=known.name), move.brings)
    return known


def forget(sheet: Sheet, known: Known) -> None:
    """What it lent goes with it."""
    sheet.moves.remove(known)
    for lent in [each for each in sheet.moves if each.lender == known.id]:
        forget(sheet, lent)


def has_yet_to_lend(sheet: Sheet, known: Known) -> bool:
    return bool(known.move.lends) and all(each.lender != known.id for each in sheet.moves)
