"""What a move was made with, and how the amounts and texts of its steps are read against that."""

import re
from dataclasses import dataclass, field

from sixthworld.rules import dice
from sixthworld.rules.fields import plural
from sixthworld.rules.sixth_world.effects import STATS, Amount, Step, filled
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.sheet import Item, Seat
from sixthworld.rules.table import Record
from sixthworld.rules.things import maybe

NAME = re.compile(r"[a-z]{4,}")  # longer than any part of dice notation
DICE = re.compile(r"\dd\d")
TERM = re.compile(r"[+-]?\d+")


def has_dice(step: Step) -> bool:
    return isinstance(step.amount, str) and DICE.search(step.amount) is not None


class Deed(Record):
    """It is kept with the roll, so that later taps on the card follow from it."""

    key: str  # the move's id
    name: str
    tags: list[str] = []
    item: Item | None = None
    target: str = ""
    target_name: str = ""
    foe: str = ""  # the threat that it banishes
    choice: str = ""
    choice_name: str = ""
    amount: int = 1
    cost: int = 0
    calls: list[tuple[str, int]] = []  # each spirit called, with the Essence offered to it
    summoned: list[str] = []  # those that came
    by_hand: bool = False  # the player throws its dice, so those of its steps wait for them
    side_rolls: dict[str, int] = {}  # so that a changed pick does not throw them again


@dataclass
class Playing:
    """A deed being played out, and what it leaves for the card."""

    table: Seat
    deed: Deed
    tags: set[str] = field(default_factory=set)
    notes: list[str] = field(default_factory=list)
    offers: list[str] = field(default_factory=list)
    waiting: list[Step] = field(default_factory=list)

    @property
    def item(self) -> Item | None:
        """The deed's item as it is now, if it is still on the sheet."""
        return maybe(self.table.sheet.items, self.deed.item.id) if self.deed.item else None

    def waits_for_dice(self, step: Step) -> bool:
        return self.deed.by_hand and has_dice(step) and step.amount not in self.deed.side_rolls

    def notation(self, amount: Amount) -> str:
        return NAME.sub(lambda name: str(self.value_of(name[0])), str(amount)).replace("+-", "-")

    def evaluate(self, amount: Amount) -> int:
        if isinstance(amount, int):
            return amount
        side_rolls = self.deed.side_rolls
        if amount not in side_rolls:
            text = self.notation(amount)
            if DICE.search(text):
                side_rolls[amount] = self.table.throw(dice.parse(text)).total
            else:
                side_rolls[amount] = sum(map(int, TERM.findall(text)))
        return max(0, side_rolls[amount])

    def value_of(self, name: str) -> int:
        if name in STATS:
            return Runner(self.table).stats[name].value
        deed = self.deed
        return {"amount": deed.amount, "halfamount": deed.amount // 2, "cost": deed.cost}[name]

    def word(self, text: str, amount: int = 0) -> str:
        deed = self.deed
        return filled(
            text,
            amount=amount,
            days=plural(amount, "day"),
            item=deed.item.name if deed.item else "",
            target=deed.target_name,
            choice=deed.choice_name,
            name=self.table.sheet.name,
        )
