"""Nuyen, and getting things."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from sixthworld.rules.fields import NAME_LIMIT, Count, Id, Input, Label, Line, Money, Name, Price, yen
from sixthworld.rules.game import Command
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world import boons, chrome, programs
from sixthworld.rules.sixth_world.catalogue import Catalogue, catalogue, look_up
from sixthworld.rules.sixth_world.crew import living
from sixthworld.rules.sixth_world.entries import Boxes, Damage
from sixthworld.rules.sixth_world.kept import book_of, keep
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.sheet import Item, Payment, Seat, own
from sixthworld.rules.things import maybe

DIRECT = "direct"  # an implant that goes in no host
OptionalPrice = Annotated[Price | None, BeforeValidator(lambda typed: typed if str(typed).strip() else None)]


def enter(table: Seat, amount: int, note: str) -> None:
    table.sheet.ledger.append(Payment(id=table.new_id(), amount=amount, note=note))


def charge(table: Seat, price: int, note: str, field: str = "price") -> None:
    if price > table.sheet.nuyen and price:
        raise Refusal(f"That takes {yen(price)}, and you have {yen(table.sheet.nuyen)}.", field)
    if price:
        enter(table, -price, note)
        table.say(f"paid {yen(price)}")


class Order(Input):
    """A catalogue entry, and the version of it that is wanted."""

    ref: Id
    quantity: Annotated[Count, Field(ge=1, le=99)] = 1
    host: Id = ""
    model: Id = ""
    disguised: bool = False
    detail: Label = ""
    minutes: Annotated[Count, Field(ge=1)] = 60


class Purchase:
    def __init__(self, book: Catalogue, order: Order) -> None:
        self.order, self.gear = order, look_up(book.gear, order.ref)
        self.models = chrome.gun_models(book, self.gear)
        self.gun = maybe(self.models, order.model) or next(iter(self.models), None)

    @property
    def list_price(self) -> int | None:
        gear = self.gear
        price = gear.models[self.gun.group] if self.gun else gear.price
        if price is None:
            return None
        return (price + gear.disguise if self.order.disguised else price) * self.count

    @property
    def count(self) -> int:
        return self.order.quantity if self.gear.supply == 1 else 1

    def item(self, table: Seat) -> Item:
        item = own(self.gear, table.new_id())
        if self.gun:
            chrome.build_in(item, self.gun)
        if self.order.disguised and item.disguise:
            item.tags = tuple(tag for tag in item.tags if tag != "obvious")
        if self.order.detail:
            item.name = f"{item.name} ({self.order.detail})"[:NAME_LIMIT].strip()
        if item.kind == "drug" and not item.minutes:
            item.minutes = self.order.minutes
        if item.supply:
            item.supply *= self.count
        return item


class Buy(Order, Command):
    """A bought implant waits for surgery. With `free` a thing is simply theirs already."""

    price: OptionalPrice = None
    free: bool = False

    def apply(self, table: Seat) -> None:
        purchase = Purchase(book_of(table), self)
        item = purchase.item(table)
        what = f"{item.name} ×{purchase.count}" if purchase.count > 1 else item.name
        table.say(f"got {what}" if self.free else f"bought {what}")
        charge(table, self.price_paid(purchase), item.name)
        if item.kind == "implant":
            item.stowed = not self.free
            self.fit(table, item)
        acquire(table, item)

    def price_paid(self, purchase: Purchase) -> int:
        if self.free:
            return 0
        price = purchase.list_price if self.price is None else self.price
        if price is None:
            raise Refusal("This has no list price. Ask the GM, and type theirs.", "price")
        return price

    def fit(self, table: Seat, implant: Item) -> None:
        hosts = chrome.hosts_with_room(table.sheet.items, implant)
        host = maybe(hosts, self.host) if self.host else next(iter(hosts), None)
        if host is None and self.host not in ("", DIRECT):
            raise Refusal(f"There is no room for {implant.name} in that.", "host")
        if host is None and "hosted-only" in implant.tags:
            raise Refusal(f"{implant.name} only goes in a host with room for it.")
        implant.host = host.id if host else ""
        implant.stowed |= bool(host and host.stowed)
        left = chrome.essence_after_surgery(Runner(table))
        if not self.free and not chrome.leaves_essence(implant, left):
            raise Refusal(
                f"{implant.name} takes {implant.essence} Essence. You have {left}, and must keep 1."
            )


def acquire(table: Seat, item: Item) -> None:
    sheet = table.sheet
    alike = [other for other in sheet.items_of(item.kind) if item.ref and other.ref == item.ref]
    same = next((other for other in alike if other.name == item.name), None)
    if same and item.kind in ("spell", "spirit", "totem"):
        raise Refusal(f"You have {item.name} already.")
    if same and same.supply is not None and item.supply and same.minutes == item.minutes:
        same.supply += item.supply
        return
    if item.kind == "program":
        item.stowed = bool(programs.cannot_load(Runner(table), item))
    if item.kind == "deck":
        item.stowed = Runner(table).deck is not None
    if item.kind == "totem":
        sheet.items = [other for other in sheet.items if other.kind != "totem"]
    sheet.items += chrome.with_included(book_of(table), item, table.new_id)
    keep(table)
    boons.lapse(table)


class Invent(Command):
    """Something that the catalogue lacks. Its tags and ratings are edited afterwards."""

    kind: Literal[
        "supplies", "weapon", "armor", "implant", "vehicle", "drone", "deck", "program", "totem"
    ] = "supplies"
    name: Name
    text: Line = ""
    damage: Damage = ""
    ammo: Boxes = 0
    armor: Count = 0
    essence: Boxes = 0
    supply: Count = 0
    price: OptionalPrice = None

    def apply(self, table: Seat) -> None:
        like = catalogue().gear_of(self.kind)[0]
        fields = self.model_dump(exclude={"price", "supply"})
        item = Item(
            id=table.new_id(), supply=self.supply or None, ratings=like.ratings, size=like.size, **fields
        )
        if self.kind == "weapon":
            item.tags = ("ranged", "gun", "small-arms", "semiauto") if self.ammo else ("melee",)
        table.say(f"got {item.name}")
        charge(table, self.price or 0, item.name)
        acquire(table, item)


class Pay(Command):
    """A line in the ledger. Its direction is a button, because a phone's number pad has no minus."""

    amount: Money
    note: Line = ""
    direction: Literal["in", "out"] = "in"

    def apply(self, table: Seat) -> None:
        amount = -abs(self.amount) if self.direction == "out" else self.amount
        if not amount:
            raise Refusal("Type an amount.", "amount")
        enter(table, amount, self.note)
        line = f"earned {yen(amount)}" if amount > 0 else f"spent {yen(-amount)}"
        table.say(f"{line} ({self.note})" if self.note else line)


class Transfer(Command):
    to: Id
    amount: Annotated[Price, Field(ge=1)]
    note: Label = ""

    def apply(self, table: Seat) -> None:
        other, why = table.seat(self.to), f": {self.note}" if self.note else ""
        if self.to not in living(table):
            raise Refusal("Choose a crewmate.", "to")
        charge(table, self.amount, f"To {other.sheet.name}{why}", "amount")
        enter(other, self.amount, f"From {table.sheet.name}{why}")
        other.say(f"got {yen(self.amount)} from {table.sheet.name}")
