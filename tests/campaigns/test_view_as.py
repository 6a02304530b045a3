import re

import pytest

from sixthworld.campaigns.models import Member
from tests.cast import sheet_of


@pytest.fixture
def disguised(gm, owner):
    gm.does("campaigns:invite", gm.campaign.id)
    gm.does("campaigns:view-as", gm.campaign.id, member=Member.objects.get(user=owner.user).id)
    return gm


def main_of(page):
    return re.search(r"<main.*</main>", page, re.DOTALL)[0]


def test_a_gm_viewing_as_a_player_gets_that_players_pages(disguised, owner, teammate, runner):
    campaign = owner.campaign.id
    owner.does("dice:roll", campaign, notation="d6", audience="me", label="Mine")
    teammate.does("dice:roll", campaign, notation="d6", audience="me", label="Theirs")

    for route, subject in [
        ("dossiers:sheet", runner.id),
        ("campaigns:history", campaign),
        ("campaigns:people", campaign),
    ]:
        assert main_of(disguised.reads(route, subject)) == main_of(owner.reads(route, subject))
    assert "Viewing as Oksana" in disguised.journal()


def test_the_players_private_notes_stay_private(disguised, owner, runner):
    owner.does("dossiers:private-note", runner.id, value="I work for Halcyon")

    assert "Halcyon" not in disguised.reads("dossiers:sheet", runner.id)
    assert "has new private notes" not in disguised.journal()


def test_nothing_changes_in_the_players_name_until_the_gm_stops(disguised, runner):
    refusal = disguised.is_refused("dossiers:command", runner.id, "mark", what="xp", by=1)
    assert ("viewing as Oksana" in refusal["message"], sheet_of(runner).xp) == (True, 0)

    disguised.does("campaigns:view-as", disguised.campaign.id)
    disguised.command(runner, "mark", what="xp", by=1)
    assert sheet_of(runner).xp == 1
