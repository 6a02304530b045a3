"""The Rules page, the crib and the GM's advice, from their fixture."""

from functools import cache

from sixthworld.rules.blocks import Row, Section, Text
from sixthworld.rules.fixtures import read_fixture
from sixthworld.rules.shadowrun4.catalogue import catalogue
from sixthworld.rules.shadowrun4.sheet import ATTRIBUTES


@cache
def part(name: str) -> list[Section]:
    return [
        Section(title, [Text(text, f"{lead}.") for lead, text in rules.items()], half=True)
        for title, rules in read_fixture("shadowrun4/rules")[name].items()
    ]


def reference() -> list[Section]:
    metatypes = [Row(name, text) for name, text in catalogue().metatypes.items()]
    linked = {
        attribute: [name for name, each in catalogue().skills.items() if each == attribute]
        for attribute in ATTRIBUTES
    }
    skills = [Row(attribute.title(), ", ".join(names)) for attribute, names in linked.items() if names]
    return [
        *part("crib"),
        *part("more"),
        Section("Metatypes", metatypes, half=True),
        Section("Skills by linked attribute", skills, aside="Our list", half=True),
    ]
