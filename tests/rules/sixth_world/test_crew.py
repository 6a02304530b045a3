"""Whom a runner can help, pay or lean on, once somebody is dying or dead."""

import pytest

from sixthworld.rules.blocks import Chip, Pick
from tests.rules.sixth_world.party import MISS
from tests.screens import within


def kill(runner):
    runner.hit(14)
    runner.roll("gut-check", MISS)
    assert runner.sheet.condition == "dead"


def who(drawer):
    return next(pick for pick in within(drawer, Pick) if pick.name in ("target", "to"))


@pytest.fixture
def crew(party):
    """The first has a bond with each of the others."""
    runner, *others = (party.runner() for _ in range(4))
    for other in others:
        runner.do("add-bond", runner=other.id)
    return runner, *others


@pytest.mark.parametrize(
    ("drawer", "arguments"),
    [("move", {"move": "first-aid"}), ("move", {"move": "aid-interfere"}), ("transfer", {})],
)
def test_the_dead_are_not_offered(crew, drawer, arguments):
    runner, fallen, living, _ = crew
    assert fallen.id in who(runner.drawer(drawer, **arguments)).options
    kill(fallen)
    offered = who(runner.drawer(drawer, **arguments)).options
    assert (fallen.id in offered, living.id in offered) == (False, True)


def test_a_bond_outlives_a_runners_place_in_the_crew_but_cannot_aid_them(party, crew):
    runner, retired, *others = crew
    del party.documents[retired.id]
    assert list(who(runner.drawer("move", move="aid-interfere")).options) == [each.id for each in others]
    assert len(runner.sheet.bonds) == 3


def test_a_sheet_kept_alone_aids_by_all_its_bonds(party, crew):
    runner, *others = crew
    for other in others:
        del party.documents[other.id]
    assert len(who(runner.drawer("move", move="aid-interfere")).options) == 3


def test_nuyen_sent_from_a_drawer_opened_before_a_death_stays_with_the_sender(crew):
    runner, fallen, *_ = crew
    runner.do("pay", amount=100)
    kill(fallen)
    assert runner.refusal("transfer", to=fallen.id, amount=100) == "Choose a crewmate."


def test_a_dead_mages_library_is_closed_to_the_crew(party):
    runner, mage = party.runner(), party.runner("mage", moves=["hermetic-library"])
    assert any("Magical theory" in box for box in runner.boxes(move="citation-needed"))
    kill(mage)
    assert runner.boxes(move="citation-needed") == []


def test_first_aid_starts_on_whoever_is_dying(crew):
    medic, healthy, dying, _ = crew
    dying.hit(9)
    dying.roll("gut-check", MISS)
    assert who(medic.drawer("move", move="first-aid")).value == dying.id
    assert who(medic.drawer("move", move="first-aid", target=healthy.id)).value == healthy.id


def test_the_dead_show_no_effects(party):
    runner = party.runner()
    runner.do("add-effect", sort="ongoing", amount=1)
    assert "+1 ongoing" in [chip.lead for chip in within(runner.layout.summary, Chip)]
    kill(runner)
    assert "+1 ongoing" not in [chip.lead for chip in within(runner.layout.summary, Chip)]
