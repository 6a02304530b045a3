"""Tests, pools and every use of Karma, through the sheet."""

import pytest

from sixthworld.rules.blocks import Odds
from tests.screens import within


def roll(crew, faces, **more):
    return crew.do("Johnny", "test", **{"trait": "@Pistols", "faces": faces} | more)


def shown(crew):
    return [int(die.text) for die in crew.roll("Johnny").thrown.groups[0].dice]


def test_sixes_roll_again_and_add(crew):
    roll(crew, "1 3 5 6 6 3 6 4")
    assert shown(crew) == [1, 3, 5, 9, 16]


def test_an_open_test_is_the_highest_die_less_the_penalty(crew):
    roll(crew, "2 4 5 6 6 2 5", kind="open", modifier=2)
    assert crew.total("Johnny") == 9


def test_a_wound_penalty_raises_the_target_number(crew):
    crew.do("Johnny", "wound", level="M")
    roll(crew, "1 1 2 3 4 4 5 6 6 6 2 4 5", pool_dice=5)
    assert (crew.roll("Johnny").notation, crew.total("Johnny")) == ("sr3 10 tn 6", 3)


def test_the_penalties_of_both_tracks_add_up(crew):
    crew.do("Johnny", "mark", what="stun", by=5)
    crew.do("Johnny", "mark", what="physical", by=7)
    roll(crew, "")
    assert crew.roll("Johnny").notation == "sr3 5 tn 9"


@pytest.mark.parametrize(("faces", "aim"), [("1 2", {"modifier": -3}), ("6 5 1", {"target": 7})])
def test_a_one_fails_at_the_lowest_target_and_a_six_and_a_one_make_seven(crew, faces, aim):
    roll(crew, faces, extra=-3, **aim)
    assert crew.total("Johnny") == 1


def test_the_odds_count_the_pool_dice(crew):
    [odds] = within(crew.drawer("Johnny", "test", trait="@Pistols", pool_dice=1), Odds)
    assert odds.chances[0] == ("success", pytest.approx(100 * 63 / 64))


def test_a_pool_adds_no_more_than_the_skill_nor_than_it_has_left(crew):
    crew.do("Johnny", "edit", path="skills/#@Pistols/rating", value="3")
    assert "at most 3" in crew.refusal("Johnny", "test", trait="@Pistols", pool_dice=4)
    roll(crew, "", pool_dice=3)
    assert len(shown(crew)) == 6
    roll(crew, "", pool_dice=3)
    assert "has 1 left" in crew.refusal("Johnny", "test", trait="@Pistols", pool_dice=2)


@pytest.mark.parametrize("pool", ["task", "control", "hacking", "spell", "astral"])
def test_each_pool_is_spent_apart_from_the_others(crew, pool):
    assert "no such pool" in crew.refusal("Johnny", "test", trait="intelligence", pool=pool, pool_dice=1)
    crew.set("Johnny", **{f"{pool}_pool": 4})
    crew.do("Johnny", "test", trait="intelligence", pool=pool, pool_dice=2)
    assert crew.sheet("Johnny").spent == {pool: 2}


def test_combat_dice_are_no_help_in_thinking(crew):
    assert "no such pool" in crew.refusal("Johnny", "test", trait="intelligence", pool_dice=1)


def test_an_open_test_shows_the_odds_of_its_highest_die_after_wounds(crew):
    crew.set("Johnny", charisma=1)
    crew.do("Johnny", "wound", level="L")
    panel = crew.drawer("Johnny", "test", trait="charisma", kind="open")
    # One die must reach 5, 7, 9, 11 and 13: 12, 6, 4, 2 and 1 ways in 36.
    assert panel.blocks[1].text.replace("\u00a0", " ") == "4+ 33% · 6+ 17% · 8+ 11% · 10+ 6% · 12+ 3%"


def test_a_weapon_with_no_skill_keeps_the_one_that_it_is_first_rolled_with(crew):
    crew.do("Johnny", "add", path="weapons", name="Hold-out")
    crew.do("Johnny", "attack", weapon="@Hold-out", trait="@Pistols")
    assert crew.drawer("Johnny", "attack", weapon="@Hold-out").aside == "5 dice"


