"""What alters a roll or its damage, source by source: moves, gear and drugs."""

import pytest

from tests.rules.sixth_world.party import MISS, STRONG, WEAK
from tests.rules.sixth_world.sources import (
    AID,
    BOOSTED,
    CAST,
    CHECK,
    DECK,
    FIGHT,
    FROSTY,
    GUT,
    HACK,
    RESEARCH,
    SEDUCE,
    SWEAT,
    bystander,
    check_tick,
    edge,
    having,
)


@pytest.mark.parametrize(
    ("sources", "move", "expected"),
    [
        ("ork", GUT, 1),
        ("bone-lacing", GUT, 1),
        ("bone-lacing bone-lacing", GUT, 1),
        ("pain-editor", GUT, BOOSTED),
        ("lion", GUT, -1),
        ("veteran", FROSTY, 1),
        ("snake", FIGHT, -1),
        ("hk227", "suppressive-fire", 0),
        ("ak-97", "suppressive-fire", 1),
        ("hk227 cyberarm gyrostabilizer", "suppressive-fire", 1),
    ],
)
def test_a_standing_modifier_applies_by_itself_to_every_roll_of_its_move(party, sources, move, expected):
    runner = having(party, sources)
    for _ in range(2):
        assert edge(runner.roll(move, STRONG)) == expected
        for gun in runner.sheet.items_of("weapon"):
            runner.do("reload", item=gun.id)
    assert bystander(runner) == 0


def test_a_vented_gun_suppresses_better(party):
    runner = having(party, "hk227")
    runner.do("tag-item", item="hk227", tag="vented", on=True)
    assert runner.roll("suppressive-fire").modifier == 1


def test_a_human_has_a_point_of_karma_and_nobody_else_does(party):
    karma = [
        having(party, metatype).track("Karma").filled
        for metatype in ("human", "dwarf", "elf", "ork", "troll")
    ]
    assert karma == [1, 0, 0, 0, 0]


def test_a_dwarf_cannot_be_poisoned(party):
    dwarf = having(party, "dwarf")
    dwarf.hit(3, "poison")
    assert dwarf.sheet.wounds == 0
    assert "not open" in dwarf.refusal("switch", state="poisoned")


@pytest.mark.parametrize(
    ("sources", "move", "label", "expected"),
    [
        ("elf", SEDUCE, "Seducing", 1),
        ("balance-augmentation", FROSTY, "Acrobatics or tricky footwork", BOOSTED),
        ("skillwires skillsoft", "recall", "A skillsoft fits", 1),
        (f"{DECK} decrypt sling-code", HACK, "A datastore", 1),
        (f"{DECK} interface sling-code", HACK, "A control node", 1),
        ("traceless-walk", FROSTY, "Sneaking, where silence matters", BOOSTED),
        ("hermetic-library", RESEARCH, "Magical theory or history", BOOSTED),
    ],
)
def test_what_only_the_fiction_knows_is_a_box_to_tick(party, sources, move, label, expected):
    check_tick(having(party, sources), move, label, expected)


def test_a_hermetic_library_is_open_to_the_crew(party):
    having(party, "hermetic-library")
    check_tick(party.runner(), RESEARCH, "Magical theory or history", BOOSTED)


@pytest.mark.parametrize(
    ("kit", "move", "label", "left"),
    [
        ("trauma-patch", AID, "Use a Trauma Patch", 0),
        ("spy-kit", CHECK, "Use the Spy Kit", 3),
        ("spy-kit", RESEARCH, "Use the Spy Kit", 3),
        ("countersurveillance-kit", CHECK, "Sweep for bugs with the kit", 3),
        ("infiltrators-kit", FROSTY, "Sneak with the Infiltrator’s Kit", 3),
    ],
)
def test_a_kit_gives_one_for_a_supply(party, kit, move, label, left):
    runner = having(party, kit)
    check_tick(runner, move, label, 1)
    assert runner.item(kit).supply == left
    assert (label in runner.boxes(move=move)) == bool(left)


def test_one_box_takes_supply_from_one_kit_that_has_some(party):
    runner = having(party, "spy-kit")
    runner.do("mark", what="supply", by=-4, on="spy-kit")
    for owner in ("Ada", "Bo"):
        runner.do("buy", ref="spy-kit", detail=owner, free=True)
    assert runner.roll(CHECK, ticks=["Use the Spy Kit"]).modifier == 1
    assert [kit.supply for kit in runner.sheet.items] == [0, 3, 4]


