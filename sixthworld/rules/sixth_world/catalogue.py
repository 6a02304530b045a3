"""The Sixth World fixtures, read and validated once."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

from sixthworld.rules.fixtures import read_fixture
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


@dataclass(frozen=True)
class Catalogue:
    archetypes: dict[str, Archetype]
    metatypes: dict[str, Metatype]
    moves: dict[str, Move]
    gear: dict[str, Gear]
    injuries: dict[str, Topic]
    states: dict[str, State]
    tags: dict[str, Topic]
    primer: dict[str, Topic]

    def moves_from(self, *sources: str) -> list[Move]:
        return [move for move in self.moves.values() if move.source in sources]

    def learnable(self) -> list[Move]:
        """The moves that not everybody has, and that no metatype gives."""
        return [
            move for move in self.moves.values() if move.source in self.archetypes or "learned" in move.tags
        ]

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
