"""A finished sprawl, all hidden, with one peril and one district at hand."""

import pytest

from tests.once import once
from tests.sprawls.world import add_district, add_peril, new_sprawl


@pytest.fixture
@once
def sprawl(gm):
    sprawl = new_sprawl(gm, way="random")
    gm.does("sprawls:sprawl-text", sprawl.id, "name", base=sprawl.name, value="Buffalo")
    sprawl.refresh_from_db()
    return sprawl


@pytest.fixture
@once
def draft(gm):
    return new_sprawl(gm)


@pytest.fixture
@once
def peril(gm, sprawl):
    """At Doom 1."""
    return add_peril(gm, sprawl, "The Drowned Choir")


@pytest.fixture
@once
def district(gm, sprawl):
    return add_district(gm, sprawl, "Canal Ward")
