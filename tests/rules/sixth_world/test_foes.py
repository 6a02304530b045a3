import pytest

from sixthworld.rules.game import Reward
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world.catalogue import catalogue
from sixthworld.rules.sixth_world.foes.sheet import attack_tags, bestiary, foe_tags
from tests.rules.sixth_world.party import GAME, Party

FOES = GAME.foes


@pytest.fixture
def party():
    return Party()


def enter(party, ref, *tags):
    foe = party.scene[ref] = FOES.fresh(bestiary()[ref])
    foe.tags += tags
    return foe


def strike(player, ref, faces, move="rock-and-roll", **answers):
    player.do("deal", roll=player.roll(move, "6 6", **answers).rolled.id, foe=ref, faces=faces)


def as_gm(player, act):
    table = player.table
    act(table)
    player.party.save(table)


def attack(player, ref, name, faces="", mob=0):
    chosen = next(each for each in FOES.attacks(bestiary()[ref]) if name in each.name.lower())
    as_gm(player, lambda table: GAME.suffer(table, chosen, mob, faces))


def test_the_bestiary_has_29_threats_whose_tags_and_afflictions_all_exist():
    assert len(bestiary()) == 29
    for foe in bestiary().values():
        assert foe.instinct
        assert foe.moves
        assert {*foe.tags} <= foe_tags().keys()
        for each in foe.attacks:
            assert {*each.tags} <= attack_tags().keys()
            assert each.damage or each.inflicts or each.text
            assert each.inflicts in ("", *catalogue().states)


@pytest.mark.parametrize(
    ("gear", "ref", "tags", "faces", "wounds"),
    [
        (["ares-predator"], "afanc", (), "5", 4),  # 6 against armor 2
        (["ares-predator", "smartlink"], "afanc", (), "5", 5),  # a 10+ ignores 1 armor
        (["ares-predator", "smartlink"], "spirit-of-man", (), "3", 3),  # but not a spirit's 1
        (["stun-baton"], "afanc", (), "4", 4),
        (["stun-baton"], "spirit-of-man", (), "4", 3),
        (["stun-baton"], "afanc", ("immune-to-stun",), "4", 0),
        (["remington-990"], "afanc", (), "3", 3),  # 4 - 2, and 1 forceful
        (["remington-990"], "afanc", (), "1", 0),
        (["ares-predator"], "afanc", ("insubstantial",), "6", 2),  # 7 halves to 4 before armor
    ],
)
def test_a_runners_damage_reaches_a_threat_through_its_armor_and_tags(party, gear, ref, tags, faces, wounds):
    foe = enter(party, ref, *tags)
    strike(party.runner("mercenary", gear=gear), ref, faces)
    assert foe.harm == wounds


def test_a_mana_spell_passes_a_spirits_armor(party):
    foe = enter(party, "spirit-of-earth")
    strike(party.runner("mage", gear=["mana-bolt"]), "spirit-of-earth", "5", "cast-a-spell")
    assert foe.harm == 5


def test_karma_spent_afterwards_reaches_every_threat_that_was_hit(party):
    croc, dog = enter(party, "afanc"), enter(party, "barghest")
    runner = party.runner("mercenary", gear=["ares-predator"], karma=1)
    strike(runner, "afanc", "1")
    runner.do("spread", roll=runner.latest.rolled.id, foe="barghest")
    assert (croc.harm, dog.harm) == (0, 1)

    runner.latest.spend("Karma", "3")
    assert (croc.harm, dog.harm) == (3, 4)
    assert "no damage left" in runner.refusal("spread", roll=runner.latest.rolled.id, foe="barghest")


def test_ic_killer_knows_ic_when_it_is_the_target(party):
    ic, hacker = enter(party, "binder"), enter(party, "security-hacker")
    runner = party.runner("hacker", moves=["ic-killer"], gear=["fuchi-cyber-4", "hammer"])
    runner.do("switch", state="in-matrix")
    strike(runner, "binder", "2")
    strike(runner, "security-hacker", "3")
    assert (ic.harm, hacker.harm) == (3, 3 - hacker.armor)


def test_a_ghoul_and_four_goblins_are_one_hit_at_plus_four(party):
    runner = party.runner("face", gear=["lined-coat"])
    attack(runner, "ghoul", "bite", "4 1", mob=4)
    assert (runner.sheet.wounds, runner.sheet.gut_check) == (4 + 4 - 2, "lethal")


