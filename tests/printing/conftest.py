"""A ready sheet in the owner's dossier, and a city that the players know."""

import pytest

from tests.printing.city import known_city


@pytest.fixture
def keep(runner):
    def store(sheet):
        runner.store(sheet)
        runner.save()
        return runner

    return store


@pytest.fixture
def sprawl(campaign):
    return known_city(campaign)
