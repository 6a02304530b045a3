"""Attacks, haggling and opposed tests between two sheets."""

import pytest

from sixthworld.rules.blocks import Odds, Text
from sprawls.actions.secrets import show
from sprawls.models import Threat
from tests.screens import within

ELEVEN_OF_SIXTEEN = "3 " * 11 + "2 " * 5


def test_johnny_shoots_bob_who_soaks_all_but_one_box(crew):
    crew.shoot()
    [notice] = crew.play("Bob").notices
    assert notice.text == "9M with 8 successes: 12 would stop it."

    crew.do("Bob", "resist", pool_dice=12, faces=ELEVEN_OF_SIXTEEN)
    assert (crew.roll("Bob").notation, crew.sheet("Bob").physical) == ("sr3 16 tn 3", 0)
    crew.do("Bob", "settle")
    assert (crew.sheet("Bob").physical, crew.play("Bob").notices) == (1, [])
    assert "Light physical wound" in crew.roll("Johnny").face.text
    crew.do("Bob", "test", trait="body")
    assert crew.roll("Bob").notation == "sr3 4 tn 5"


def test_a_smartlink_takes_two_off_the_target_number(crew):
    crew.do("Johnny", "edit", path="weapons/#@Heavy pistol/modifier", value="−2")
    crew.shoot(target=5)
    assert crew.roll("Johnny").notation == "sr3 10 tn 3"


def test_both_sides_spend_karma_until_the_wound_is_taken(crew):
    crew.shoot()
    crew.do("Bob", "resist", pool_dice=12, faces=ELEVEN_OF_SIXTEEN)
    crew.do("Johnny", "reroll", roll="$roll", faces="2 2")
    assert "10 against 11: a Moderate" in crew.roll("Bob").face.text
    assert "just changed" in crew.refusal("Bob", "settle", net=-3)
    crew.do("Bob", "reroll", roll="$roll", faces="3 3 3 1 1")
    crew.do("Bob", "settle", net=-4)
    assert crew.sheet("Bob").physical == 0
    assert "has been applied" in crew.refusal("Johnny", "buy-success", roll="$roll")
    assert "settled already" in crew.refusal("Bob", "settle")


def test_a_miss_reaches_the_defender_only_if_karma_makes_it_a_hit(crew):
    crew.shoot("2 2 2 2 2", pool_dice=0, target=4)
    assert crew.play("Bob").notices == []
    crew.do("Johnny", "reroll", roll="$roll", faces="4 2 2 2 2")
    assert crew.sheet("Bob").waiting[0].successes == 1


def test_a_dodge_feels_wounds_and_adds_to_the_resistance_which_does_not(crew):
    crew.do("Bob", "wound", level="L", track="stun")
    crew.shoot()
    crew.do("Bob", "dodge", pool_dice=6, faces="5 5 5 5 4 4")
    assert "cannot be dodged" in crew.refusal("Bob", "dodge", pool_dice=1)
    crew.do("Bob", "resist", faces="3 3 1 1")
    crew.do("Bob", "settle")
    assert crew.sheet("Bob").physical == 6  # 8 against 4 + 2 stages M up to S


def test_armor_leaves_a_power_of_two_and_a_troll_resists_with_one_more_die(crew):
    crew.set("Bob", metatype="troll")
    crew.shoot()
    crew.do("Bob", "resist", armor=12)
    assert crew.roll("Bob").notation == "sr3 5 tn 2"


def test_a_spell_is_resisted_with_wounds_and_without_armor_or_a_dodge(crew):
    crew.do("Bob", "wound", level="M")
    crew.do("Bob", "suffer", power=5, level="S", track="stun", form="spell", successes=2)
    assert "cannot be dodged" in crew.refusal("Bob", "dodge", pool_dice=1)
    crew.do("Bob", "resist", faces="5 5 5")
    assert crew.roll("Bob").notation == "sr3 3 tn 7"
    crew.do("Bob", "settle")
    assert crew.sheet("Bob").stun == 10


