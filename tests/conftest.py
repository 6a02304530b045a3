"""The fixed cast: a GM, two players with a runner each, and a stranger."""

import os

import pytest
from hypothesis import settings

from sixthworld import guards
from tests.cast import Person
from tests.factories import CampaignFactory, MemberFactory, UserFactory

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"In CI a skip is a failure: {report.longrepr[2]}"
    return report


@pytest.fixture(autouse=True)
def fresh_allowances():
    guards.allowances.clear()


@pytest.fixture
def campaign(db):
    return CampaignFactory()


def member(campaign, name, is_gm=False):
    return Person(MemberFactory(campaign=campaign, user__username=name, is_gm=is_gm).user, campaign)


@pytest.fixture
def gm(campaign):
    return member(campaign, "Marlowe", is_gm=True)


@pytest.fixture
def owner(campaign, gm):
    return member(campaign, "Oksana")


@pytest.fixture
def teammate(campaign, gm):
    return member(campaign, "Devi")


@pytest.fixture
def stranger(campaign):
    """The GM of another campaign."""
    user = UserFactory(username="Stranger")
    MemberFactory(user=user, campaign__name="Elsewhere", is_gm=True)
    return Person(user, campaign)


@pytest.fixture
def runner(owner):
    return owner.make_runner("Tin Lily", "street-samurai")


@pytest.fixture
def crewmate(teammate):
    return teammate.make_runner("Kestrel", "hacker")
