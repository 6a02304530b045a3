"""Rules that are only read, from a game's `rules` fixture: in each part, headings over named paragraphs."""

from functools import cache

from sixthworld.rules.blocks import Section, Text
from sixthworld.rules.fixtures import read_fixture


@cache
def pages(folder: str, part: str) -> list[Section]:
    return [
        Section(title, [Text(text, f"{lead}.") for lead, text in rules.items()], half=True)
        for title, rules in read_fixture(f"{folder}/rules")[part].items()
    ]
