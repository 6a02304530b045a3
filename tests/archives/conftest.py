import json
from pathlib import Path

import pytest

from tests.group import seeded_dice

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture(autouse=True)
def dice(monkeypatch):
    return seeded_dice(monkeypatch)


def saved(name):
    return json.loads((SAMPLES / f"{name}.json").read_bytes())