@pytest.mark.parametrize(
    ("sources", "earlier", "faces", "move", "label", "expected", "lasts"),
    [
        ("", CHECK, WEAK, FIGHT, "Acting on an answer", 1, True),
        ("perfect-instincts", CHECK, STRONG, FIGHT, "Acting on an answer", 2, True),
        ("", SWEAT, STRONG, FIGHT, "Against the one you leaned on", 1, False),
        ("", SWEAT, MISS, FIGHT, "Against the one you leaned on", -1, False),
        ("dodge-this", "dodge-this", WEAK, FIGHT, "Against the one you slipped", 1, False),
        ("razor-insight", "razor-insight", WEAK, SEDUCE, "Using what you learned", BOOSTED, True),
        ("multitasker sling-code", "multitasker", WEAK, HACK, "On the second system", -1, True),
        ("flash-grenade", FIGHT, STRONG, FROSTY, "They are dazzled by the flash", 1, True),
        ("flash-grenade", FIGHT, STRONG, FIGHT, "They are dazzled by the flash", 1, True),
        ("smoke-grenade", FIGHT, STRONG, FROSTY, "Under cover of the smoke", 1, True),
        ("analyze-device", CAST, STRONG, "recall", "With the device that you analyzed", 1, False),
        ("detect-life", CAST, STRONG, CHECK, "Looking for the living", 2, True),
        ("combat-sense", CAST, STRONG, FROSTY, "Your first roll of the fight", 1, False),
    ],
)
def test_an_earlier_roll_leaves_a_box_to_tick(party, sources, earlier, faces, move, label, expected, lasts):
    runner = having(party, sources, "mage")
    assert label not in runner.boxes(move=move)
    runner.roll(earlier, faces)
    check_tick(runner, move, label, expected)
    assert (label in runner.boxes(move=move)) == lasts


def test_smoke_and_a_painted_target_reach_the_crew(party):
    rigger, ally = having(party, "paint-the-target smoke-grenade"), party.runner()
    rigger.use("paint-the-target")
    assert "At the painted target" not in rigger.boxes(move=FIGHT)
    check_tick(ally, FIGHT, "At the painted target", 1)
    rigger.roll(FIGHT, STRONG, item="smoke-grenade")
    check_tick(ally, FROSTY, "Under cover of the smoke", 1)


GUNFIGHTING = {"ticks": ["Gunfighter: add a trick"]}


@pytest.mark.parametrize(
    ("sources", "earlier", "answers", "picks", "move", "expected"),
    [
        ("danger-sense", "danger-sense", {}, [], FROSTY, 1),
        ("the-sight", "the-sight", {}, [], FIGHT, 1),
        ("the-sight", "the-sight", {"faces": STRONG}, ["forward"], FIGHT, 1),
        ("gunfighter colt-l36", FIGHT, GUNFIGHTING, ["maneuver"], FIGHT, 1),
        ("gunfighter colt-l36", FIGHT, GUNFIGHTING, ["suppress"], FROSTY, 1),
        ("fling", CAST, {}, ["feedback"], CAST, -1),
        ("percussive-maintenance jury-rig", "percussive-maintenance", {}, [], "jury-rig", 1),
    ],
)
def test_an_earlier_roll_leaves_a_forward_on_one_move(
    party, sources, earlier, answers, picks, move, expected
):
    runner = having(party, sources, "mage")
    runner.roll(earlier, **answers).pick(*picks)
    assert [runner.roll(move, STRONG).modifier for _ in range(2)] == [expected, 0]


@pytest.mark.parametrize(
    ("move", "faces", "expected"),
    [
        ("overwatch", WEAK, 1),
        ("overwatch", STRONG, 0),
        ("you-got-this", STRONG, BOOSTED),
        ("you-got-this", WEAK, 1),
    ],
)
def test_a_move_can_leave_its_forward_on_a_crewmate(party, move, faces, expected):
    runner, ally = having(party, "you-got-this"), party.runner()
    runner.roll(move, faces, target=ally.id)
    assert [bystander(runner), bystander(ally), bystander(ally)] == [0, expected, 0]


def test_inspiring_offers_itself_after_a_strong_stay_frosty(party):
    mercenary, ally = having(party, "inspiring"), party.runner()
    assert mercenary.roll(FROSTY, WEAK).buttons == []
    assert mercenary.roll(FROSTY, STRONG).buttons == ["Inspiring"]
    mercenary.use("inspiring", target=ally.id)
    assert bystander(ally) == 1


@pytest.mark.parametrize(
    ("drug", "minutes", "bonuses"),
    [
        ("bliss", 120, {GUT: 1}),
        ("cram", 180, {FROSTY: 1}),
        ("zen", 30, {FROSTY: 1}),
        ("jazz", 30, {FROSTY: 2}),
        ("kamikaze", 60, {FIGHT: 1, GUT: 1}),
        ("nitro", 30, {FIGHT: 2, GUT: 1}),
        ("novacoke", 120, {SWEAT: 1, CHECK: 1}),
        ("psyche", 180, {"recall": 1}),
    ],
)
def test_a_drug_works_from_the_dose_until_its_time_is_up(party, drug, minutes, bonuses):
    runner = having(party, drug)

    def in_force():
        rolls = {move: runner.roll(move, STRONG) for move in (GUT, FROSTY, FIGHT, SWEAT, CHECK, "recall")}
        return {move: roll.modifier for move, roll in rolls.items() if roll.modifier}

    assert in_force() == {}
    runner.roll("pop-pills", STRONG)
    runner.do("pass-time", span="minutes", minutes=minutes - 1)
    assert in_force() == bonuses
    runner.do("pass-time", span="minutes", minutes=1)
    assert in_force() == {}


