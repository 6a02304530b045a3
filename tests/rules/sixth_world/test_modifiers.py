"""Everything that alters a roll, source by source. A runner here has every stat at 0 and nothing else."""

import pytest

from sixthworld.rules.blocks import Option
from sixthworld.rules.sixth_world.catalogue import catalogue
from tests.rules.sixth_world.party import MISS, STRONG, WEAK, within

FIGHT, FROSTY, CHECK, GUT = "rock-and-roll", "stay-frosty", "check-the-situation", "gut-check"
SWEAT, SEDUCE, STRINGS = "make-em-sweat", "seduce-manipulate", "pull-strings"
CAST, HACK, RESEARCH, AID = "cast-a-spell", "sling-code", "citation-needed", "first-aid"
DECK = "fuchi-cyber-4"
BOOSTED = "boosted"


def having(party, sources, archetype=""):
    """A runner with these metatypes, moves and gear, by id."""
    book, ids = catalogue(), sources.split()
    metatype = next((each for each in ids if each in book.metatypes), "")
    gear = [each for each in ids if each in book.gear]
    moves = [each for each in ids if each not in (*gear, metatype)]
    return party.runner(archetype, metatype, moves=moves, gear=gear)


def edge(roll):
    return BOOSTED if roll.expression.boosted else roll.modifier


def bystander(runner):
    """A roll that no scoped effect names."""
    return edge(runner.roll("take-a-bullet"))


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


def check_tick(runner, move, label, expected, **answers):
    assert label in runner.boxes(move=move, **answers)
    assert edge(runner.roll(move, MISS if move in (CHECK, SWEAT) else STRONG, **answers)) == 0
    assert (
        edge(runner.roll(move, MISS if move in (CHECK, SWEAT) else STRONG, ticks=[label], **answers))
        == expected
    )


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


@pytest.mark.parametrize(
    ("sources", "move", "ticks", "stat"),
    [
        ("interrogation", SWEAT, [], "skilled"),
        ("honeyed-words", SWEAT, [], "smooth"),
        ("skillwires skillsoft", FROSTY, ["A skillsoft fits"], "skilled"),
        ("skillwires skillsoft", CHECK, ["A skillsoft fits"], "skilled"),
    ],
)
@pytest.mark.parametrize("value", [2, -1])
def test_a_swap_is_offered_and_the_better_stat_is_preselected(party, sources, move, ticks, stat, value):
    runner = having(party, sources)
    runner.do("nudge", path=f"stats/{stat}", by=value)
    assert runner.roll(move, ticks=ticks).modifier == max(0, value)
    assert runner.roll(move, ticks=ticks, stat=stat).modifier == value


def test_skillwires_do_nothing_without_a_skillsoft(party):
    assert having(party, "skillwires").boxes(move="recall") == []


def test_go_tactical_checks_the_situation_with_hard(party):
    mercenary = party.runner("mercenary", "troll", hard=2)
    roll = mercenary.roll("go-tactical", "3 4").pick("questions", "route", "threat")
    assert (roll.card.terms, len(roll.chosen)) == ("+2 Hard", 3)
    check_tick(mercenary, "recall", "Acting on an answer", 1)


def hacking(party, sources=""):
    hacker = having(party, f"{DECK} {sources}", "hacker")
    hacker.do("switch", state="in-matrix")
    return hacker


def test_born_digital_works_only_in_the_matrix(party):
    hacker = hacking(party, "hammer")
    hacker.do("nudge", path="stats/hard", by=2)
    assert (hacker.roll(FIGHT).card.terms, hacker.roll(FROSTY).modifier) == ("+0 Skilled", 2)
    hacker.do("switch", state="in-matrix", on=False)
    assert (hacker.roll(FIGHT).card.terms, hacker.roll(FROSTY).modifier) == ("+2 Hard", 0)


@pytest.mark.parametrize(
    ("program", "rating", "base"), [("stealth", "mask", 2), ("armor-program", "hardening", 1)]
)
def test_a_program_raises_a_rating_while_it_is_loaded(party, program, rating, base):
    hacker = hacking(party, program)
    assert hacker.drawer("number", number=rating).aside == f"+{base + 1}"
    hacker.do("stow", item=program, stowed=True)
    assert hacker.drawer("number", number=rating).aside == f"+{base}"


def test_ic_killer_adds_one_against_ic(party):
    hacker = hacking(party, "hammer ic-killer")
    assert [hacker.roll(FIGHT, STRONG).deal("3", ticks).total for ticks in ([], ["Against IC"])] == [3, 4]


