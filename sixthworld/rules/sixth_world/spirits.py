"""Building a spirit, and what becomes of its Essence when it goes."""

from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from sixthworld.rules.fields import Count, Input, Label, plural
from sixthworld.rules.sixth_world import boons
from sixthworld.rules.sixth_world.effects import StatName
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.sheet import Item, Seat
from sixthworld.rules.sixth_world.totals import Number

POINTS, HIGHEST_MOVE = 4, 3
MOVES = ("harm", "search", "guard", "enthrall", "mentor")
ELEMENTS = ("air", "earth", "fire", "water")
DOMAINS = ("urban", "plains", "forest", "mountain", "earth", "desert", "sky", "storm", "swamps", "water")
# What each tag costs. Wild gives a point, and a weakness pays for one other tag.
TAG_POINTS = {
    "aspect": 1,
    "robust": 1,
    "generous": 1,
    "insubstantial": 1,
    "engulf": 1,
    "wild": -1,
    "weakness": 0,
}

Tag = Literal["aspect", "robust", "generous", "insubstantial", "engulf", "wild", "weakness"]
Points = Annotated[Count, Field(le=9)]


class Nature(NamedTuple):
    stat: StatName
    damage: str
    ratings: dict[str, int]


NATURES = {
    "watcher": Nature("sharp", "", {"search": 2, "wounds": -2}),
    "teacher": Nature("skilled", "1d4", {"mentor": 2, "harm": -2}),
    "protector": Nature("steady", "1d8", {"guard": 1, "enthrall": -1, "wounds": 2}),
    "destroyer": Nature("hard", "1d10", {"harm": 2, "mentor": -1, "search": -2, "wounds": 1, "armor": 1}),
    "seducer": Nature("smooth", "1d4", {"enthrall": 2, "harm": -1, "wounds": -1}),
}


def nature_of(spirit: Item) -> Nature:
    return next((NATURES[tag] for tag in spirit.tags if tag in NATURES), NATURES["protector"])


class Design(Input):
    """A spirit as the builder asks for it."""

    name: Label = ""
    type: Literal["natural", "elemental"] = "natural"
    domain: Label = ""
    nature: Literal["watcher", "teacher", "protector", "destroyer", "seducer"] = "protector"
    harm: Points = 0
    search: Points = 0
    guard: Points = 0
    enthrall: Points = 0
    mentor: Points = 0
    tags: Annotated[list[Tag], Field(max_length=20)] = []
    weakness: Label = ""

    @property
    def domains(self) -> tuple[str, ...]:
        return ELEMENTS if self.type == "elemental" else DOMAINS

    @property
    def home(self) -> str:
        return self.domain if self.domain in self.domains else self.domains[0]

    @property
    def moves(self) -> tuple[str, ...]:
        return MOVES[1:] if self.nature == "watcher" else MOVES

    def spirit(self, item_id: str) -> Item:
        nature = NATURES[self.nature]
        bought = {move: getattr(self, move) for move in self.moves} | {"armor": 1, "wounds": 8}
        free = ["aspect"] if self.type == "elemental" else []
        sort = self.nature if self.type == "natural" else self.type
        return Item(
            id=item_id,
            kind="spirit",
            name=self.name or f"{self.home} {sort}".title(),
            text=f"Its weakness: {self.weakness}." if self.weakness and "weakness" in self.tags else "",
            tags=tuple(dict.fromkeys([self.type, self.nature, self.home, *free, *self.tags])),
            damage=nature.damage,
            ratings={rating: points + nature.ratings.get(rating, 0) for rating, points in bought.items()},
        )

    def points_left(self, runner: Runner) -> int:
        return points_left(runner, self.spirit(""))

    def problems(self, runner: Runner) -> list[str]:
        ratings = self.spirit("").ratings
        too_high = [move for move in self.moves if ratings[move] > HIGHEST_MOVE]
        problems = [f"{move.title()} cannot pass +{HIGHEST_MOVE}." for move in too_high]
        if (left := self.points_left(runner)) < 0:
            problems.append(f"That is {plural(-left, 'more spirit point')} than you have.")
        return problems


def points_left(runner: Runner, spirit: Item) -> int:
    """Of this runner's budget for building it."""
    inborn = nature_of(spirit).ratings
    spent = sum(spirit.ratings[move] - inborn.get(move, 0) for move in MOVES if move in spirit.ratings)
    tags = TAG_POINTS.keys() & spirit.tags
    if "elemental" in spirit.tags:
        tags.discard("aspect")
    spent += sum(TAG_POINTS[tag] for tag in tags)
    if "weakness" in tags and any(TAG_POINTS[tag] > 0 for tag in tags):
        spent -= 1
    return POINTS + Number(runner.standing("spirit-points", set(spirit.tags))).value - spent


def as_summoned(runner: Runner, spirit: Item) -> dict[str, int]:
    """Its ratings. A flaw takes its points from the best of the bought moves, unless the spirit was built
    without them."""
    flaw = -Number(runner.standing("spirit-points", set(spirit.tags))).value
    ratings, inborn = dict(spirit.ratings), nature_of(spirit).ratings
    for _ in range(min(flaw, -points_left(runner, spirit))):
        if rated := [move for move in MOVES if move in ratings]:
            ratings[max(rated, key=lambda move: ratings[move] - inborn.get(move, 0))] -= 1
    return ratings


def release(table: Seat, summon: Item, *, forced: bool = False) -> None:
    """Its Essence returns; only half of it, rounded down, if it was destroyed or banished by another."""
    back = summon.committed // 2 if forced else summon.committed
    table.sheet.essence_spent += summon.committed - back
    boons.discard(table, summon)
    gone = f"lost {summon.name}" if forced else f"released {summon.name}"
    table.say(f"{gone}, and {back} Essence returned" if back else gone)
