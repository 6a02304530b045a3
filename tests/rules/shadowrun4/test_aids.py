"""Specializations, smartlinks, and rolls made with a weapon."""

import pytest

from sixthworld.rules.blocks import Tick
from tests.rules.shadowrun4.play import dice, rows
from tests.screens import within


@pytest.fixture
def samurai(group):
    group.character("Samurai")
    group.do("Samurai", "take-sample", sample="samurai")
    return group


def ticks(panel):
    return {tick.label: tick.checked for tick in within(panel, Tick)}


def weapon(group, name):
    return rows(group.rules("Samurai").play(group.table("Samurai")).rolls)[name]


def test_a_smartgun_opens_with_the_smartlink_ticked_and_aimed_at_the_only_npc(samurai):
    gun = weapon(samurai, "Submachine gun")
    panel = samurai.drawer("Samurai", "roll", **gun.tap.arguments)

    assert (gun.modifier, panel.aside) == ("13", "13 dice")  # Automatics 5, Agility 6, smartlink 2
    assert ticks(panel) == {"Smartlink": True, "Hacker": False, "Hunter": False, "Guard": True}


def test_a_smartgun_without_a_smartlink_adds_nothing(samurai):
    samurai.do("Samurai", "remove", path="implants/#@Cybereyes")
    assert weapon(samurai, "Submachine gun").modifier == "11"


def test_a_tick_counts_only_where_it_applies_and_its_dice_can_be_changed(samurai):
    samurai.do("Samurai", "nudge", path="specialization_dice", by=1)
    samurai.do("Samurai", "roll", **weapon(samurai, "Katana").tap.arguments, smartlink=True, faces=dice(13))
    roll = samurai.roll("Samurai")

    assert (roll.label, roll.face.terms) == ("Katana · 6P · AP −1", "Blades 4, Agility 6, +3 specialization")


def test_a_specialization_can_be_ticked_in_a_call_and_against_an_opponent(samurai):
    samurai.do("Scene", "call", test="Blades", who=["$Samurai"])
    samurai.do("Hacker", "roll", test="body", opposed=True, against=["$Samurai"], their_test="Blades")
    for command in ("answer", "resist"):
        assert ticks(samurai.drawer("Samurai", command)) == {"Specialization: Katana": False}
        samurai.do("Samurai", command, specialization=True, faces=dice(12))
        assert samurai.roll("Samurai").face.terms.endswith("+2 specialization")


def test_a_revealed_npcs_card_does_not_name_its_weapon(group):
    group.do("Guard", "roll", test="Pistols", using="@Heavy pistol")
    assert group.roll("Guard").label == "Pistols + Agility"


@pytest.mark.parametrize(
    ("name", "skill", "terms"),
    [
        ("Old katana blade", "", "Blades 4, Agility 6"),
        ("Machine pistol", "", "Automatics 5, Agility 6"),
        ("Machine pistol", "Blades", "Blades 4, Agility 6"),
    ],
)
def test_a_weapon_given_no_skill_rolls_the_one_that_its_name_implies(samurai, name, skill, terms):
    samurai.do("Samurai", "add", path="weapons", name=name, skill=skill)
    samurai.do("Samurai", "roll", **weapon(samurai, name).tap.arguments)
    assert samurai.roll("Samurai").face.terms == terms


def test_reaction_opposes_a_weapon_that_has_no_skill(samurai):
    samurai.do("Samurai", "add", path="weapons", name="Net gun")
    aim = weapon(samurai, "Net gun").tap.arguments
    samurai.do("Samurai", "roll", **aim, opposed=True, against=["$Hacker"])
    samurai.do("Hacker", "resist")
    assert samurai.roll("Hacker").label == "Reaction"
