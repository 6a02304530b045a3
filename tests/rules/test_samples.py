"""Choosing a sample character on a blank sheet."""

import pytest

from sixthworld.rules.blocks import Button, Option
from tests.group import Group
from tests.screens import within


@pytest.fixture(params=["shadowrun3", "shadowrun4", "fate"])
def group(request, db, monkeypatch):
    group = Group.of(request.param, monkeypatch)
    group.character("Wren")
    return group


def is_offered(group, who):
    return "Use a sample" in [each.label for each in within(group.rules(who).edit(group.table(who)), Button)]


def test_the_chosen_sample_fills_a_blank_sheet_and_leaves_its_name(group):
    assert is_offered(group, "Wren")
    options = within(group.drawer("Wren", "samples"), Option)
    [mage] = [each.tap for each in options if each.tap.arguments["sample"] == "mage"]
    group.do("Wren", mage.command, **mage.arguments)

    assert group.sheet("Wren").name == "Wren"
    assert " mage" in group.sheet("Wren").model_dump_json()


def test_a_sample_never_overwrites_a_sheet_that_has_been_written_on(group):
    group.do("Wren", "add", path="gear", name="Lucky coin")

    assert not is_offered(group, "Wren")
    assert "written on" in group.refusal("Wren", "take-sample", sample="mage")


def test_an_npc_is_offered_no_sample(group):
    group.threat("Stranger")
    assert not is_offered(group, "Stranger")


def test_a_sheet_with_no_name_says_so_and_a_sample_gives_it_one(group):
    group.do("Wren", "edit", path="name", base="Wren", value="")
    group.do("Wren", "take-sample", sample="mage")
    assert list(group.table("Scene").cast.values()) == [group.sheet("Wren").name]

    group.do("Wren", "edit", path="name", base=group.sheet("Wren").name, value="")
    assert [each.lead for each in group.rules("Wren").play(group.table("Wren")).notices] == ["No name yet."]
