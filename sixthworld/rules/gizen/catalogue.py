"""The fixtures, validated and loaded once."""

from collections.abc import Mapping
from functools import cache
from typing import TypeVar

from sixthworld.rules.fixtures import read_fixture
from sixthworld.rules.gizen.entries import Kit, Move, StatName
from sixthworld.rules.patches import Document
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.table import Record

T = TypeVar("T")


class Topic(Record):
    name: str
    text: str = ""


class Advancement(Topic):
    learns: tuple[str, ...] = ()
    raises: tuple[StatName, ...] = ()
    perk: str = ""
    retires: bool = False


class Playbook(Topic):
    move: str
    learns: str
    advancements: dict[str, Advancement]


class Clan(Topic):
    move: str
    credits: int
    gear: tuple[str, ...]
    picks: int
    offers: tuple[tuple[str, ...], ...]


class Body(Topic):
    learns: tuple[str, ...]


class Wound(Topic):
    rests: bool = False
    extra: bool = False
    kills: bool = False


class Catalogue(Record):
    lists: dict[str, str]
    moves: dict[str, Move]
    gear: dict[str, Kit]
    playbooks: dict[str, Playbook]
    clans: dict[str, Clan]
    bodies: dict[str, Body]
    ideas: dict[str, list[str]]
    wounds: dict[str, Wound]
    questions: dict[str, str]
    npcs: dict[str, Document]
    primer: dict[str, dict[str, str]]
    guidance: dict[str, dict[str, str]]

    def moves_in(self, *lists: str) -> list[Move]:
        return [move for source in lists for move in self.moves.values() if move.source == source]


@cache
def catalogue() -> Catalogue:
    tables = read_fixture("gizen/tables")
    moves = {
        move_id: {"id": move_id, "source": source, **entry}
        for source in tables["lists"]
        for move_id, entry in read_fixture(f"gizen/moves/{source}").items()
    }
    return Catalogue(moves=moves, gear=read_fixture("gizen/gear"), **read_fixture("gizen/origins"), **tables)


def look_up(shelf: Mapping[str, T], key: str, field: str = "") -> T:
    if key not in shelf:
        raise Refusal("That is not on offer. Choose from the list.", field)
    return shelf[key]
