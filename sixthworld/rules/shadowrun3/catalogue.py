"""The sample runners and NPCs."""

from collections.abc import Mapping
from functools import cache

from sixthworld.rules.editions import with_ids
from sixthworld.rules.fixtures import read_fixture
from sixthworld.rules.shadowrun3.sheet import VERSION, Sheet


@cache
def samples(kind: str) -> Mapping[str, Sheet]:
    entries = read_fixture(f"shadowrun3/{kind}")
    return {key: Sheet(version=VERSION, **with_ids(entry)) for key, entry in entries.items()}
