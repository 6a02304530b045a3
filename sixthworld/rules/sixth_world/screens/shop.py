"""The shop, and custom items."""

from collections.abc import Iterator

from sixthworld.rules.blocks import (
    Block,
    Button,
    Do,
    Filter,
    Open,
    Option,
    Options,
    Pick,
    Row,
    Section,
    Stepper,
    Submit,
    Text,
    Tick,
    Typed,
)
from sixthworld.rules.fields import Id, joined, plural, yen
from sixthworld.rules.game import Drawer
from sixthworld.rules.layouts import Panel
from sixthworld.rules.sixth_world import chrome
from sixthworld.rules.sixth_world.commands.shopping import DIRECT, Order, Purchase
from sixthworld.rules.sixth_world.entries import Gear
from sixthworld.rules.sixth_world.kept import book_of
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.screens import words
from sixthworld.rules.sixth_world.screens.items import explained
from sixthworld.rules.sixth_world.sheet import Seat

SHELVES = {
    "": "All",
    "weapon": "Weapons",
    "armor": "Armor",
    "supplies": "Supplies",
    "drug": "Drugs",
    "implant": "Chrome",
    "deck": "Decks",
    "program": "Programs",
    "vehicle": "Vehicles",
    "drone": "Drones",
    "talisman": "Talismans",
    "spell": "Spells",
    "spirit": "Spirits",
    "totem": "Totems",
}
NOT_SOLD = ("spell", "spirit", "totem")  # the GM grants these
INVENTIONS = {
    "supplies": ("Gear", ["supply"]),
    "weapon": ("Weapon", ["ammo"]),
    "armor": ("Armor", ["armor"]),
    "implant": ("Implant", ["essence"]),
    "vehicle": ("Vehicle", []),
    "drone": ("Drone", []),
    "deck": ("Deck", []),
    "program": ("Program", []),
}


class Browsing(Drawer):
    """Where in the shop somebody is, which a purchase brings them back to."""

    shelf: Id = ""
    affordable: bool = False

    def showing(self, shelf: str, affordable: bool) -> Open:
        return Open("shop", {"shelf": shelf, "affordable": int(affordable)})

    @property
    def here(self) -> Open:
        return self.showing(self.shelf, self.affordable)


class ShopDrawer(Browsing):
    def draw(self, table: Seat) -> Panel:
        nuyen, groups = table.sheet.nuyen, dict[str, list[Block]]()
        for gear in book_of(table).gear.values():
            stocked = gear.kind == self.shelf if self.shelf else gear.kind not in NOT_SOLD
            if stocked and "unarmed" not in gear.tags and not (self.affordable and (gear.price or 0) > nuyen):
                groups.setdefault(
                    joined(
                        SHELVES[gear.kind], gear.group.lower() if gear.group != SHELVES[gear.kind] else ""
                    ),
                    [],
                ).append(self.row(gear, nuyen))
        knows_magic = "awakened" in Runner(table).tags or not table.sheet.archetype
        within_means = Option("I can afford", self.showing(self.shelf, not self.affordable), self.affordable)
        shelves = [
            Option(name, self.showing(shelf, self.affordable), shelf == self.shelf)
            for shelf, name in SHELVES.items()
            if knows_magic or shelf not in NOT_SOLD
        ]
        blocks: list[Block] = [
            Filter("Search by name or tag"),
            Options("", [*shelves, within_means], compact=True),
        ]
        return Panel("Shop", [*blocks, *(Section(title, rows) for title, rows in groups.items())], yen(nuyen))

    def row(self, gear: Gear, nuyen: int) -> Row:
        price = "" if gear.kind in NOT_SOLD else "ask" if gear.price is None else yen(gear.price)
        tap = Open("buy", {"ref": gear.id, **self.here.arguments})
        return Row(
            gear.name,
            words.figures(gear),
            price,
            tap=tap,
            muted=(gear.price or 0) > nuyen,
            keywords=gear.text,
        )


class BuyDrawer(Order, Browsing):
    def draw(self, table: Seat) -> Panel:
        purchase = Purchase(book_of(table), self)
        gear, price = purchase.gear, purchase.list_price
        back = Button("Back", self.here)
        if gear.kind in NOT_SOLD:
            buttons = [
                back,
                Button("Learn it", Submit("free", "true"), primary=True, note="with the GM’s leave"),
            ]
            return Panel(gear.name, list(explained(gear)), submits=Do("buy"), buttons=buttons, then=self.here)
        purse = Row("In hand", aside=yen(table.sheet.nuyen))
        haggled = Typed(
            "price",
            "Another price" if price is not None else "The GM’s price",
            numeric=True,
            folded=price is not None,
        )
        blocks = [*explained(gear), *self.questions(Runner(table), purchase), purse, haggled]
        buttons = [
            back,
            Button("I have it", Submit("free", "true"), note="no charge"),
            Button("Buy", Submit(), primary=True),
        ]
        return Panel(
            gear.name, blocks, "" if price is None else yen(price), Do("buy"), buttons, then=self.here
        )

    def questions(self, runner: Runner, purchase: Purchase) -> Iterator[Block]:
        gear = purchase.gear
        if gear.supply == 1:
            yield Stepper("quantity", "How many", self.quantity, 1, 99)
        if purchase.gun:
            yield Pick("model", "Model", {gun.id: gun.name for gun in purchase.models}, purchase.gun.id)
        if gear.disguise:
            yield Tick("disguised", "Passes for flesh", checked=self.disguised, note=f"+{yen(gear.disguise)}")
        if gear.detail:
            yield Typed("detail", gear.detail)
        if gear.kind == "drug" and not gear.minutes:
            yield Typed("minutes", "Minutes that it lasts", "60", numeric=True)
        if gear.kind == "implant":
            yield from self.fitting(runner, gear)

    def fitting(self, runner: Runner, gear: Gear) -> Iterator[Block]:
        places = {host.id: f"In {host.name}" for host in chrome.hosts_with_room(runner.sheet.items, gear)}
        places |= {} if "hosted-only" in gear.tags else {DIRECT: "Straight into the body"}
        place = self.host if self.host in places else next(iter(places), DIRECT)
        if len(places) > 1:
            yield Pick("host", "Fit it", places, place)
        essence = gear.essence * (place == DIRECT)
        days = plural(max(1, chrome.DAYS_AN_ESSENCE * essence), "day")
        yield Text(
            f"You have {chrome.essence_after_surgery(runner)} Essence.",
            f"Takes {essence} Essence and {days} of surgery.",
            "chrome",
        )


class InventDrawer(Drawer):
    kind: Id = "supplies"

    def draw(self, table: Seat) -> Panel:
        kind = self.kind if self.kind in INVENTIONS else "supplies"
        blocks: list[Block] = [
            Pick("kind", "What", {each: name for each, (name, _) in INVENTIONS.items()}, kind),
            Typed("name", "Name"),
        ]
        if kind in ("weapon", "drone", "program"):
            blocks.append(Typed("damage", "Damage", hint="1d8+1"))
        blocks += [Stepper(number, number.title(), 0, 0, 30) for number in INVENTIONS[kind][1]]
        blocks += [Typed("text", "Notes"), Typed("price", "Price, if you pay for it", numeric=True)]
        return Panel(
            "Custom item", blocks, submits=Do("invent"), buttons=[Button("Add", Submit(), primary=True)]
        )