def test_the_resistance_drawer_gives_the_odds_of_each_wound(crew):
    crew.do("Bob", "suffer", power=10, level="L")
    texts = [each.text for each in within(crew.drawer("Bob", "resist"), Text)]
    assert "No damage 69% · L 31%" in texts  # two or more heads of four are 11 in 16


def test_the_attacker_cannot_take_the_wound_for_the_defender_nor_a_bystander_call_it_off(crew):
    crew.character("Sal")
    crew.shoot()
    crew.do("Bob", "resist")
    assert "other side" in crew.refusal("Johnny", "settle", on="$Bob")
    assert "not one of this sheet" in crew.refusal("Sal", "call-off", on="$Bob")
    crew.do("Johnny", "call-off", on="$Bob")
    assert (crew.sheet("Bob").waiting, crew.roll("Bob").face.pending) == ([], False)


def test_undoing_the_wound_opens_the_attack_again(crew):
    crew.shoot()
    crew.do("Bob", "resist", faces="1 1 2 2")
    crew.undo(crew.do("Bob", "settle"))
    crew.do("Bob", "reroll", roll="$roll", faces="3 3 3 3")
    assert (crew.sheet("Bob").physical, crew.sheet("Bob").waiting[0].net) == (0, 4)


def test_a_runner_and_an_npc_shoot_each_other(crew):
    crew.threat("Guard", "guard")
    crew.do("Guard", "attack", weapon="@Heavy pistol", against="$Johnny", faces="4 4 1")
    crew.shoot(against="$Guard")
    crew.do("Guard", "resist", faces="5 5 4 4")
    crew.do("Johnny", "resist", faces="2 2 2")
    for who in ("Guard", "Johnny"):
        crew.do(who, "settle")
    assert (crew.sheet("Guard").physical, crew.sheet("Johnny").physical) == (10, 6)


def test_an_attack_on_an_npc_who_has_left_can_be_called_off(crew):
    crew.threat("Guard", "guard")
    crew.shoot(against="$Guard")
    crew.do("Clock", "clear-scene")
    crew.do("Johnny", "call-off", contest="$roll", on="$Guard")
    assert not crew.roll("Johnny").face.pending


def test_a_buyer_haggles_against_the_fixers_intelligence_and_pays_the_new_price(crew):
    crew.threat("Fixer", "fixer")
    crew.set("Johnny", nuyen=3000)
    crew.do("Johnny", "add", path="skills", name="negotiation", rating=4)
    crew.do("Johnny", "haggle", against="$Fixer", price="2,350¥", faces="5 5 4 4")
    crew.do("Fixer", "answer", faces="3 2 2 2 2 2")
    crew.do("Johnny", "reroll", roll="$roll", faces="5 1")
    assert "other side" in crew.refusal("Fixer", "settle")
    crew.do("Johnny", "settle", on="$Fixer")
    assert (crew.sheet("Johnny").nuyen, crew.sheet("Fixer").nuyen) == (885, 52_115)  # 10% off


def test_an_npc_who_sells_and_wins_raises_the_price(crew):
    crew.threat("Fixer", "fixer")
    crew.do("Fixer", "haggle", against="$Bob", side="sell", price=1000, faces="3 3 3 2 2 2")
    crew.do("Bob", "answer", faces="4 4 4")
    crew.do("Bob", "settle")
    assert crew.sheet("Bob").nuyen == -1150


def test_combat_dice_are_no_help_in_haggling(crew):
    assert "no such pool" in crew.refusal("Johnny", "haggle", against="$Bob", price=5, pool_dice=1)


def test_a_haggle_needs_a_price(crew):
    assert crew.refusal("Johnny", "haggle", against="$Bob", price=" ") == "Type the asking price."


