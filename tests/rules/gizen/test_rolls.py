"""What changes a roll, and what its card then does."""

import pytest

from sixthworld.rules.gizen.samurai import in_hand


def test_a_warrior_with_a_staff_keeps_the_best_two_of_a_d8_and_two_d6(court):
    court.samurai("Rei", playbook="warrior", gear=["staff"], focus=1)

    assert court.throw("Rei", "cut-and-parry", "7 2 5").total == 13
    assert "not a face of a d6" in court.refusal("Rei", "roll", move="command", faces="7 2")


def test_only_weapons_in_hand_count_and_dual_wielding_holds_two(court):
    court.samurai("Rei", gear=["katana", "pistol"])
    court.do("Rei", "equip", gear="@Pistol")
    assert court.throw("Rei", "duel", "1 1").total == 3

    court.do("Rei", "learn", move="dual-wielding")
    court.do("Rei", "equip", gear="@Katana")
    assert court.throw("Rei", "duel", "1 1").total == 4


def test_a_rifle_helps_only_its_own_stat_and_not_once_it_is_empty(court):
    court.samurai("Rei", gear=["standard-rifle"])

    assert court.throw("Rei", "cut-and-parry", "3 3").total == 6
    assert court.throw("Rei", "cut-and-parry", "3 3", stat="vigilance").total == 7
    court.on_card("Rei", "pick", option=3)
    assert court.throw("Rei", "cut-and-parry", "3 4", stat="vigilance").total == 7
    assert len(court.roll("Rei").face.options) == 3
    court.do("Clock", "end-scene")
    assert court.throw("Rei", "cut-and-parry", "3 4", stat="vigilance").total == 8


@pytest.mark.parametrize(("focus", "injuries"), [(2, 3), (-1, 1)])
def test_kill_with_one_blow_adds_focus_but_never_takes_away(court, focus, injuries):
    court.samurai("Rei", "kill-with-one-blow", focus=focus)
    court.threat("Oni", "oni")
    court.throw("Rei", "cut-and-parry", "6 6")
    court.on_card("Rei", "press", source="kill-with-one-blow")
    court.on_card("Rei", "strike", target="$Oni")

    assert court.sheet("Oni").harm == injuries
    assert "no Injury left" in court.refusal("Rei", "strike", roll="$roll", target="$Oni")


def test_a_once_a_session_move_comes_back_with_the_next(court):
    court.samurai("Rei", "bandits", credits=5)
    court.do("Rei", "roll", move="bandits")
    assert "Used this session" in court.refusal("Rei", "roll", move="bandits")

    court.end_session()
    court.do("Rei", "roll", move="bandits")
    assert (court.sheet("Rei").credits, court.sheet("Rei").honor) == (3, 2)


def test_two_credits_lift_necessities_from_5_to_a_hit_and_never_run_into_debt(court):
    court.samurai("Rei", credits=1)
    court.samurai("Mio", credits=1)
    court.throw("Rei", "acquiring-necessities", "2 3")
    court.on_card("Rei", "spend")
    assert "you have 0" in court.refusal("Rei", "spend", roll="$roll")

    court.do("Mio", "give-credits", to="$Rei", amount=1)
    court.on_card("Rei", "spend")
    assert (court.roll("Rei").thrown.total, court.roll("Rei").thrown.outcome) == (7, "weak")


def test_credits_buy_nothing_for_other_moves(court):
    court.samurai("Rei", credits=5)
    court.throw("Rei", "command", "2 3")

    assert "can no longer" in court.refusal("Rei", "spend", roll="$roll")


def test_an_outcome_waits_while_credits_could_change_it(court):
    court.samurai("Rei", "defense", "combat-medication", credits=3)
    court.throw("Rei", "defense", "4 5")
    assert court.sheet("Rei").boons == []

    court.on_card("Rei", "spend")
    assert [boon.count for boon in court.sheet("Rei").boons] == [3]


@pytest.mark.parametrize(("faces", "picks"), [("3 3", 1), ("3 4", 3), ("5 5", 4)])
def test_an_eye_for_exploration_picks_one_more_even_on_a_miss(court, faces, picks):
    court.samurai("Rei", "eye-for-exploration")
    court.throw("Rei", "navigation", faces)
    for option in range(picks):
        assert court.roll("Rei").face.pending
        court.on_card("Rei", "pick", option=option)

    assert not court.roll("Rei").face.pending
    assert court.refusal("Rei", "pick", roll="$roll", option=3)


def test_honor_buys_a_bonus_only_when_ticked_and_not_for_the_second_try(court):
    court.samurai("Rei", "silencing-stroke")
    assert court.throw("Rei", "duel", "3 3").total == 6
    assert court.throw("Rei", "duel", "3 3", ticks=["silencing-stroke"]).total == 7

    court.on_card("Rei", "reroll", faces="3 3")
    assert (court.roll("Rei").thrown.total, court.sheet("Rei").honor) == (6, 2)


def test_forward_waits_for_a_roll_that_it_fits_and_is_spent_once(court):
    court.samurai("Rei", "ceremonies")
    court.do("Rei", "roll", move="ceremonies")

    assert [court.throw("Rei", move, "1 1").total for move in ("command", "navigation", "void")] == [2, 3, 2]


