"""A game session under way, and the sprawl of the other tests."""

import pytest

from tests.journal.table import start
from tests.sprawls.conftest import district, peril, sprawl  # noqa: F401


@pytest.fixture
def session(gm):
    return start(gm)[0]
