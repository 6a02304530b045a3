"""The Rules page."""

from sixthworld.rules.blocks import Row, Section
from sixthworld.rules.pages import pages
from sixthworld.rules.shadowrun4.catalogue import catalogue
from sixthworld.rules.shadowrun4.sheet import ATTRIBUTES


def reference() -> list[Section]:
    metatypes = [Row(name, text) for name, text in catalogue().metatypes.items()]
    linked = {
        attribute: [name for name, each in catalogue().skills.items() if each == attribute]
        for attribute in ATTRIBUTES
    }
    skills = [Row(attribute.title(), ", ".join(names)) for attribute, names in linked.items() if names]
    return [
        *pages("shadowrun4", "crib"),
        *pages("shadowrun4", "more"),
        Section("Metatypes", metatypes, half=True),
        Section("Skills by linked attribute", skills, aside="Our list", half=True),
    ]
