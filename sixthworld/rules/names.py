"""Names for people, drawn from our pools."""

from collections.abc import Collection
from functools import cache
from random import Random

from sixthworld.rules.fixtures import read_fixture


@cache
def pools() -> dict[str, list[str]]:
    return dict(read_fixture("names"))


def street_name(source: Random, taken: Collection[str] = ()) -> str:
    return source.choice([name for name in pools()["street"] if name not in taken] or pools()["street"])


def personal_name(source: Random) -> str:
    return f"{source.choice(pools()['given'])} {source.choice(pools()['family'])}"