def test_a_reroll_keeps_the_successes_and_throws_the_failures(crew):
    roll(crew, "1 2 3 4 5 6 2", pool_dice=1)
    crew.do("Johnny", "reroll", roll="$roll", faces="4 1 1")
    assert (shown(crew), crew.total("Johnny"), crew.karma("Johnny")) == ([4, 5, 8, 4, 1, 1], 4, "5/6")


def test_four_throws_cost_six_karma(crew):
    roll(crew, "2 2 2 2 2")
    for _ in range(3):
        crew.do("Johnny", "reroll", roll="$roll", faces="2 2 2 2 2")
    assert crew.karma("Johnny") == "0/6"


def test_a_reroll_that_the_pool_cannot_pay_for_is_refused(crew):
    crew.set("Johnny", starting_pool=5)
    roll(crew, "2 2 2 2 2")
    for left in ("4/5", "2/5"):
        crew.do("Johnny", "reroll", roll="$roll", faces="2 2 2 2 2")
        assert crew.karma("Johnny") == left
    assert "costs 3" in crew.refusal("Johnny", "reroll", roll="$roll")


def test_rerolling_an_open_test_loses_the_first_result_and_cannot_botch(crew):
    roll(crew, "5 5 5 5 5", kind="open", modifier=-1)
    crew.do("Johnny", "reroll", roll="$roll", faces="1 1 1 1 1")
    assert (crew.total("Johnny"), crew.roll("Johnny").thrown.flags) == (2, ())


def test_karma_buys_dice_up_to_the_rating_and_they_are_rerolled_with_the_rest(crew):
    assert "at most 5" in crew.refusal("Johnny", "test", trait="@Pistols", karma_dice=6)
    roll(crew, "2 2 2 2 2 2 2", karma_dice=2)
    crew.do("Johnny", "reroll", roll="$roll", faces="4 4 4 4 4 4 4")
    assert (crew.total("Johnny"), crew.karma("Johnny")) == (7, "3/6")


def test_an_avoided_botch_is_a_plain_failure_with_no_reroll(crew):
    roll(crew, "1 1 1", trait="body")
    assert crew.roll("Johnny").verdict == "failure · botch"
    crew.do("Johnny", "avoid-botch", roll="$roll")
    assert (crew.roll("Johnny").verdict, crew.karma("Johnny")) == ("failure", "5/6")
    assert "cannot be rerolled" in crew.refusal("Johnny", "reroll", roll="$roll")


def test_a_burned_success_needs_a_rolled_one_and_never_comes_back(crew):
    roll(crew, "2 2 2 2 2")
    assert "one that was rolled" in crew.refusal("Johnny", "buy-success", roll="$roll")
    crew.do("Johnny", "reroll", roll="$roll", faces="4 2 2 2 2")
    crew.do("Johnny", "buy-success", roll="$roll")
    assert (crew.total("Johnny"), crew.karma("Johnny")) == (2, "4/5")
    crew.do("Clock", "end-scene")
    assert crew.karma("Johnny") == "5/5"


def test_burning_lowers_the_target_number_as_far_as_two(crew):
    assert "burn less" in crew.refusal("Johnny", "test", trait="body", burn=3)
    roll(crew, "3 3 3 2 2", target=5, burn=2)
    assert (crew.total("Johnny"), crew.karma("Johnny")) == (3, "4/4")


def test_karma_changes_neither_an_older_test_nor_somebody_elses(crew):
    roll(crew, "2 2 2 2 2")
    first = crew.roll("Johnny").id
    assert "not one of this sheet" in crew.refusal("Bob", "reroll", roll=first)
    roll(crew, "")
    assert "only the latest" in crew.refusal("Johnny", "reroll", roll=first)


def test_spending_karma_leaves_the_total_and_so_the_pool(crew):
    crew.do("Bob", "karma", way="earn", amount="12")
    crew.do("Bob", "karma", way="spend", amount="10")
    assert (crew.sheet("Bob").karma, crew.sheet("Bob").total_karma, crew.karma("Bob")) == (2, 12, "2/2")
    assert "only 2" in crew.refusal("Bob", "karma", way="spend", amount="3")
