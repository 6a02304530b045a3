"""Names for people, streets, bars and corporations, drawn from our pools."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from random import Random

from sixthworld.rules.fixtures import read_fixture


@dataclass(frozen=True)
class Suggestions:
    heading: str
    role: str  # of an NPC that is made from one of them
    names: list[str]


@cache
def pools() -> dict[str, list[str]]:
    return dict(read_fixture("names"))


def street_name(source: Random, taken: Collection[str] = ()) -> str:
    return source.choice([name for name in pools()["street"] if name not in taken] or pools()["street"])


def personal_name(source: Random) -> str:
    return f"{source.choice(pools()['given'])} {source.choice(pools()['family'])}"


def suggestions(source: Random, count: int = 3) -> list[Suggestions]:
    """A few different names of each sort."""

    def some(pool: str) -> list[str]:
        return source.sample(pools()[pool], count)

    people = [f"{given} {family}" for given, family in zip(some("given"), some("family"), strict=True)]
    return [
        Suggestions("People", "", people),
        Suggestions("Aliases", "", some("street")),
        Suggestions("Streets", "Street", some("roads")),
        Suggestions("Bars", "Bar", some("venues")),
        Suggestions("Corporations", "Corporation", some("corporations")),
    ]
