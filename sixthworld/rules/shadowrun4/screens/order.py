"""The order of a Combat Turn: in full for the GM and onlookers, and in brief on a player's sheet."""

from collections.abc import Iterator
from typing import Any

from sixthworld.rules import combat
from sixthworld.rules.blocks import Block, Button, Buttons, Chip, Do, Row, Section
from sixthworld.rules.shadowrun4.scene import scene_of
from sixthworld.rules.shadowrun4.screens.asking import roll_buttons
from sixthworld.rules.shadowrun4.sheet import Place
from sixthworld.rules.shadowrun4.turns import Order
from sixthworld.rules.table import Table


def order_section(table: Table[Any]) -> Iterator[Section]:
    if not (turn := scene_of(table).turn):
        return
    order = Order(table)
    placed = in_brief(order) if table.chair == "character" else (row(order, each) for each in order.places)
    blocks: list[Block] = [*placed, *yet_to_roll(order)]
    if table.directs:
        blocks.append(
            Buttons(combat.turn_buttons("end-fight", is_over=not (order.acting or order.yet_to_roll)))
        )
    state = f"Pass {order.passes_over + 1}" if order.acting else "" if order.yet_to_roll else "All done"
    acts = bool(order.acting and order.acting.id == table.id)
    cue = combat.cue(must_roll=table.id in order.yet_to_roll, acts=acts)
    yield Section(f"Combat turn {turn}", blocks, aside=state, cue=cue)


def controls(order: Order, sheet_id: str) -> bool:
    return order.table.directs or sheet_id == order.table.id


def secrecy(order: Order, sheet_id: str) -> Chip | None:
    return combat.GM_ONLY if sheet_id in order.npcs and order.npcs[sheet_id].chair == "hidden foe" else None


def row(order: Order, place: Place) -> Row:
    name, acts, secret = order.standing[place.id], place is order.acting, secrecy(order, place.id)
    label = "Next" if order.table.directs else "End my action"
    done = Button(label, Do("done", {"who": place.id, "acted": place.acted}), primary=True)
    return Row(
        name,
        "Acts now" if acts and secret else "",
        str(place.score),
        badge=secret or (combat.NOW if acts else None),
        buttons=[done] if acts and controls(order, place.id) else [],
        muted=place.acted > order.passes_over or place.acted >= place.passes,
    )


def in_brief(order: Order) -> Iterator[Block]:
    # Until they have rolled, nobody can say who goes before them.
    if order.acting and order.table.id not in order.yet_to_roll:
        yield row(order, order.acting)
    yield from combat.in_order((order.standing[each.id], str(each.score)) for each in order.places)


def yet_to_roll(order: Order) -> Iterator[Block]:
    waiting = order.yet_to_roll
    for each in (each for each in waiting if controls(order, each)):
        name = order.standing[each]
        buttons = roll_buttons("initiative", {"who": each}, name)
        buttons[0].primary = each == order.table.id
        yield Row(name, "Yet to roll Initiative", badge=secrecy(order, each), buttons=buttons)
    yield from combat.waiting_for(order.standing[each] for each in waiting if not controls(order, each))
