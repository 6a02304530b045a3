"""Blocks on paper, whichever game made them."""

from dossiers.printing.blocks import blocks, sections
from sixthworld.rules.blocks import Row, Section, Track
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.screens.paper import on_paper
from sixthworld.rules.sixth_world.sheet import Active
from tests.printing.runners import GAME, drafted


def boxes(track, marks=True):
    return blocks([track], marks=marks)[0]["boxes"]


def test_harm_is_crossed_and_slashed_and_anything_else_is_dotted():
    assert boxes(Track("Harm", 2, 4, hatched=1, tone="harm")) == ["crossed", "crossed", "slashed", "empty"]
    assert boxes(Track("Luck", 1, 2, gone=1)) == ["dotted", "empty", "gone"]


def test_clean_boxes_are_empty_but_those_that_are_gone_stay_gone():
    assert boxes(Track("Luck", 1, 2, hatched=1, gone=1), marks=False) == ["empty", "empty", "gone"]


def test_a_section_inside_another_follows_it():
    shown = [Section("Outer", [Section("Inner", [Row("Rope")])]), Section("Controls", [], prints=False)]
    assert [each["title"] for each in sections(shown, marks=True)] == ["Outer", "Inner"]


def test_a_draft_goes_on_paper_finished_and_stays_a_draft():
    table = drafted("mage")
    assert "Cast a Spell" in [move.name for move in on_paper(table, marks=True).sheet.moves]
    assert table.sheet.is_draft


def test_without_marks_committed_and_spent_essence_is_free_again():
    table = drafted("mage")
    GAME.run(table, "finish", {})
    table.sheet.essence_spent, table.sheet.actives = 1, [Active(id="focus", name="Focus", committed=2)]
    assert Runner(on_paper(table, marks=True)).free_essence == 3
    assert Runner(on_paper(table, marks=False)).free_essence == 6
    assert table.sheet.essence_spent == 1
