"""How large a roll may be. Together the limits keep the odds of any roll quick and printable."""

from dataclasses import dataclass

from sixthworld.rules.dice.errors import DiceError
from sixthworld.rules.dice.text import quote

NOTATION_LENGTH = 200
FACES_LENGTH = 2_000
DICE = 100
TERMS = 10
# Counting the ways to make each total of a sum takes time that grows with the square of this.
DIFFERENT_TOTALS = 2_000
# A total fits a 32-bit database column.
TOTAL = 1_000_000_000


@dataclass(frozen=True)
class Limit:
    name: str
    lowest: int
    highest: int

    def check(self, value: int, position: int | None = None) -> int:
        if not self.lowest <= value <= self.highest:
            allowed = f"{self.name} must be from {self.lowest:,} to {self.highest:,}"
            raise DiceError(f"{quote(str(value))} is out of range: {allowed}.", position)
        return value


COUNT = Limit("the number of dice", 1, DICE)
POOL = Limit("the number of dice", 0, DICE)
SIDES = Limit("the number of sides", 1, 1_000)
MODIFIER = Limit("the modifier", -1_000_000, 1_000_000)
MULTIPLIER = Limit("the multiplier", 1, 1_000_000)
THRESHOLD = Limit("the threshold", 1, DICE)
# Two full pools at this target give fractions of 2,646 digits; Python prints at most 4,300.
TARGET = Limit("the target number", 0, 100)
RATING = Limit("the number of red or blue dice", 0, DICE)
