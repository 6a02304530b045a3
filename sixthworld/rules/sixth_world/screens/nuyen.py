"""The Gear & nuyen tab, and the drawers that move money."""

from sixthworld.rules.blocks import (
    Block,
    Button,
    Do,
    Filter,
    Open,
    Pick,
    Row,
    Section,
    Submit,
    Text,
    Typed,
)
from sixthworld.rules.fields import yen
from sixthworld.rules.game import Drawer
from sixthworld.rules.layouts import Panel
from sixthworld.rules.sixth_world.crew import living
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.screens.loadout import item_row
from sixthworld.rules.sixth_world.screens.moves import button_for
from sixthworld.rules.sixth_world.sheet import Item, Payment, Seat

RECENT = 5


def supply_row(runner: Runner, item: Item) -> Row:
    row = item_row(
        item, item.text if item.kind == "drug" else "", f"×{item.supply}" if item.supply is not None else ""
    )
    row.muted = item.supply == 0
    if item.supply != 0 and (item.kind == "drug" or item.verb):
        row.buttons = [
            button_for(
                runner, item.verb or "Take", "pop-pills" if item.kind == "drug" else "use", item=item.id
            )
        ]
    return row


def payment_row(payment: Payment) -> Row:
    return Row(
        payment.note or ("Earned" if payment.amount > 0 else "Spent"),
        aside=f"{'+' if payment.amount > 0 else ''}{yen(payment.amount)}",
        nested=True,
    )


def gear_sections(runner: Runner) -> list[Section]:
    sheet = runner.sheet
    supplies: list[Block] = [supply_row(runner, item) for item in sheet.items_of("supplies", "drug")]
    money = [
        Button("Earn or spend", Open("pay")),
        *([Button("Send", Open("transfer"))] if living(runner.table) else []),
    ]
    ledger: list[Block] = [
        Row("In hand", aside=yen(sheet.nuyen)),
        *map(payment_row, sheet.ledger[: -RECENT - 1 : -1]),
    ]
    if len(sheet.ledger) > RECENT:
        money.append(Button("Ledger", Open("ledger")))
    getting = [Button("Shop", Open("shop")), Button("Custom item", Open("invent"))]
    return [
        Section("Gear", supplies or [Text("Empty pockets.", muted=True)], getting),
        Section("Nuyen", ledger, money),
    ]


class LedgerDrawer(Drawer):
    def draw(self, table: Seat) -> Panel:
        rows = [payment_row(payment) for payment in reversed(table.sheet.ledger)]
        return Panel("Ledger", [Filter("Find a payment"), Section("", rows)], yen(table.sheet.nuyen))


class PayDrawer(Drawer):
    def draw(self, table: Seat) -> Panel:
        blocks = [
            Typed("amount", "Amount", hint="2,350¥", numeric=True),
            Typed("note", "For", hint="The Halcyon job"),
        ]
        buttons = [Button("Spend", Submit("direction", "out")), Button("Earn", Submit("direction", "in"))]
        return Panel("Nuyen", blocks, yen(table.sheet.nuyen), Do("pay"), buttons)


class TransferDrawer(Drawer):
    def draw(self, table: Seat) -> Panel:
        crew = living(table)
        blocks: list[Block] = [
            Pick("to", "To", crew, next(iter(crew), "")),
            Typed("amount", "Amount", numeric=True),
            Typed("note", "For"),
        ]
        return Panel(
            "Send nuyen",
            blocks,
            yen(table.sheet.nuyen),
            Do("transfer"),
            [Button("Send", Submit(), primary=True)],
        )
