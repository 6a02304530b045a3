"""Finds words in text whatever their case, accents or script, and cuts a snippet round them."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from itertools import accumulate
from typing import NamedTuple

BEFORE, LENGTH, WORD = 50, 170, 20  # of a snippet, in characters
# Unicode takes these for letters in their own right, but people type them without the stroke.
LETTERS = {"ł": "l", "ø": "o", "đ": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe"}
UNSAID = "'’ʼ\\"  # apostrophes, and Markdown's escape
PLAIN = str.maketrans(LETTERS | dict.fromkeys(UNSAID, ""))
UNUSUAL = re.compile(rf"[\x80-\U0010ffff{re.escape(UNSAID)}]+")


class Folds(dict[int, str]):
    """What each character is compared as. One by one, so that a match leads back to the text as written."""

    def __missing__(self, code: int) -> str:
        pieces = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", chr(code)).casefold())
        self[code] = "".join(each for each in pieces if not unicodedata.combining(each)).translate(PLAIN)
        return self[code]


FOLDS = Folds()


class Piece(NamedTuple):
    text: str
    matches: bool


def plain(text: str) -> str:
    """Only what needs more than lowering is looked up, which in most texts is little."""
    return UNUSUAL.sub(lambda run: run[0].translate(FOLDS), text).lower()


def words_of(query: str) -> set[str]:
    return set(plain(query).split())


def spans(text: str, words: set[str]) -> list[tuple[int, int]]:
    """Where the words are in the text as written."""
    ends = list(accumulate(len(FOLDS[ord(character)]) for character in text))
    longest_first = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    return [
        (bisect_right(ends, match.start()), bisect_left(ends, match.end()) + 1)
        for match in re.finditer(longest_first, plain(text))
    ]


def snippet(text: str, words: set[str]) -> list[Piece]:
    """The text around its first match, in pieces that match and pieces that do not."""
    found = spans(text, words)
    start = max(0, found[0][0] - BEFORE) if found and len(text) > LENGTH else 0
    if start:
        start = text.find(" ", start, start + WORD) + 1 or start  # at a word, in a script that has spaces
    stop, pieces = start + LENGTH, [Piece("…" * (start > 0), False)]
    for first, last in found:
        if start <= first < stop:
            pieces += [Piece(text[start:first], False), Piece(text[first:last], True)]
            start = last
    pieces.append(Piece(text[start:stop] + "…" * (max(start, stop) < len(text)), False))
    return [piece for piece in pieces if piece.text]