def test_static_trades_damage_for_hold_that_goes_one_at_a_time(party):
    hacker, ally = hacking(party, "hammer static"), party.runner()
    assert hacker.roll(FIGHT, STRONG).pick("forgo").buttons == []
    gift = {"active": hacker.boon("Static").id, "to": ally.id}
    roll = ally.roll("recall", MISS)
    hacker.do("give-hold", **gift)
    assert (roll.total, hacker.boon("Static").hold) == (4, 1)
    assert "only one" in hacker.refusal("give-hold", **gift)


def test_acid_and_binder_wear_a_deck_down_a_tap_at_a_time(party):
    hacker = hacking(party, "armor-program")
    switches = {option.label: option.tap for option in within(hacker.layout, Option)}
    for _ in range(2):
        hacker.tap(switches["Acid: −1 Hardening"])
    hacker.tap(switches["Acid or Binder: −1 System"])
    assert hacker.track("System").filled == 1
    hacker.hit(2)
    assert hacker.track("System").filled == 3


@pytest.mark.parametrize(
    ("sources", "earning", "answers", "name", "hold", "move"),
    [
        ("recorder", "use", {}, "Recorder", 1, RESEARCH),
        (f"{DECK} analyze sling-code", "analyze", {"faces": STRONG}, "Analyze", 2, HACK),
        ("honorable", "honorable", {"faces": STRONG}, "Honorable", 2, STRINGS),
        ("honorable", "honorable", {"faces": WEAK}, "Honorable", 1, SEDUCE),
        ("honorable", "honorable", {"faces": WEAK}, "Honorable", 1, SWEAT),
        ("fling spell-focus", "use", {"amount": 2}, "Spell Focus", 2, CAST),
        ("conjure sky-watcher spirit-focus", "use", {"choice": "watcher"}, "Spirit Focus", 1, "conjure"),
        ("katana weapon-focus", "use", {"amount": 3}, "Weapon Focus", 3, FIGHT),
    ],
)
def test_hold_adds_one_a_point_to_its_own_moves_after_the_dice(
    party, sources, earning, answers, name, hold, move
):
    runner = having(party, sources, "mage")
    runner.use(earning, **answers)
    assert "+1" not in "".join(runner.roll(FROSTY, MISS).buttons)
    roll = runner.roll(move, MISS)
    for _ in range(hold):
        roll.spend(name)
    assert roll.total == 3 + hold
    assert "+1" not in "".join(roll.buttons)


def test_a_weapon_focus_can_go_on_the_damage(party):
    adept = having(party, "katana weapon-focus", "adept")
    adept.use("use")
    assert adept.roll(FIGHT, STRONG).deal("3 5").spend("Weapon Focus").total == 6


def test_initiate_has_three_more_uses_for_prep_and_still_one_a_roll(party):
    mage = having(party, "initiate fireball", "mage")
    mage.train(3)
    cheaper, boost = "Initiate: a cheaper spell", "Initiate: boost it"
    assert "only one Prep" in mage.refusal("roll", move=CAST, ticks=[cheaper, boost])
    assert (mage.roll(CAST, MISS, ticks=[cheaper]).buttons, mage.essence) == ([], (4, 2, 0))
    assert mage.roll(CAST, MISS, ticks=[boost]).total == 7
    mage.use("initiate")
    assert (mage.sheet.prep, mage.essence) == (0, (2, 4, 0))


def test_grace_under_fire_is_one_armor_on_top_while_treating(party):
    doc = having(party, "grace-under-fire lined-coat")
    assert "Tending a patient" in doc.boxes("hit")
    assert [doc.hit(4, ticks=ticks)[:6] for ticks in ([], ["Tending a patient"])] == ["took 2", "took 1"]


def test_wired_reflexes_offer_one_roll_after_a_miss_while_they_are_on(party):
    runner = having(party, "wired-reflexes")
    assert runner.roll(FROSTY, MISS).buttons == []
    runner.do("switch", state="wired")
    assert runner.roll(FROSTY, MISS).buttons == ["Wired Reflexes"]
    assert (runner.roll("wired-reflexes", MISS).buttons, runner.sheet.xp) == (["Take a hit"], 2)
    assert runner.roll("wired-reflexes", STRONG).buttons == ["Take half a hit"]
    runner.roll("wired-reflexes", WEAK)
    assert bystander(runner) == BOOSTED


@pytest.mark.parametrize(
    ("sources", "state", "expected"),
    [
        ("", "perceiving", [-2, -2]),
        ("eagle", "near-the-allergen", [-1, -1]),
        ("", "bewildered", [-2, 0]),
        ("", "slowed", [-1, 0]),
    ],
)
def test_a_state_applies_while_it_is_on(party, sources, state, expected):
    runner = having(party, sources, "shaman")
    assert bystander(runner) == 0
    runner.do("switch", state=state)
    assert [bystander(runner), bystander(runner)] == expected


