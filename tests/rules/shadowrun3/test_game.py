"""Rewards, the clock, NPC cards and paper."""

from sixthworld.rules.blocks import Track
from sixthworld.rules.game import Reward
from tests.cast import Person
from tests.screens import within


def test_a_runs_karma_adds_to_both_totals_and_can_grow_the_pool(crew):
    table = crew.table("Bob")
    crew.rules("Bob").reward(table, Reward(pay=2500, xp=10))
    assert (table.sheet.nuyen, table.sheet.karma, table.sheet.total_karma) == (2500, 10, 10)
    assert table.lines[table.id] == ["earned 2,500¥", "earned 10 Karma", "has a Karma Pool of 2"]


def test_a_few_minutes_refresh_the_dice_pools_but_not_the_karma_pool(crew):
    crew.do("Bob", "test", trait="body", pool_dice=1, karma_dice=1)
    crew.do("Clock", "minutes", minutes=5)
    assert (crew.sheet("Bob").spent, crew.karma("Bob")) == ({}, "0/1")


def test_a_clean_printout_has_no_wounds(crew):
    crew.do("Bob", "wound", level="S")
    for marks, boxes in ((True, 6), (False, 0)):
        printed = crew.rules("Bob").paper(crew.table("Bob"), marks=marks)
        assert [track.filled for track in within(printed.summary, Track)] == [0, boxes]


def test_an_attack_on_the_second_of_two_twins_shows_on_the_gm_screen(crew):
    crew.threat("Left", "guard")
    crew.threat("Right", "guard")
    crew.shoot(against="$Right")
    campaign = crew.viewer().campaign
    gm = Person(campaign.members.get(is_gm=True).user, campaign)
    assert "Johnny attacks with Heavy pistol" in gm.reads("screen:page", campaign.id)


def test_a_body_of_none_is_refused_in_words(crew):
    assert crew.refusal("Bob", "edit", path="body", value="0") == "The lowest allowed is 1."


def test_on_paper_a_pools_boxes_are_empty_until_spent(crew):
    crew.shoot()
    for marks, spent in ((True, 5), (False, 0)):
        printed = crew.rules("Johnny").paper(crew.table("Johnny"), marks=marks)
        [pool] = (each for each in within(printed, Track) if each.label == "Combat Pool")
        assert (pool.filled, pool.size) == (spent, 7)
