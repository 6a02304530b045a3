"""Dealing damage, ammo, armor, and hits on machines, decks and spirits."""

import pytest

from tests.rules.sixth_world.party import MISS, STRONG, WEAK


@pytest.mark.parametrize(("weapon", "faces", "total"), [("katana", "3 5", 5), ("flash-grenade", "3 4", 7)])
def test_a_weapon_keeps_its_better_die_only_if_it_says_so(party, weapon, faces, total):
    assert party.runner(gear=[weapon]).roll("rock-and-roll", STRONG).deal(faces).total == total


def test_three_marks_empty_a_gun_until_it_is_reloaded(party):
    runner = party.runner(gear=["ares-predator"])
    for _ in range(3):
        runner.roll("rock-and-roll", WEAK, item="ares-predator").pick("ammo")
    assert runner.track("ammo").filled == 0
    assert "Reload" in runner.refusal("roll", move="rock-and-roll", item="ares-predator")
    runner.do("reload", item="ares-predator")
    assert runner.track("ammo").filled == 3


def test_a_graze_takes_damage_no_lower_than_nothing(party):
    runner = party.runner(gear=["colt-manhunter"])
    assert runner.roll("rock-and-roll", WEAK).pick("graze").deal("1").total == 0


def test_a_burst_adds_a_point_and_wasting_shots_costs_a_second_ammo(party):
    runner = party.runner(gear=["colt-manhunter"])
    roll = runner.roll("rock-and-roll", WEAK, choice="burst").pick("ammo")
    assert (roll.deal("4").total, runner.track("ammo").filled) == (5, 1)
    assert "ammo" not in runner.roll("rock-and-roll", WEAK, choice="burst").options


def test_a_gun_with_no_single_shot_always_pays_even_on_a_miss(party):
    runner = party.runner(gear=["ingram-smartgun"])
    runner.roll("rock-and-roll", MISS)
    assert (runner.roll("rock-and-roll", STRONG).deal("3").total, runner.track("ammo").filled) == (5, 1)


def test_the_price_is_picked_before_the_damage_and_damage_is_dealt_once(party):
    runner = party.runner(gear=["ares-predator"])
    roll = runner.roll("rock-and-roll", WEAK)
    assert "pick first" in runner.refusal("deal", roll=roll.id)
    roll.pick("exposed").deal()
    assert "has been dealt" in runner.refusal("deal", roll=roll.id)
    assert "has been dealt" in runner.refusal("pick", roll=roll.id, option="rock-and-roll/graze")


def test_suppression_takes_two_ammo(party):
    runner = party.runner(gear=["ak-97", "cyberarm", "gyrostabilizer"])
    assert (runner.roll("suppressive-fire", MISS).modifier, runner.track("ammo").filled) == (2, 1)
    assert "takes 2 ammo, and AK-97 has 1" in runner.refusal("roll", move="suppressive-fire")


@pytest.mark.parametrize("move", ["rock-and-roll", "suppressive-fire", "deadeye"])
def test_a_shield_leaves_no_hand_for_a_rifle(party, move):
    runner = party.runner(moves=["deadeye"], gear=["ak-97", "riot-shield"])
    assert "two hands" in runner.refusal("roll", move=move, item="ak-97")


def test_a_taser_needs_reloading_after_any_shot(party):
    runner = party.runner(moves=["deadeye"], gear=["taser"])
    runner.roll("deadeye", STRONG)
    assert runner.track("ammo").filled == 0


def test_damage_adds_its_bonuses_and_then_karma_dice(party):
    runner = party.runner(karma=2, moves=["cqc-expert"], gear=["katana", "cyberarm"])
    damage = runner.roll("rock-and-roll", STRONG, item="katana").deal("3 5 2")
    assert damage.spend("Karma", "4").spend("Karma", "1").total == 13
    assert (runner.track("Karma").filled, damage.buttons) == (0, [])


def test_a_helpless_target_takes_no_roll_but_the_grenade_is_still_used(party):
    runner = party.runner(gear=["flash-grenade"])
    runner.do("deal", item="flash-grenade", faces="1 2")
    assert (runner.latest.total, runner.item("flash-grenade").supply) == (3, 0)
    assert runner.boons == ["Flash Grenade"]


def test_only_an_attack_deals_damage(party):
    shaman = party.runner("shaman", gear=["fire-elemental"])
    assert "no damage" in shaman.refusal("deal", move="conjure")


