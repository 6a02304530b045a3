"""What the editions of Shadowrun have in common: samples in place of creation, and NPCs on the same sheet."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from sixthworld.rules.blocks import Chip, Open, Row, Section, Track
from sixthworld.rules.dice.text import counted
from sixthworld.rules.fields import fold
from sixthworld.rules.game import WITHOUT_MOVES, Game, Way
from sixthworld.rules.pages import pages
from sixthworld.rules.samples import copy_of
from sixthworld.rules.table import S, Table


class Edition(Game[S]):
    ways = {"paper": "Fill in a blank sheet", "random": "Take a random sample runner"}
    words = replace(WITHOUT_MOVES, find_roll="Find a skill or weapon", xp="Karma")

    @abstractmethod
    def samples(self) -> Mapping[str, S]: ...

    def begin(self, table: Table[S], way: Way) -> None:
        if way == "random":
            table.sheet = copy_of(table.source.choice(list(self.samples().values())), table)

    def guidance(self) -> Sequence[Section]:
        return pages(self.folder, "guidance")


def with_ids(entry: dict[str, Any]) -> dict[str, Any]:
    """A fixture gives its things no ids."""
    return {
        key: [with_ids(thing) | {"id": f"{key}{at}"} for at, thing in enumerate(value)]
        if isinstance(value, list)
        else value
        for key, value in entry.items()
    }


def short(attribute: str) -> str:
    return attribute[:3].upper()


def dice_words(count: int) -> str:
    return counted(count, "die", "dice")


def track_row(name: str, track: Track, explain: Open) -> Row:
    """A track on an NPC's card."""
    return Row(track.label, tap=explain, track=replace(track, label=f"{name} {track.label}", shape="small"))


def bestiary_row(name: str, concept: str, look: str, figures: str, lines: Sequence[str]) -> Row:
    detail = "\n".join(filter(None, lines))
    return Row(name, detail, figures, badge=Chip(concept or "NPC"), keywords=look, rule=look)


def named_in(weapon: str, kinds: Iterable[str]) -> str:
    """The longest of the kinds that a weapon's name has in it, as “Heavy pistol” has Pistols."""
    found = (kind for kind in kinds if f" {fold(kind).removesuffix('s')} " in f" {fold(weapon)} ")
    return max(found, key=len, default="")
