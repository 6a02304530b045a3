"""Every test here has the stand-in, so that none can reach Discord."""

import pytest

from sprawls.models import Sprawl
from tests.discord.standin import ADDRESS, StandIn
from tests.world import newest


@pytest.fixture(autouse=True)
def discord(monkeypatch):
    return StandIn(monkeypatch)


@pytest.fixture
def connected(gm):
    gm.does("discord:connect", gm.campaign.id, address=ADDRESS)


@pytest.fixture
def sprawl(gm):
    gm.does("sprawls:create", gm.campaign.id, way="random")
    gm.does("sprawls:show-sprawl", newest(Sprawl), shown=True)
    return newest(Sprawl)
