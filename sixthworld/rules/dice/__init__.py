"""The dice of all five games: notation, rolls, hand-entered faces and exact odds."""

from sixthworld.rules.dice.engine import Expression, odds, parse, read, roll
from sixthworld.rules.dice.errors import DiceError
from sixthworld.rules.dice.move import Move
from sixthworld.rules.dice.results import Die, Group, Odds, Result

__all__ = [
    "DiceError",
    "Die",
    "Expression",
    "Group",
    "Move",
    "Odds",
    "Result",
    "odds",
    "parse",
    "read",
    "roll",
]
