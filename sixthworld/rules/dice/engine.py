"""The four things that can be done with any kind of test: parse, roll, read and work out the odds."""

from collections.abc import Callable
from random import Random

from sixthworld.rules.dice.faces import RandomFaces, TypedFaces
from sixthworld.rules.dice.fate import Fate
from sixthworld.rules.dice.move import Move
from sixthworld.rules.dice.results import Odds, Result
from sixthworld.rules.dice.sr3 import Sr3, Sr3Open
from sixthworld.rules.dice.sr4 import Sr4
from sixthworld.rules.dice.sums import Sum
from sixthworld.rules.dice.tokens import Tokens

Expression = Sum | Move | Sr4 | Sr3 | Sr3Open | Fate

NAMED_TESTS: dict[str, Callable[[Tokens], Expression]] = {
    Move.kind: Move.parse,
    Sr4.kind: Sr4.parse,
    Sr3.kind: Sr3.parse,
    Fate.kind: Fate.parse,
}


def parse(text: str) -> Expression:
    """Read dice notation. Whatever this accepts is within the limits, for rolling and for odds."""
    tokens = Tokens(text)
    name = tokens.take(*NAMED_TESTS)
    expression = NAMED_TESTS[name](tokens) if name else Sum.parse(tokens)
    tokens.finish()
    return expression


def roll(expression: Expression, source: Random) -> Result:
    return expression.resolve(RandomFaces(source))


def read(expression: Expression, typed_faces: str) -> Result:
    """Interpret real dice, typed in throwing order."""
    faces = TypedFaces(typed_faces)
    result = expression.resolve(faces)
    faces.finish()
    return result


def odds(expression: Expression) -> Odds:
    return expression.odds()
