"""Each test gets an empty campaign in memory."""

import pytest

from tests.rules.sixth_world.party import Party


@pytest.fixture
def party():
    return Party()
