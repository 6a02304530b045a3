"""Puts a ready sheet in the owner's dossier."""

import pytest


@pytest.fixture
def keep(runner):
    def store(sheet):
        runner.store(sheet)
        runner.save()
        return runner

    return store
