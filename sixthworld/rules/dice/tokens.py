"""Notation cut into words, numbers and signs, with errors that point at the text as typed."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from sixthworld.rules.dice import limits
from sixthworld.rules.dice.errors import DiceError
from sixthworld.rules.dice.limits import Limit
from sixthworld.rules.dice.text import fold, quote

WORD = re.compile(r"move|boosted|glitched|advantage|open|tn|vs|fate|red|blue|kh|kl|[dfbwx]")
PIECE = re.compile(r"sr\s*[34]|[0-9]+|[a-z]+|\S")


class Token(NamedTuple):
    text: str
    start: int
    end: int


def _cut(text: str) -> Iterator[Token]:
    for piece in PIECE.finditer(text):
        words = list(WORD.finditer(text, *piece.span()))
        # Words may touch, as in 4dfx2, but an unknown word stays whole so that an error can quote it.
        touching = "".join(word[0] for word in words) == piece[0]
        for match in words if touching else [piece]:
            yield Token("".join(match[0].split()), *match.span())
    yield Token("", len(text), len(text))


class Tokens:
    def __init__(self, text: str) -> None:
        self._typed = text
        self._tokens = list(_cut(fold(text, limits.NOTATION_LENGTH)))
        self._index = 0

    @property
    def _next(self) -> Token:
        return self._tokens[self._index]

    @property
    def position(self) -> int:
        return self._next.start

    def at(self, *words: str) -> bool:
        return self._next.text in words

    def at_number(self) -> bool:
        return self._next.text.isascii() and self._next.text.isdigit()

    def take(self, *words: str) -> str:
        """Step over the next token and return it, if it is one of `words`; else return nothing."""
        if not self.at(*words):
            return ""
        self._index += 1
        return self._tokens[self._index - 1].text

    def sign(self) -> int:
        """1 or -1 for a sign that was stepped over, and 0 if there is none."""
        return {"+": 1, "-": -1, "": 0}[self.take("+", "-")]

    def digits(self, meaning: str) -> int:
        if not self.at_number():
            raise self.expected(meaning)
        return int(self.take(self._next.text))

    def number(self, limit: Limit) -> int:
        position = self.position
        return limit.check(self.digits(limit.name), position)

    def modifier(self) -> int:
        """An optional number with an optional sign."""
        position, sign = self.position, self.sign()
        if not sign and not self.at_number():
            return 0
        return limits.MODIFIER.check((sign or 1) * self.digits("a number"), position)

    def finish(self) -> None:
        if self._next.text:
            raise self.expected("the end of the roll")

    def since(self, position: int) -> str:
        """A quotation of what was typed from `position` up to the next token."""
        return quote(self._typed[position : self.position].strip())

    def expected(self, what: str) -> DiceError:
        after = f" after {quote(self._before())}" if self._index else ""
        found = quote(self._typed[self.position : self._next.end]) if self._next.text else "nothing"
        return DiceError(f"Expected {what}{after}, but found {found}.", self.position)

    def _before(self) -> str:
        return self._typed[: self.position].split()[-1]
