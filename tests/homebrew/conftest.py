"""A campaign in memory, empty or with the sample pack."""

import pytest

from tests.homebrew.brewery import CLINIC, Brewery


@pytest.fixture
def brewery():
    return Brewery()


@pytest.fixture
def clinic(brewery):
    return brewery.take(CLINIC)