@pytest.mark.parametrize(
    ("metatype", "moves", "gear", "armor"),
    [
        ("", [], ["lined-coat", "ballistic-vest"], 2),
        ("troll", [], ["lined-coat", "armor-charm"], 4),
        ("troll", [], ["lined-coat", "armor-charm", "dermal-plating"], 4),
        ("troll", [], ["lined-coat", "armor-charm", "dermal-plating", "riot-shield"], 6),
        ("", [], ["leather-armor", "combat-armor", "lined-coat", "dermal-plating"], 4),
        ("", ["mystic-armor"], [], 2),
        ("", ["mystic-armor"], ["armor-charm"], 2),
        ("", ["mystic-armor"], ["leather-armor"], 2),
        ("", ["mystic-armor"], ["lined-coat"], 3),
    ],
)
def test_the_best_armor_of_each_type_adds_up(party, metatype, moves, gear, armor):
    runner = party.runner("", metatype, moves=moves, gear=gear)
    assert runner.drawer("number", number="armor").aside == str(armor)
    runner.hit(7)
    assert runner.sheet.wounds == 7 - armor


def test_armor_that_is_taken_off_does_not_count(party):
    runner = party.runner(gear=["combat-armor", "leather-armor"])
    runner.do("stow", item="combat-armor", stowed=True)
    assert runner.runner.armor.value == 1


@pytest.mark.parametrize(("traits", "wounds"), [(["ignores-armor"], 3), ([], 0)])
def test_only_an_attack_that_ignores_armor_gets_through_its_equal(party, traits, wounds):
    runner = party.runner(gear=["combat-armor"])
    runner.hit(3, *traits)
    assert runner.track("Wounds").filled == wounds


@pytest.mark.parametrize(("damage", "lethal", "stun", "check"), [(7, 5, 1, "lethal"), (2, 0, 0, "")])
def test_a_forceful_hit_adds_stun_only_if_it_gets_through(party, damage, lethal, stun, check):
    runner = party.runner(gear=["lined-coat"])
    runner.hit(damage, "forceful")
    assert (runner.sheet.lethal, runner.sheet.stun, runner.sheet.gut_check) == (lethal, stun, check)


def test_halving_rounds_up_comes_before_armor_and_can_happen_twice(party):
    adept = party.runner("adept", moves=["gunfighter"], gear=["colt-l36", "leather-armor"])
    assert adept.hit(5, "halved") == "took 2 (5 halved − 1 armor)"
    adept.roll("rock-and-roll", STRONG, ticks=["Gunfighter: add a trick"]).pick("shield")
    assert adept.hit(9, "halved", ticks=["Behind your human shield"]).startswith("took 2 ")


@pytest.mark.parametrize(
    ("machine", "weapon", "damage", "harm"),
    [
        ("yamaha-rapier", "small-arms", 5, 3),
        ("harley-scorpion", "small-arms", 5, 2),
        ("ares-roadmaster", "small-arms", 9, 3),
        ("ares-roadmaster", "melee", 6, 0),
        ("ares-roadmaster", "heavy", 9, 7),
        ("steel-lynx", "small-arms", 7, 2),
    ],
)
def test_a_machine_halves_small_arms_and_shrugs_off_melee(party, machine, weapon, damage, harm):
    runner = party.runner(gear=[machine])
    runner.hit(damage, on=machine, weapon=weapon)
    assert (runner.track("Frame").filled, runner.sheet.wounds) == (harm, 0)


def test_biofeedback_meets_hardening_and_synaptic_hardening_but_no_coat(party):
    hacker = party.runner("hacker", gear=["fuchi-cyber-7", "synaptic-hardening", "lined-coat"])
    hacker.do("switch", state="in-matrix")
    hacker.hit(7, on="mind")
    assert (hacker.sheet.wounds, hacker.track("System").filled) == (4, 0)


def test_in_the_matrix_damage_hits_the_deck_and_stun_the_hacker(party):
    hacker = party.runner("hacker", gear=["fuchi-cyber-7"])
    hacker.do("switch", state="in-matrix")
    hacker.hit(5)
    hacker.hit(4, "stun")
    assert (hacker.track("System").filled, hacker.sheet.stun) == (3, 2)


@pytest.mark.parametrize(
    ("damage", "traits", "wounds"), [(5, ["mana"], 5), (4, ["stun", "ignores-armor"], 2)]
)
def test_only_magic_gets_past_a_spirits_armor(party, damage, traits, wounds):
    shaman = party.runner("shaman", gear=["fire-elemental"])
    shaman.roll("conjure", STRONG)
    shaman.hit(damage, *traits, on=shaman.summons[0].id)
    assert shaman.track("Elemental Wounds").filled == wounds


def test_a_hit_can_be_typed_as_a_number_or_as_dice(party):
    runner = party.runner()
    party.load(1, 2)
    runner.do("take-hit", attack="2d6b+1")
    runner.do("take-hit", attack=" 2 ")
    assert runner.sheet.wounds == 5


@pytest.mark.parametrize("hit", [{"damage": -3}, {"attack": "-3"}, {"attack": "2dx"}, {}, {"damage": 10**9}])
def test_a_hit_that_is_no_amount_is_refused(party, hit):
    assert party.runner().refusal("take-hit", **hit)


def test_a_hit_cannot_land_on_a_sword(party):
    assert "to be hit" in party.runner(gear=["katana"]).refusal("take-hit", damage=3, on="katana")
