"""Red and blue dice, between two sheets."""

import pytest

from sixthworld.dice.models import Roll
from sixthworld.rules.blocks import Notice, Odds
from sixthworld.rules.fate import kit
from tests.cast import Person
from tests.screens import within

PISTOL = "@Heavy pistol"


def test_gary_shoots_terry_for_one_stress(group):
    hit = group.fight("Gary", "+-+-", "Terry", "-0+0", weapon=PISTOL)
    assert (hit.total, hit.defence, hit.extra, hit.absorbed) == (4, 3, 1, 1)
    group.do("Terry", "absorb")
    assert (group.sheet("Terry").physical, group.sheet("Terry").hits) == (1, [])
    assert group.roll("Gary").face.text == "+4 against +3, +1 red, −1 blue: 1 physical stress."


@pytest.mark.parametrize(
    ("red", "plus", "faces", "extra"),
    [
        *((red, 0, "0+-+", extra) for red, extra in ((1, 0), (2, 1), (3, 1), (4, 2))),
        *((red, 0, "0000", automatic) for red, automatic in ((4, 0), (5, 1), (6, 1), (7, 1), (8, 2))),
        *((red, 0, "++++", both) for red, both in ((5, 1 + 2), (6, 1 + 3), (7, 1 + 4), (8, 2 + 2))),
        (1, 2, "+000", 3),
    ],
)
def test_red_dice_read_from_the_left_and_convert_past_four(group, red, plus, faces, extra):
    group.give("Terry", "weapons", "Club", red=red, plus=plus)
    group.do("Terry", "attack", weapon="@Club", target="$Gary", faces=faces)
    assert group.sheet("Gary").hits[0].extra == extra


def test_a_tie_deals_nothing_despite_red_pluses_and_gives_the_attacker_a_boost(group):
    assert group.fight("Gary", "++--", "Terry", "00+0", weapon=PISTOL).stress == 0
    group.do("Terry", "absorb")
    [boost] = group.sheet("Scene").aspects
    assert (boost.boost, boost.gm, boost.crew) == (True, 1, 0)


def test_armor_never_takes_stress_below_nothing(group):
    hit = group.fight("Gary", "0000", "Terry", "--++")
    assert (hit.shifts, hit.absorbed, hit.stress) == (1, 2, 0)


def test_a_defence_with_style_earns_a_boost_that_vanishes_when_used(group):
    group.fight("Gary", "0000", "Terry", "++++")
    group.do("Terry", "absorb")
    group.do("Terry", "roll", skill="Hit", faces="0000")
    group.invoke("Terry", "The Upper Hand")
    assert (group.roll("Terry").thrown.total, group.sheet("Terry").fate) == (1 + 2, 3)
    assert group.sheet("Scene").aspects == []


@pytest.mark.parametrize("more", [1, 4])
def test_every_blue_die_absorbs_gel_rounds_and_the_roll_stands(group, more):
    group.give("Terry", "armor", "Plating", blue=more, kind="implanted")
    hit = group.fight("Gary", "0000", "Terry", "++++", weapon=PISTOL, rounds="gel")
    assert (hit.absorbed, hit.defence) == (2 + more, 3 + 4)


def test_only_the_best_worn_armor_counts_and_none_against_a_mental_attack(group):
    group.give("Terry", "armor", "Lined coat", blue=2)
    assert kit.blue_dice(group.sheet("Terry")) == [("Lined coat", 2), ("Troll", 1)]
    hit = group.fight("Gary", "0000", "Terry", "----", track="mental")
    assert (hit.defence, hit.absorbed) == (0 + 1 - 4, 0)


@pytest.mark.parametrize(
    ("blue", "quiet", "total"), [(2, False, 1), (3, False, 0), (4, False, -1), (4, True, 1)]
)
def test_heavy_armor_hinders_sneaking(group, blue, quiet, total):
    group.give("Terry", "armor", "Shell", blue=blue, quiet=quiet)
    group.do("Terry", "roll", skill=" sneak", faces="0000")
    assert group.roll("Terry").thrown.total == total


def warnings(group):
    return [each.text for each in within(group.rules("Terry").play(group.table("Terry")), Notice)]


def test_hard_hitting_adds_its_dice_to_all_gear_and_warns_past_its_limits(group):
    group.give("Terry", "weapons", "Knife", red=1)
    group.give("Terry", "weapons", "Rifle", red=3)
    group.give("Terry", "stunts", "Hard Hitting", red=1, blue=2)
    terry = group.sheet("Terry")
    assert [kit.total(kit.red_dice(terry, each)) for each in terry.weapons] == [2, 4]
    assert (kit.total(kit.blue_dice(terry)), warnings(group)) == (4, [])
    group.give("Terry", "stunts", "hard-hitting", red=3)
    group.give("Terry", "stunts", "Hard Hitting", red=3, blue=3)
    assert ["3 times" in warnings(group)[0], "has 6" in warnings(group)[1]] == [True, True]


