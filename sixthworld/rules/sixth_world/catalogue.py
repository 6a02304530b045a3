"""The Sixth World fixtures, read and validated once."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

from sixthworld.rules.fixtures import read_fixture
from sixthworld.rules.lazy import lazy
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world.entries import Archetype, Gear, Kind, Metatype, Move, State, Topic

T = TypeVar("T", bound=Topic)

GEAR_FILES: dict[Kind, str] = {
    "weapon": "weapons",
    "armor": "armor",
    "implant": "implants",
    "deck": "decks",
    "program": "programs",
    "vehicle": "vehicles",
    "drone": "drones",
    "drug": "drugs",
    "supplies": "supplies",
    "talisman": "talismans",
    "spell": "spells",
    "spirit": "spirits",
    "totem": "totems",
}
COMMON = ("core", "secondary", "spirit", "gear", "plain")  # the sources of moves that take no learning
OPEN = "homebrew"  # the source of a move that belongs to no archetype, and that any runner can learn


@dataclass(frozen=True, eq=False)
class Catalogue:
    archetypes: dict[str, Archetype]
    metatypes: dict[str, Metatype]
    moves: dict[str, Move]
    gear: dict[str, Gear]
    injuries: dict[str, Topic]
    states: dict[str, State]
    tags: dict[str, Topic]
    primer: dict[str, Topic]

    @lazy
    def common_moves(self) -> dict[str, Move]:
        return {move.id: move for move in self.moves_from(*COMMON) if "learned" not in move.tags}

    def moves_from(self, *sources: str) -> list[Move]:
        return [move for move in self.moves.values() if move.source in sources]

    def moves_named(self, ids: Iterable[str]) -> list[Move]:
        return [self.moves[move] for move in ids if move in self.moves]

    def moves_of(self, archetype: Archetype) -> list[Move]:
        """Those that it starts with, and those that it can learn as its own."""
        named = {*archetype.moves, *archetype.more_moves}
        return [move for move in self.moves.values() if move.source == archetype.id or move.id in named]

    def learnable(self) -> list[Move]:
        """The moves that not everybody has, and that no metatype gives."""
        sources = {*self.archetypes, OPEN}
        return [move for move in self.moves.values() if move.source in sources or "learned" in move.tags]

    def gear_named(self, refs: Iterable[str]) -> list[Gear]:
        """Homebrew can be deleted, so whatever names gear may name some that has gone."""
        return [self.gear[ref] for ref in refs if ref in self.gear]

    def gear_of(self, *kinds: str) -> list[Gear]:
        return [gear for gear in self.gear.values() if gear.kind in kinds]


def entries(model: type[T], file: str, **common: Any) -> dict[str, T]:
    return {entry["id"]: model(**entry, **common) for entry in read_fixture(f"sixth_world/{file}")}


@cache
def catalogue() -> Catalogue:
    archetypes = entries(Archetype, "archetypes")
    moves: dict[str, Move] = {}
    for source in ("core", "secondary", "metatype", *archetypes, "spirit", "gear", "plain"):
        moves |= entries(Move, f"moves/{source}", source=source)
    gear: dict[str, Gear] = {}
    for kind, file in GEAR_FILES.items():
        gear |= entries(Gear, f"gear/{file}", kind=kind)
    return Catalogue(
        archetypes=archetypes,
        metatypes=entries(Metatype, "metatypes"),
        moves=moves,
        gear=gear,
        injuries=entries(Topic, "injuries"),
        states=entries(State, "states"),
        tags=entries(Topic, "tags"),
        primer=entries(Topic, "primer"),
    )


def look_up(shelf: Mapping[str, T], entry_id: str, field: str = "") -> T:
    if entry_id not in shelf:
        raise Refusal(f"The catalogue has no “{entry_id}”.", field)
    return shelf[entry_id]
