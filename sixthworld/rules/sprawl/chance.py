"""A random sprawl or wild that is ready to play."""

from collections import Counter
from collections.abc import Collection
from functools import cache
from random import Random
from typing import Any

from sixthworld.rules.fixtures import read_fixture
from sixthworld.rules.sprawl.catalogue import Land, catalogue
from sixthworld.rules.sprawl.creation import POINTS, STARTING_DOOM, AreaPlan, PerilPlan, Plan
from sixthworld.rules.sprawl.doom import START

AREAS = 6


@cache
def pools() -> Any:
    return read_fixture("sprawl_random")


def random_plan(source: Random, land: Land, taken: Collection[str] = ()) -> Plan:
    pool = pools()[land.name]
    perils = random_perils(source)
    points = Counter(peril.influence for peril in perils)
    return Plan(
        land,
        source.choice([name for name in pool["names"] if name not in taken] or pool["names"]),
        {influence.id: points[influence.id] for influence in catalogue().influences},
        perils,
        [random_area(source, land, name) for name in source.sample(pool["areas"], AREAS)],
    )


def random_perils(source: Random) -> list[PerilPlan]:
    named = [(kind, name) for kind in catalogue().kinds for name in kind.names]
    doom = Counter(source.choices(range(POINTS), k=STARTING_DOOM))
    outcomes = [(crisis, text) for crisis, texts in pools()["outcomes"].items() for text in texts]
    drawn = zip(source.sample(named, POINTS), source.sample(outcomes, POINTS), strict=True)
    return [
        PerilPlan(kind.influence, name, kind.id, crisis, outcome, START + doom[position])
        for position, ((kind, name), (crisis, outcome)) in enumerate(drawn)
    ]


def random_area(source: Random, land: Land, name: str) -> AreaPlan:
    core = [source.choice(land.group(group)) for group in land.core]
    return AreaPlan(name, sorted(tag.id for tag in [*core, source.choice(land.usual_extras)]))