@pytest.mark.parametrize(
    ("faces", "offered", "empties"),
    [
        ("---0", True, ["full auto", "burst"]),
        ("---+", False, ["full auto", "burst"]),
        ("-0--", True, ["full auto"]),
    ],
)
def test_bad_dice_offer_a_fate_point_and_adjacent_minuses_empty_a_gun(group, faces, offered, empties):
    group.give("Terry", "weapons", "Gun", fire="full auto")
    for fire in ("full auto", "burst", "single shot"):
        group.do("Terry", "attack", weapon="@Gun", fire=fire, faces=faces)
        assert bool(group.sheet("Terry").weapons[0].emptied_by) == (fire in empties)
        assert ("Take the Fate point" in [each.label for each in group.roll("Terry").face.buttons]) == offered
        group.do("Terry", "reload", weapon="@Gun")


def test_the_fate_point_for_bad_dice_is_taken_once_and_those_dice_then_stand(group):
    group.do("Terry", "roll", skill="Hit", faces="----")
    group.do("Terry", "answer-offer", roll="$roll")
    assert "no Fate point" in group.refusal("Terry", "answer-offer", roll="$roll")
    assert "stand" in group.refusal("Terry", "invoke", roll="$roll", aspect="@Dapper", effect="reroll")
    assert group.sheet("Terry").fate == 4


def test_a_gun_runs_out_only_after_the_action_and_a_reroll_can_save_it(group):
    group.fight("Gary", "----", "Terry", "0000", weapon=PISTOL)
    assert "Out of Ammo" not in str(group.drawer("Terry", "invoke", roll="$roll"))
    group.do("Terry", "roll", skill="Hit")
    assert "Out of Ammo" in str(group.drawer("Terry", "invoke", roll="$roll"))
    group.invoke("Gary", "This Is My Turf", effect="reroll", faces="+000")
    assert not group.sheet("Gary").weapons[0].emptied_by
    assert group.sheet("Terry").hits[0].stress == (5 - 3) + 1


def test_a_counted_magazine_empties_with_its_last_round(group):
    group.give("Terry", "weapons", "Revolver", fire="counted rounds", magazine=2)
    for empty in (False, True):
        group.do("Terry", "attack", weapon="@Revolver", faces="----")
        assert bool(group.sheet("Terry").weapons[0].emptied_by) == empty


def test_both_sides_invoke_until_the_stress_is_absorbed(group):
    group.fight("Gary", "+-+-", "Terry", "-0+0", weapon=PISTOL)
    group.invoke("Terry", "Dapper")
    assert (group.sheet("Terry").hits[0].stress, group.roll("Gary").thrown.outcome) == (0, "failure")
    group.invoke("Gary", "Dapper")
    assert (group.sheet("Terry").hits[0].stress, group.roll("Terry").thrown.outcome) == (1, "failure")
    assert "only 0" in group.refusal("Gary", "invoke", roll="$roll", aspect="@This Is My Turf")
    assert "not paid for" in group.refusal("Terry", "invoke", roll="$roll", aspect="@Dapper")
    group.do("Terry", "absorb")
    assert "settled" in group.refusal("Gary", "invoke", roll="$roll", aspect="@This Is My Turf")
    group.do("Clock", "end-scene")
    assert group.sheet("Terry").fate == 3 - 1 + 1


def test_nobody_taps_the_card_of_another_sheet(group):
    group.do("Gary", "attack", target="$Terry")
    assert "not one of this sheet" in group.refusal(
        "Terry", "invoke", roll=group.roll("Gary").id, aspect="@Dapper"
    )


def test_characters_can_attack_each_other_and_so_can_npcs(group):
    group.character("Sable")
    group.threat("Punk", "punk")
    assert group.fight("Sable", "++++", "Terry", "0000").stress == 1
    assert group.fight("Gary", "0000", "Punk", "0000").stress == 3


def test_a_defence_shows_its_odds_against_the_attack(group):
    group.do("Gary", "attack", target="$Terry", faces="0000")
    [odds] = within(group.drawer("Terry", "defend"), Odds)
    assert [round(chance * 81 / 100) for _, chance in odds.chances] == [10 + 4 + 1, 16, 50]


def test_real_dice_that_cannot_be_read_change_nothing(group):
    assert "Fate die" in group.refusal("Gary", "attack", target="$Terry", faces="1 2 3 4")
    assert group.sheet("Terry").hits == []


def test_somebody_unaware_stands_at_mediocre_with_only_their_automatic_protection(group):
    group.give("Terry", "armor", "Plating", blue=3, kind="implanted")
    group.do("Gary", "attack", target="$Terry", faces="0000")
    group.do("Terry", "defend", rolls=False)
    assert group.sheet("Terry").hits[0].stress == 4 - 0 - 1


def test_a_character_outside_any_campaign_can_roll_and_invoke(group):
    user = group.viewer("Terry").campaign.members.get(user=group.viewer("Terry").user_id).user
    terry = Person(user, group.viewer().campaign)
    terry.does("dossiers:move", group.stage.ids["Terry"])
    terry.does("dossiers:command", group.stage.ids["Terry"], "attack", faces="0000")
    roll = Roll.objects.get()
    assert "Dapper" in terry.reads("dossiers:drawer", roll.sheet_id, "invoke", roll=roll.id)
    assert (roll.campaign.is_shelf, roll.thrown.total) == (True, 1)
