"""What alters a roll for a time: stat swaps, the Matrix, hold, states and injuries."""

import pytest

from sixthworld.rules.blocks import Option
from sixthworld.rules.table import Node
from tests.rules.sixth_world.party import MISS, STRONG, WEAK, within
from tests.rules.sixth_world.sources import (
    AID,
    BOOSTED,
    CAST,
    CHECK,
    DECK,
    FIGHT,
    FROSTY,
    HACK,
    RESEARCH,
    SEDUCE,
    STRINGS,
    SWEAT,
    TACTICAL,
    bystander,
    check_tick,
    having,
)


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
    assert "forgo" not in mercenary.roll(CHECK, STRONG).options
    roll = mercenary.roll(CHECK, "3 4", ticks=TACTICAL).pick("route", "threat")
    assert (roll.card.terms, len(roll.chosen)) == ("+2 Hard", 2)
    check_tick(mercenary, "recall", "Acting on an answer", 1)


def test_go_tacticals_hold_replaces_the_questions_but_not_earlier_answers(party):
    mercenary = party.runner("mercenary")
    roll = mercenary.roll(CHECK, STRONG, ticks=TACTICAL).pick("forgo")
    assert ([*roll.options], mercenary.boons) == (["forgo"], ["Go Tactical"])
    roll.pick("forgo")
    mercenary.roll(CHECK, WEAK, ticks=TACTICAL).pick("forgo")
    assert sorted(mercenary.boons) == ["Go Tactical", "The GM’s answers"]


def test_decrypt_and_interface_know_the_node_that_is_hacked(party):
    hacker = hacking(party, "decrypt interface")
    party.system = [
        Node("a", "Payroll", "datastore"),
        Node("b", "Doors", "control"),
        Node("c", "Gate", "security"),
    ]
    terms = [hacker.roll(HACK, at=node).card.terms for node in "abc"]
    assert terms == ["+0 Sharp, +1 Decrypt", "+0 Sharp, +1 Interface", "+0 Sharp"]
    assert (hacker.latest.rolled.label, hacker.boxes(move=HACK, at="c")) == ("Sling Code → Gate", [])
    assert "no longer available" in hacker.refusal("roll", move=HACK, at="hidden")


def test_one_who_is_projecting_does_nothing_physical(party):
    mage = having(party, "ares-predator mana-bolt jazz", "mage")
    mage.do("switch", state="projecting")
    for move in (FIGHT, AID, "pop-pills"):
        assert "projecting" in mage.refusal("roll", move=move)
    assert mage.roll(FIGHT, STRONG, item="fists").outcome == mage.roll(CAST, STRONG).outcome == "strong"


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
    switches = {option.label: option.tap for option in within(hacker.drawer("add-effect"), Option)}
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
    assert not any(button.startswith("+1") for button in roll.buttons)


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