def test_a_war_cry_rallies_the_allies_and_its_roller_can_undo_that(court):
    court.samurai("Rei", "war-cry")
    court.samurai("Mio")
    court.throw("Rei", "war-cry", "4 4")
    rally = court.on_card("Rei", "pick", option=0)
    assert [len(court.sheet(who).boons) for who in ("Rei", "Mio")] == [0, 1]

    court.undo(rally)
    assert court.sheet("Mio").boons == []


def test_defense_hold_buys_what_its_rule_lists_until_it_is_spent(court):
    court.samurai("Rei", "defense")
    court.samurai("Mio")
    assert "• Gain 1 Honor" in str(court.drawer("Rei", "move", move="defense"))
    court.throw("Rei", "defense", "5 5")
    hold = court.sheet("Rei").boons[0].id
    for option in (3, 2, 0):
        court.do("Rei", "spend-hold", boon=hold, option=option, target="$Mio")

    assert (court.sheet("Rei").honor, court.sheet("Rei").boons) == (4, [])
    assert court.throw("Mio", "command", "1 1", ticks=["@Defense"]).total == 3


def test_a_prophecy_lets_its_target_throw_one_miss_again(court):
    court.samurai("Rei", "prophecy")
    court.samurai("Mio")
    court.throw("Rei", "prophecy", "4 4", target="$Mio")
    court.on_card("Rei", "pick", option=0)
    court.throw("Mio", "reflexes", "4 4")
    assert court.offers("Mio") == []

    court.throw("Mio", "reflexes", "1 1")
    assert court.offers("Mio") == ["Reroll: Prophecy"]
    court.on_card("Mio", "reroll", source="@Prophecy", faces="1 2")
    assert (court.offers("Mio"), court.sheet("Mio").boons) == ([], [])


def test_a_monk_rerolls_once_a_session_and_only_the_second_result_happens(court):
    court.samurai("Rei", "ki-protection", playbook="monk")
    court.do("Rei", "mark-injuries", by=2)
    court.throw("Rei", "ki-protection", "4 4")
    court.on_card("Rei", "reroll", source="spiritual-training", faces="1 1")
    assert court.sheet("Rei").injuries == ["minor", "life-threatening"]

    court.throw("Rei", "ki-protection", "4 4")
    assert court.sheet("Rei").injuries == ["minor"]
    assert "Needs a rest" in court.refusal("Rei", "roll", move="ki-protection")


@pytest.mark.parametrize(("focus", "total", "shadow"), [(2, 5, 1), (3, 5, 0)])
def test_the_artifact_raises_its_stat_no_higher_than_3(court, focus, total, shadow):
    court.samurai("Rei", "artifact-of-gnos", focus=focus)
    court.do("Rei", "edit", path="moves/#artifact-of-gnos/variant", value="Focus")

    assert court.throw("Rei", "command", "1 1", ticks=["artifact-of-gnos"]).total == total
    assert court.sheet("Rei").shadow == shadow


def test_a_shotgun_injures_each_target_once(court):
    court.samurai("Rei", gear=["shotgun"])
    for name in ("One", "Two"):
        court.threat(name, "militia")
    court.throw("Rei", "cut-and-parry", "6 6")
    for name in ("$One", "$Two"):
        court.on_card("Rei", "strike", target=name)

    assert [court.sheet(name).harm for name in ("One", "Two")] == [1, 1]
    assert court.refusal("Rei", "strike", roll="$roll", target="$One")


def test_honor_turns_a_close_game_into_a_win_with_its_prize(court):
    court.samurai("Rei", "games")
    court.throw("Rei", "games", "4 4")
    court.on_card("Rei", "pick", option=0)
    court.on_card("Rei", "pick", option=0)

    assert (court.sheet("Rei").honor, court.sheet("Rei").credits) == (2, 1)


def test_a_weapon_of_fire_takes_its_tag_and_gives_way_to_the_katana_after_the_fight(court):
    court.samurai("Rei", "fire-weapon", gear=["katana"])
    court.throw("Rei", "fire-weapon", "6 6")
    court.on_card("Rei", "pick", option=4)
    assert [gear.tags for gear in in_hand(court.sheet("Rei"))] == ["ceremonial, close, burns, holy"]

    court.do("Rei", "recover", after="fight")
    assert court.throw("Rei", "duel", "3 3").total == 3 + 3 + 1


def test_nobody_teaches_an_exotic_technique_to_themselves(court):
    court.samurai("Rei", "xenophilia")
    court.samurai("Mio")
    for pupil in ("$Rei", "$Mio"):
        court.throw("Rei", "xenophilia", "6 6", target=pupil)
        court.on_card("Rei", "pick", option=2)

    assert [len(court.sheet(who).boons) for who in ("Rei", "Mio")] == [2, 1]


def test_a_lent_move_that_changes_a_roll_cannot_be_wasted_without_one(court):
    court.samurai("Rei", playbook="monk", credits=3)
    court.do("Rei", "augment", move="conflict-augmentation", slot="retire")
    court.do("Rei", "borrow", lender="conflict-augmentation", move="kill-with-one-blow")

    assert "applies by itself" in court.refusal("Rei", "roll", move="kill-with-one-blow")


def test_double_ones_are_a_miss_like_any_other(court):
    court.samurai("Rei")
    court.throw("Rei", "reflexes", "1 1")
    assert court.roll("Rei").verdict == "miss"