def test_an_attack_that_ignores_armor_gets_through_where_a_plain_one_does_not(party):
    runner, plain = party.runner("face", gear=["combat-armor"]), FOES.attacks(FOES.blank())[0]
    as_gm(runner, lambda table: GAME.suffer(table, plain, 0, "3"))
    assert runner.sheet.wounds == 0
    plain.details["tags"] = ["ignores-armor"]
    as_gm(runner, lambda table: GAME.suffer(table, plain, 0, "3"))
    assert runner.sheet.wounds == 3


@pytest.mark.parametrize(
    ("metatype", "faces", "wounds", "poisoned"),
    [("elf", "4 1", 2, True), ("elf", "2 1", 0, False), ("dwarf", "4 1", 2, False)],
)
def test_a_poisoned_bite_poisons_only_if_it_gets_through_and_never_a_dwarf(
    party, metatype, faces, wounds, poisoned
):
    runner = party.runner("face", metatype, gear=["lined-coat"])
    attack(runner, "deathrattle", "bite", faces)
    assert (runner.sheet.wounds, any(boon.name == "Poisoned" for boon in runner.sheet.actives)) == (
        wounds,
        poisoned,
    )


def test_ic_attacks_reach_only_a_hacker_in_the_matrix(party):
    runner = party.runner("hacker", gear=["fuchi-cyber-7", "synaptic-hardening", "lined-coat"])
    with pytest.raises(Refusal, match="not in the Matrix"):
        attack(runner, "black-ic", "biofeedback", "7 1")

    runner.do("switch", state="in-matrix")
    attack(runner, "black-ic", "biofeedback", "7 1")
    attack(runner, "binder", "overload")
    attack(runner, "acid", "burnout")
    assert (runner.sheet.wounds, runner.runner.deck.harm, runner.runner.deck_rating("hardening").value) == (
        4,
        1,
        1,
    )


def test_the_gms_days_heal_and_a_reward_pays(party):
    runner = party.runner("face", wounds=3)
    as_gm(runner, lambda table: GAME.pass_time(table, "days", 5))
    as_gm(runner, lambda table: GAME.reward(table, Reward(pay=2500, xp=1, free_advance=True)))
    assert (runner.sheet.wounds, runner.sheet.nuyen, runner.sheet.xp, runner.sheet.free_advances) == (
        1,
        2500,
        1,
        1,
    )


def test_a_program_hurts_only_what_is_in_the_matrix(party):
    hacker = party.runner("hacker", moves=["sling-code"], gear=["fuchi-cyber-4", "hammer"])
    hacker.do("switch", state="in-matrix")
    for ref in ("ghoul", "security-hacker"):
        enter(party, ref)
    with pytest.raises(Refusal, match="out of reach"):
        strike(hacker, "ghoul", "6")
    strike(hacker, "security-hacker", "6")
    assert party.scene["security-hacker"].harm > 0


def test_a_rigger_who_has_jumped_in_is_hit_in_the_machine(party):
    rigger = party.runner("rigger", moves=["jumped-in"], gear=["control-rig", "steel-lynx"])
    rigger.do("roll", move="jumped-in")
    attack(rigger, "street-thug", "pistol", "8 8", mob=6)
    assert (rigger.sheet.wounds, rigger.sheet.items_of("drone")[0].harm > 0) == (0, True)


def test_an_area_attack_is_one_roll_against_each_runners_own_armor(party):
    coated, bare = party.runner(gear=["lined-coat"]), party.runner()
    blast = next(each for foe in bestiary().values() for each in FOES.attacks(foe) if each.area)
    blast.details.update(damage="1d6", tags=["area"])
    party.load(5, 1)
    as_gm(coated, lambda table: GAME.suffer(table, blast, 0, "", [bare.id]))
    assert (coated.sheet.wounds, bare.sheet.wounds, len(party.rolls)) == (3, 5, 1)


def test_banish_strips_one_service_a_roll_from_a_threat_until_it_is_gone(party):
    shaman, spirit = party.runner("shaman", moves=["banish"]), enter(party, "spirit-of-air")
    spirit.services = 2
    shaman.train(2)
    lifted = shaman.roll("banish", "3 3", at="spirit-of-air")
    assert spirit.services == 2
    lifted.spend("Prep")
    assert spirit.services == 1
    spirit.services = 2
    shaman.roll("banish", "4 5", at="spirit-of-air").spend("Prep")
    assert spirit.services == 1
    shaman.roll("banish", "6 6", at="spirit-of-air")
    assert FOES.face(spirit).is_down
    enter(party, "street-thug")
    assert "no longer available" in shaman.refusal("roll", move="banish", at="street-thug")
