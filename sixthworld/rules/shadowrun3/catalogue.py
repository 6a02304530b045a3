"""The sample runners and NPCs, and the rule text."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from sixthworld.rules.fixtures import read_fixture
from sixthworld.rules.shadowrun3.sheet import VERSION, Sheet

LISTS = ("skills", "weapons", "gear", "contacts")


def sheet_from(entry: dict[str, Any]) -> Sheet:
    things = {
        name: [{"id": f"{name}-{number}", **thing} for number, thing in enumerate(entry.get(name, []), 1)]
        for name in LISTS
    }
    return Sheet.model_validate({"version": VERSION, **entry, **things})


@cache
def samples(kind: str) -> Mapping[str, Sheet]:
    return {key: sheet_from(entry) for key, entry in read_fixture(f"shadowrun3/{kind}").items()}