def test_an_opposed_test_is_rolled_against_the_others_attribute(crew):
    crew.do(
        "Johnny", "test", trait="strength", kind="opposed", against="$Bob", attribute="body", faces="4 3 3"
    )
    crew.do("Bob", "answer", faces="3 3 2 2")
    crew.do("Bob", "settle")
    assert crew.roll("Johnny").face.text == "Bob wins by 1."


def test_an_opposed_card_says_who_won_and_follows_a_reroll(crew):
    def outcomes():
        return [crew.roll(who).thrown.outcome for who in ("Johnny", "Bob")]

    crew.do("Johnny", "test", trait="strength", kind="opposed", against="$Bob", faces="5 1 1")
    assert crew.roll("Johnny").thrown.outcome is None
    crew.do("Bob", "answer", faces="5 5 1")
    assert outcomes() == ["failure", "success"]
    crew.do("Johnny", "reroll", roll="$roll", faces="5 1")
    assert outcomes() == ["tie", "tie"]


def test_a_defense_that_leaves_a_deadly_wound_is_not_called_a_success(crew):
    crew.shoot()
    crew.do("Bob", "dodge", pool_dice=1, faces="5")
    assert crew.play("Bob").notices[0].text == "9M with 8 successes, 1 dodged: 11 would stop it."
    crew.do("Bob", "resist", faces="5 1 1 1")
    assert (crew.roll("Bob").thrown.outcome, crew.roll("Johnny").thrown.outcome) == (None, "success")


def test_the_odds_of_an_opposed_test_are_those_of_winning_it(crew):
    crew.set("Johnny", charisma=1, intelligence=5)
    crew.set("Bob", charisma=1, intelligence=4)
    [odds] = within(crew.drawer("Johnny", "haggle", against="$Bob"), Odds)
    # One die each: Johnny's succeeds 1 time in 2, and Bob's 1 in 3.
    assert dict(odds.chances) == pytest.approx({"success": 100 / 3, "tie": 50, "failure": 100 / 6})


def test_an_npc_aims_at_somebody_who_is_still_standing_unless_told_otherwise(crew):
    crew.threat("Guard", "guard")
    for who, target in (("Johnny", "Bob"), ("Bob", "Johnny")):
        down = crew.do(who, "wound", level="D")
        assert crew.drawer("Guard", "attack", weapon="@Heavy pistol").title == f"Heavy pistol at {target}"
        crew.undo(down)


def test_walking_away_from_an_npc_who_was_hidden_meanwhile_holds(crew):
    crew.threat("Fixer", "fixer")
    crew.do("Bob", "haggle", against="$Fixer", side="sell", price=100)
    crew.do("Fixer", "answer")
    show(crew.stage.gm, "", Threat, crew.stage.ids["Fixer"], shown=False)
    crew.do("Bob", "call-off", on="$Fixer", contest="$roll")

    assert "called that off" in crew.refusal("Fixer", "settle")
    assert crew.sheet("Bob").nuyen == 0


def test_a_card_offers_no_karma_to_somebody_without_a_karma_pool(crew):
    crew.set("Bob", starting_pool=0)
    crew.do("Bob", "test", faces="5 2 2 2")
    assert list(crew.roll("Bob").face.buttons) == []


def test_a_weapon_given_no_skill_rolls_the_one_that_its_name_implies(crew):
    crew.do("Johnny", "add", path="weapons", name="Light pistol")
    crew.do("Johnny", "attack", weapon="@Light pistol", against="$Bob")
    assert crew.roll("Johnny").face.terms.startswith("Pistols 5")


def test_the_end_of_a_scene_closes_a_dodged_attack_and_keeps_one_that_still_hurts(crew):
    crew.shoot("2 1 1 1 1", pool_dice=0)
    crew.do("Bob", "dodge", pool_dice=5, faces="4 4 4 4 4")
    crew.shoot()
    crew.do("Clock", "end-scene")
    assert [each.successes for each in crew.sheet("Bob").waiting] == [8]