def test_perceiving_costs_nothing_on_the_astral(party):
    mage = party.runner("mage")
    mage.do("switch", state="perceiving")
    assert mage.roll(CHECK, ticks=["Acting on the astral, so no −2"]).modifier == 0


@pytest.mark.parametrize(("faces", "penalty"), [(STRONG, 0), (WEAK, -1)])
def test_an_adepts_shaky_projection_is_a_penalty_until_they_return(party, faces, penalty):
    adept = having(party, "astral-projection katana", "adept")
    adept.roll("astral-projection", faces)
    adept.do("discard", item="katana")
    assert (adept.boons, [bystander(adept), bystander(adept)]) == (["Projecting"], [penalty] * 2)


def test_dog_glitches_one_who_has_abandoned_an_ally(party):
    shaman = having(party, "dog")
    shaman.do("switch", state="abandoned-an-ally")
    assert [shaman.roll(FROSTY, "6 6").total for _ in range(2)] == [9, 9]


@pytest.mark.parametrize(
    ("cure", "how"), [("antidote-patch", {"move": "use"}), ("antidote-spell", {"move": CAST})]
)
def test_poison_hurts_with_every_move_until_an_antidote(party, cure, how):
    victim, friend = having(party, "combat-armor"), having(party, cure, "mage")
    victim.do("switch", state="poisoned")
    victim.train()
    victim.roll("recall", "3 3").spend("Prep")
    bystander(victim)
    friend.do("roll", **how, target=victim.id, faces=STRONG)
    bystander(victim)
    assert victim.sheet.lethal == 2


@pytest.mark.parametrize(
    ("injury", "stat"),
    [
        ("dulled", "Sharp"),
        ("weak", "Hard"),
        ("rattled", "Steady"),
        ("confused", "Skilled"),
        ("disfigured", "Smooth"),
    ],
)
def test_a_chronic_injury_lowers_its_stat(party, injury, stat):
    runner = party.runner()
    runner.do("toggle-injury", injury=injury, on=True)
    assert {tile.label: tile.value for tile in runner.layout.tiles if tile.value != "+0"} == {stat: "−1"}


SPIRITS = {
    "air teacher": {"type": "elemental", "domain": "air", "nature": "teacher"},
    "water elemental": {"type": "elemental", "domain": "water", "nature": "seducer"},
    "river destroyer": {"domain": "water", "nature": "destroyer"},
    "urban protector": {"domain": "urban", "nature": "protector"},
    "urban seducer": {"domain": "urban", "nature": "seducer"},
    "forest protector": {"domain": "forest", "nature": "protector"},
    "plains watcher": {"domain": "plains", "nature": "watcher"},
}


@pytest.mark.parametrize(
    ("totem", "favored"),
    [
        ("bear", []),
        ("cat", []),
        ("coyote", ["air teacher"]),
        ("dog", ["urban protector", "urban seducer", "forest protector"]),
        ("gator", ["water elemental", "river destroyer"]),
        ("eagle", ["air teacher", "plains watcher"]),
        ("lion", ["urban protector", "forest protector", "plains watcher"]),
        ("owl", ["air teacher"]),
        ("raccoon", ["plains watcher"]),
        ("rat", ["urban protector", "urban seducer"]),
        ("raven", ["plains watcher"]),
        ("shark", ["river destroyer"]),
        ("snake", ["water elemental", "urban seducer"]),
        ("wolf", ["urban protector", "forest protector"]),
    ],
)
def test_a_totem_gives_one_to_conjure_the_spirits_it_favors(party, totem, favored):
    shaman = having(party, totem, "shaman")
    for name, design in SPIRITS.items():
        shaman.do("build-spirit", name=name, **design)
    for spirit in shaman.sheet.items_of("spirit"):
        assert (
            shaman.drawer("move", move="conjure", item=spirit.id).aside
            == f"2d6 +{int(spirit.name in favored)}"
        )


@pytest.mark.parametrize(("amount", "committed"), [(1, 1), (3, 2)])
def test_bear_takes_one_off_a_protector_but_never_the_last(party, amount, committed):
    shaman = having(party, "bear earth-elemental", "shaman")
    shaman.roll("conjure", STRONG, amount=amount)
    assert (shaman.summons[0].services, shaman.essence) == (amount, (6 - committed, 0, committed))


