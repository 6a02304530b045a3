"""The fixed cast: a GM, two players with a runner each, and a stranger. Also real servers, and the mark
`quick` on every test that uses none."""

import gc
import os
from contextlib import ExitStack

import pytest
from hypothesis import settings

from dossiers.printing import press
from sixthworld import guards
from tests.cast import Person
from tests.factories import CampaignFactory, MemberFactory, UserFactory
from tests.once import once
from tests.server import POSTGRES, Server
from tests.thorough import THOROUGH
from tests.world import furnish

SLOW_FIXTURES = {"chromium", "new_server", "shared_server"}

furnished = once(furnish)

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=100 if THOROUGH else 30
)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"In CI a skip is a failure: {report.longrepr[2]}"
    return report


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for test in items:
        if SLOW_FIXTURES.isdisjoint(test.fixturenames):
            test.add_marker("quick")


def pytest_collection_finish():
    gc.freeze()  # what is loaded by now stays, so the collector need not go over it again and again
    gc.set_threshold(100_000)


@pytest.fixture(autouse=True)
def no_server_in_a_quick_test(request, monkeypatch):
    if request.node.get_closest_marker("quick"):
        monkeypatch.setattr(Server, "__enter__", lambda _: pytest.fail("Use the fixture `new_server`."))


@pytest.fixture
def new_server(tmp_path_factory):
    """Makes servers that have not started yet, and ends them after the test."""
    with ExitStack() as stack:
        yield lambda postgres=POSTGRES: stack.enter_context(
            Server(tmp_path_factory.mktemp("server"), postgres=postgres)
        )


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    """On Postgres it has two workers, so that news has to cross between processes."""
    with Server(tmp_path_factory.mktemp("shared")) as server:
        yield server.start("--workers", "2" if server.postgres else "1")
        assert "Traceback" not in server.output


@pytest.fixture(scope="session")
def shared_demo(shared_server):
    return shared_server.demo()


@pytest.fixture(autouse=True)
def fresh_allowances():
    guards.allowances.clear()


@pytest.fixture
def dry_press(monkeypatch):
    """For sweeps of every route: a PDF or a preview holds the JSON that Typst would have been given.
    A thorough run typesets it."""
    if not THOROUGH:
        monkeypatch.setattr(press, "pdf", str.encode)
        monkeypatch.setattr(press, "pictures", lambda document, ppi=0: [document.encode()])
        monkeypatch.setattr(press, "forget", lambda: None)


@pytest.fixture
@once
def campaign(db):
    return CampaignFactory()


def member(campaign, name, is_gm=False):
    return Person(MemberFactory(campaign=campaign, user__username=name, is_gm=is_gm).user, campaign)


@pytest.fixture
@once
def gm(campaign):
    return member(campaign, "Marlowe", is_gm=True)


@pytest.fixture
@once
def owner(campaign, gm):
    return member(campaign, "Oksana")


@pytest.fixture
@once
def teammate(campaign, gm):
    return member(campaign, "Devi")


@pytest.fixture
def stranger(campaign):
    """The GM of another campaign."""
    user = UserFactory(username="Stranger")
    MemberFactory(user=user, campaign__name="Elsewhere", is_gm=True)
    return Person(user, campaign)


@pytest.fixture
@once
def runner(owner):
    return owner.make_runner("Tin Lily", "street-samurai")


@pytest.fixture
@once
def crewmate(teammate):
    return teammate.make_runner("Kestrel", "hacker")


@pytest.fixture
def world(gm, owner, runner):
    """One of everything, by name."""
    ids = furnished(gm, owner, runner)
    runner.refresh_from_db()
    return ids
