"""The Rules page, the crib and the GM's advice."""

from functools import cache

from sixthworld.rules.blocks import Row, Section
from sixthworld.rules.fixtures import read_fixture


@cache
def pages(part: str) -> list[Section]:
    return [
        Section(title, [Row(name, text) for name, text in topics.items()])
        for title, topics in read_fixture("fate/rules")[part].items()
    ]
