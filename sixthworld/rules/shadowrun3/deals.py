"""A haggled price is paid, and the goods change hands."""

from typing import Any

from sixthworld.rules.fields import fold, yen
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.shadowrun3.sheet import LIST_LIMIT, Contest, Note, Seat, is_npc
from sixthworld.rules.shadowrun3.verdicts import price_of


def pay(buyer: Seat, seller: Seat, contest: Contest) -> None:
    price, goods = price_of(contest), f" for {contest.what}" if contest.what else ""
    buyer.sheet.nuyen -= price
    seller.sheet.nuyen += price
    buyer.say(f"paid {seller.known_as} {yen(price)}{goods}")
    if buyer.sheet.nuyen < 0:
        buyer.say(f"is {yen(-buyer.sheet.nuyen)} in debt")
    if not is_npc(seller):
        seller.say(f"was paid {yen(price)}{goods}")
    if contest.what:
        bought = Note(id="", name=contest.what, text=f"From {seller.known_as}, for {yen(price)}")
        receive(buyer, *(give_up(seller, contest.what) or ("gear", bought)))


def give_up(seller: Seat, name: str) -> tuple[str, Any] | None:
    """The list that it was in, and the thing. An NPC sells from stock, as its own kit is the GM's secret."""
    for kind in () if is_npc(seller) else ("gear", "weapons"):
        things = getattr(seller.sheet, kind)
        for thing in things:
            if fold(thing.name) == fold(name):
                things.remove(thing)
                return kind, thing
    return None


def receive(buyer: Seat, kind: str, thing: Any) -> None:
    things = getattr(buyer.sheet, kind)
    if len(things) >= LIST_LIMIT:
        raise Refusal(f"The buyer’s {kind} list is full, at {LIST_LIMIT}. Remove something first.")
    things.append(thing.model_copy(update={"id": buyer.new_id()}))
