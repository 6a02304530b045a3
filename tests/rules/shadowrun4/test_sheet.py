"""The condition monitors, editing and rewards."""

import pytest

from sixthworld.rules.blocks import Counter, Notice, Track
from sixthworld.rules.game import Reward
from tests.rules.shadowrun4.play import pools, rate, rows
from tests.screens import within


def layout(group, who):
    return group.rules(who).play(group.table(who))


def test_a_monitor_has_8_boxes_and_half_its_attribute_rounded_up(group):
    assert [track.size for track in within(layout(group, "Hacker"), Track)] == [10, 11]  # Body 3, Willpower 5


@pytest.mark.parametrize(("physical", "stun", "pool"), [(2, 2, 8), (3, 0, 7), (5, 3, 6), (6, 9, 3)])
def test_every_3_boxes_on_either_track_cost_a_die(group, physical, stun, pool):
    group.do("Hacker", "mark", track="physical", by=physical)
    group.do("Hacker", "mark", track="stun", by=stun)

    assert pools(group, "Hacker")["Hardware"] == str(pool)


@pytest.mark.parametrize(
    ("path", "value", "pool"), [("wound_step", 0, 8), ("wound_step", 2, 5), ("ignored_boxes", 1, 7)]
)
def test_the_wound_penalty_can_be_changed(group, path, value, pool):
    group.do("Hacker", "mark", track="stun", by=6)
    group.do("Hacker", "edit", path=path, value=str(value))

    assert pools(group, "Hacker")["Hardware"] == str(pool)


@pytest.mark.parametrize(
    ("track", "lead", "alive"), [("stun", "Unconscious.", True), ("physical", "Dead.", False)]
)
def test_a_full_track_knocks_out_or_kills_and_one_box_less_does_not(group, track, lead, alive):
    group.do("Hacker", "mark", track=track, by=30)
    assert [notice.lead for notice in within(layout(group, "Hacker"), Notice)] == [lead]
    assert group.rules("Hacker").is_alive(group.sheet("Hacker")) == alive

    group.do("Hacker", "mark", track=track, by=-1)
    assert list(within(layout(group, "Hacker"), Notice)) == []


def test_paper_without_marks_has_the_unwounded_pools(group):
    group.do("Hacker", "mark", track="stun", by=6)

    [skills, *_] = group.rules("Hacker").paper(group.table("Hacker"), marks=False).rolls
    assert {row.name: row.modifier for row in skills.blocks}["Hardware"] == "8"


def test_a_natural_rating_above_6_is_kept_with_a_warning(group):
    rate(group, "Hacker", body=7, logic=6)

    notes = {
        each.label: each.note for each in within(group.rules("Hacker").edit(group.table("Hacker")), Counter)
    }
    assert "Above 6" in notes["Body"]
    assert notes["Logic"] == ""


@pytest.mark.parametrize("typed", ["4.35", " 4,35 ", "４.３５", "04.350"])
def test_essence_is_read_however_it_is_typed(group, typed):
    group.do("Hacker", "edit", path="essence", base="5.4", value=typed)

    assert group.sheet("Hacker").essence == "4.35"


def test_an_essence_that_is_no_number_is_refused(group):
    assert "such as 6" in group.refusal("Hacker", "edit", path="essence", base="5.4", value="lots")


def test_things_nest_six_deep_and_no_deeper(group):
    path = "gear"
    for level in range(6):
        group.do("Hacker", "add", path=path, name=f"Box {level}")
        path += f"/#@Box {level}/children"
    group.do("Hacker", "nudge", path=path.replace("5/children", "5/rating"), by=1)

    assert "at most 6 deep" in group.refusal("Hacker", "add", path=path, name="Pea")


def test_a_reward_adds_nuyen_and_karma(group):
    table = group.table("Hacker")
    group.rules("Hacker").reward(table, Reward(pay=2500, xp=4))

    assert (table.sheet.nuyen, table.sheet.karma) == (4300, 4)


@pytest.mark.parametrize("skill", ["", "Exotic Ranged Weapon (Net gun)"])
def test_a_weapon_with_no_skill_on_the_sheet_defaults_to_agility(group, skill):
    rate(group, "Hacker", agility=4)
    group.do("Hacker", "add", path="weapons", name="Net gun", skill=skill)
    [button] = rows(layout(group, "Hacker"))["Net gun"].buttons
    group.do("Hacker", "roll", **button.tap.arguments)

    assert group.roll("Hacker").face.terms == "Agility 4, −1 defaulting"


def test_one_tap_heals_a_whole_track_and_leaves_the_other(group):
    group.character("Hurt")
    group.do("Hurt", "mark", track="stun", by=7)
    group.do("Hurt", "mark", track="physical", by=2)
    [heal] = rows(group.drawer("Hurt", "monitors"))["Stun"].buttons
    group.do("Hurt", heal.tap.command, **heal.tap.arguments)
    assert (group.sheet("Hurt").stun, group.sheet("Hurt").physical) == (0, 2)
    assert not rows(group.drawer("Hurt", "monitors"))["Stun"].buttons