def test_deepweed_lends_astral_sight_for_an_hour(party):
    runner = having(party, "deepweed deepweed")
    assert "not open" in runner.refusal("switch", state="perceiving")
    runner.roll("pop-pills", STRONG)
    runner.do("switch", state="perceiving")
    runner.roll("pop-pills", "6 6")
    assert bystander(runner) == -2
    runner.do("pass-time", span="minutes", minutes=60)
    assert bystander(runner) == 0


def test_a_stimulant_gives_two_and_then_a_stun(party):
    runner = having(party, "stimulant-patch combat-armor")
    runner.use("use")
    assert runner.sheet.stun == 0
    assert ([bystander(runner), bystander(runner)], runner.sheet.stun) == ([2, 0], 1)


@pytest.mark.parametrize(
    ("sources", "questions"),
    [
        ("", "one"),
        ("troll", "two"),
        ("thermographic-implant", "two"),
        ("hearing-enhancement", "two"),
        ("troll thermographic-implant hearing-enhancement", "three"),
    ],
)
def test_senses_earn_questions_on_a_hit(party, sources, questions):
    runner = having(party, sources)
    assert runner.roll(CHECK, WEAK).card.prompt == f"Pick {questions}:"
    assert runner.roll(CHECK, MISS).options == {}


def test_a_smartlink_never_grazes_and_pierces_on_a_strong_shot(party):
    runner = having(party, "smartlink colt-l36")
    weak = runner.roll(FIGHT, WEAK)
    assert list(weak.options) == ["exposed", "ammo"]
    assert "armor" not in weak.pick("exposed").deal().notes
    assert "Ignores 1 armor" in runner.roll(FIGHT, STRONG).deal().notes
    assert "armor" not in runner.roll(FIGHT, STRONG, item="fists").deal().notes


@pytest.mark.parametrize(
    ("sources", "weapon", "notation", "notes"),
    [
        ("", "fists", "1d6", "Stun damage."),
        ("bone-lacing", "fists", "1d6", ""),
        ("cyberarm cyberarm", "fists", "1d6+1", "Stun damage."),
        ("cyberarm hand-razors", "hand-razors", "2d4b+1", ""),
        ("cyberarm cybergun", "cybergun", "2d4b", ""),
        ("cqc-expert katana", "katana", "2d6b+1d4", ""),
        ("cyberarm combat-axe", "combat-axe", "1d6+3", ""),
        ("cqc-expert colt-l36", "colt-l36", "1d6", ""),
        ("remington-990", "remington-990", "1d10+1", "Forceful: 1 stun more if any gets through."),
        ("stun-baton", "stun-baton", "1d4", "Stun damage. Ignores armor."),
        ("cat katana", "katana", "2d6b", "Cat lets you deal no lethal damage."),
        ("cat", "fists", "1d6", "Stun damage."),
    ],
)
def test_damage_carries_its_bonuses_and_riders(party, sources, weapon, notation, notes):
    roll = having(party, sources).roll(FIGHT, STRONG, item=weapon)
    assert (roll.buttons, roll.deal().notes) == ([f"Deal {notation}"], notes)


@pytest.mark.parametrize(
    ("host", "included"), [("control-rig", "datajack"), ("cybereyes", "low-light-vision")]
)
def test_some_implants_bring_another_for_no_essence(party, host, included):
    runner = having(party, host)
    assert runner.item(included).built_in
    assert runner.track("Essence").size == 6 - runner.item(host).essence


def test_killing_hands_is_lethal_for_free_and_rolls_twice_for_essence(party):
    adept = having(party, "killing-hands", "adept")
    assert (adept.roll(FIGHT, STRONG).deal(ticks=["Lethal"]).notes, adept.essence) == ("", (6, 0, 0))
    party.load(2, 5)
    assert adept.roll(FIGHT, STRONG).deal(ticks=["Roll twice and keep the higher"]).total == 5
    assert adept.essence == (5, 1, 0)


def test_gunfighters_trick_needs_a_handgun_and_is_not_lost_by_dealing_damage_first(party):
    adept = having(party, "gunfighter colt-l36", "adept")
    assert adept.boxes(move=FIGHT, item="fists") == []
    roll = adept.roll(FIGHT, STRONG, **GUNFIGHTING)
    assert (len(roll.options), adept.essence) == (4, (5, 1, 0))
    assert "pick first" in adept.refusal("deal", roll=roll.id)


def test_the_sight_can_add_two_to_the_next_damage_only(party):
    adept = having(party, "the-sight")
    adept.roll("the-sight", STRONG).pick("damage")
    assert [adept.roll(FIGHT, STRONG).deal("1").total for _ in range(2)] == [3, 1]


def test_enhanced_ability_raises_one_stat_until_sleep(party):
    adept = party.runner("adept")
    for stat in ("hard", "steady"):
        adept.use("enhanced-ability", choice=stat)
    assert [tile.value for tile in adept.layout.tiles] == ["+0", "+0", "+1", "+0", "+0"]
    adept.do("pass-time", span="night")
    assert bystander(adept) == 0
