"""The moves reference, for a table with no screen."""

from collections.abc import Iterable

from sixthworld.rules.blocks import (
    Block,
    Open,
    RollRow,
    Section,
    Text,
)
from sixthworld.rules.sixth_world.catalogue import catalogue
from sixthworld.rules.sixth_world.entries import Move
from sixthworld.rules.sixth_world.kept import book_of
from sixthworld.rules.sixth_world.screens import words
from sixthworld.rules.sixth_world.sheet import Seat

ROLLED_WITH = {
    "spell": "the spell’s stat",
    "spirit": "the spirit’s stat",
    "karma": "Karma burned",
}
HARM = ("armor", "wounds-and-stun", "major-trauma", "bleeding-out-and-death", "healing")
BASICS = ("moves", "boosted", "glitched", "forward", "ongoing", "hold")


def crib(table: Seat) -> list[Section]:
    book = book_of(table)
    return [
        Section("Rolling", primer(BASICS)),
        Section("Core moves", [in_full(move) for move in book.moves_from("core")]),
        Section("Secondary moves", [in_full(move) for move in book.moves_from("secondary")]),
        Section("Harm", primer(HARM)),
    ]


def primer(topics: Iterable[str]) -> list[Block]:
    return [Text(topic.text, f"{topic.name}.") for topic in map(catalogue().primer.__getitem__, topics)]


def roll_of(move: Move) -> str:
    return f"2d6 + {ROLLED_WITH.get(move.roll, move.roll.title())}" if move.roll else ""


def in_full(move: Move) -> RollRow:
    read = Open("move", {"move": move.id})
    return RollRow(move.name, roll_of(move), read, read, text=words.move_text(move))