def test_owl_charges_an_essence_by_day_that_buys_no_service(party):
    shaman = having(party, "owl sky-watcher", "shaman")
    shaman.roll("conjure", STRONG, amount=2, ticks=["It is daytime"])
    assert (shaman.summons[0].services, shaman.essence) == (2, (3, 1, 2))


def test_coyotes_destroyers_have_a_point_less(party):
    shaman = having(party, "coyote", "shaman")
    assert [shaman.drawer("spirit", nature=each).aside for each in ("destroyer", "teacher")] == [
        "3 left",
        "4 left",
    ]


def conjured(party, *tags):
    shaman = party.runner("shaman")
    shaman.do("build-spirit", nature="protector", tags=list(tags))
    return shaman, shaman.roll("conjure", "6 6", amount=2)


def test_a_wild_spirit_is_harder_to_call(party):
    assert conjured(party, "wild")[1].modifier == -1


def test_a_generous_spirit_gains_nothing_more_at_home(party):
    shaman = party.runner("shaman")
    shaman.do("build-spirit", tags=["generous"])
    shaman.roll("conjure", STRONG, ticks=["In its own domain: one more service"])
    assert shaman.summons[0].services == 2


@pytest.mark.parametrize(
    ("tag", "traits", "wounds"),
    [
        ("robust", [], 2),
        ("insubstantial", [], 3),
        ("robust", ["weakness"], 7),
        ("insubstantial", ["weakness"], 7),
    ],
)
def test_a_spirits_defenses_give_way_to_its_weakness(party, tag, traits, wounds):
    shaman, _ = conjured(party, tag, "weakness")
    party.load(7, 3)
    shaman.do("take-hit", attack="1d8", on=shaman.summons[0].id, traits=traits)
    assert shaman.summons[0].harm == wounds


def test_an_insubstantial_spirit_deals_half(party):
    shaman, _ = conjured(party, "insubstantial")
    assert shaman.roll("harm", STRONG).deal("7").total == 4


@pytest.mark.parametrize(
    ("sources", "move", "faces", "reminder"),
    [
        *((each, CHECK, WEAK, "dim light") for each in ("dwarf", "elf", "ork", "cybereyes", "cat", "owl")),
        ("elf cybereyes owl", CHECK, WEAK, "dim light"),
        ("flare-compensator", FROSTY, MISS, "dazzle"),
        ("sound-damper", FROSTY, WEAK, "deafen"),
        ("ultrasound-system", CHECK, MISS, "sonar"),
        ("voice-modulator", SEDUCE, WEAK, "any voice"),
        (f"{DECK} interference sling-code", HACK, WEAK, "slows any alarm"),
        ("cat", CHECK, MISS, "by surprise"),
        ("gator", STRINGS, STRONG, "you want more"),
        ("raccoon", CHECK, WEAK, "mystery"),
        ("raven", "read-a-person", WEAK, "profit"),
    ],
)
def test_what_is_left_to_the_fiction_is_recalled_once_on_the_card_where_it_matters(
    party, sources, move, faces, reminder
):
    runner = having(party, sources)
    assert runner.roll(move, faces).notes.count(reminder) == 1
    assert runner.roll("take-a-bullet").notes == ""


@pytest.mark.parametrize(("drug", "reminder"), [("long-haul", "without sleep"), ("btls", "BTL")])
def test_a_drug_with_no_bonus_is_recalled_while_it_lasts(party, drug, reminder):
    runner = having(party, drug)
    assert runner.roll(FROSTY).notes == ""
    runner.roll("pop-pills", STRONG)
    assert reminder in runner.roll(FROSTY).notes


@pytest.mark.parametrize(("totem", "threshold"), [("bear", "1 or 2"), ("shark", "1 to 3")])
def test_a_wound_throws_the_berserk_die(party, totem, threshold):
    shaman = having(party, f"{totem} lined-coat")
    shaman.hit(2)
    assert shaman.notices == ""
    party.load(2)
    shaman.hit(3)
    assert f"shows 2. On {threshold} you go berserk" in shaman.notices


@pytest.mark.parametrize("totem", ["rat", "wolf"])
@pytest.mark.parametrize("start", [{"command": "roll", "move": FIGHT}, {"command": "take-hit", "damage": 1}])
def test_rat_and_wolf_call_for_stay_frosty_once_a_fight(party, totem, start):
    shaman = having(party, totem)
    for _ in range(2):
        shaman.run(start["command"], start)
        (notice,) = shaman.layout.notices
        assert notice.buttons[0].label == "Stay Frosty"
        shaman.tap(notice.buttons[0].tap)
        shaman.run(start["command"], start)
        assert shaman.notices == ""
        shaman.do("pass-time", span="scene")
