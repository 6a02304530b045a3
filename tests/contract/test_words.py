"""Shared pages offer only what a game has, in its own words."""

import pytest

from sixthworld.campaigns.journal import rehearse
from sixthworld.rules.registry import GAMES
from sprawls.actions.chronicle import end_session
from tests.group import Group
from tests.printing.reading import Printed
from tests.samples import sample

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(("game", "offered"), [("sixth-world", True), ("gizen", False), ("fate", False)])
def test_the_gm_passes_minutes_only_where_something_lasts_minutes(game, offered, monkeypatch):
    gm = Group.of(game, monkeypatch).person()
    assert ("+5 min" in gm.reads("screen:page", gm.campaign.id)) == offered


@pytest.mark.parametrize(
    ("game", "kind", "footer"),
    [("gizen", "Blank playbooks", "Warrior playbook"), ("shadowrun3", "Blank sheets", "Shadowrun 3 sheet")],
)
def test_a_blank_goes_by_its_games_word(game, kind, footer, monkeypatch):
    gm = Group.of(game, monkeypatch).person()
    assert kind in gm.reads("paper:index", gm.campaign.id)
    assert footer in Printed(gm, "playbooks")


@pytest.mark.parametrize(("game", "name"), [("gizen", "A new samurai"), ("shadowrun4", "A new runner")])
def test_a_character_with_no_name_is_called_the_same_by_the_rules_and_the_pages(game, name, monkeypatch):
    group = Group.of(game, monkeypatch)
    group.character("Wren")
    group.do("Wren", "edit", path="name", base="Wren", value="")

    assert group.table("Wren").known_as == name
    assert f"<h1>{name}</h1>" in group.person("Wren").reads("dossiers:sheet", group.stage.ids["Wren"])


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_end_of_a_session_says_what_it_does_to_each_sheet(game):
    gm = sample(game)[0]
    lines = [entry.summary for entry in rehearse(gm.viewer, end_session)]
    assert "is over" in lines
    assert [line for line in lines if line == "changed" or "up to date" in line] == []
