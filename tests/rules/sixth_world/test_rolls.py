"""Bands, boosts, forwards, spending after the dice, and taking an outcome or a pick back."""

import pytest

from sixthworld.rules.blocks import Do, RollRow
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world.screens import words
from tests.rules.sixth_world.party import MISS, STRONG, WEAK, within
from tests.rules.sixth_world.sources import CHECK, TACTICAL


def bonded(party, times=1, **more):
    runner, ally = party.runner(**more), party.runner()
    for _ in range(times):
        runner.do("add-bond", runner=ally.id)
    return runner, ally


def test_a_move_is_two_dice_and_its_stat(party):
    roll = party.runner(steady=2, hard=1).roll("stay-frosty", "3 5")
    assert (roll.total, roll.card.terms) == (10, "+2 Steady")


def test_an_ordinary_move_is_one_tap(party):
    rows = {row.name: row for row in within(party.runner("face", "human").layout, RollRow)}
    assert rows["Stay Frosty"].tap == Do("roll", {"move": "stay-frosty"}, rolls=True)


@pytest.mark.parametrize(
    ("faces", "outcome", "xp"),
    [("3 3", "miss", 1), ("3 4", "weak", 0), ("4 5", "weak", 0), ("5 5", "strong", 0)],
)
def test_the_bands_break_at_seven_and_ten_and_a_miss_marks_xp(party, faces, outcome, xp):
    runner = party.runner()
    assert runner.roll("stay-frosty", faces).outcome == outcome
    assert runner.track("XP").filled == xp


@pytest.mark.parametrize(
    ("clamps", "cancel", "faces", "total", "xp"),
    [
        (["boosted"], False, "2 2", 7, 0),
        (["boosted"], False, "5 6", 11, 0),
        (["glitched"], False, "6 6", 9, 0),
        (["glitched"], False, "2 3", 5, 1),
        (["boosted", "glitched"], False, "1 2", 7, 0),
        (["boosted", "glitched"], False, "4 4", 8, 0),
        (["boosted", "glitched"], False, "6 6", 9, 0),
        (["boosted", "glitched"], True, "1 2", 3, 1),
        (["boosted", "glitched"], True, "4 4", 8, 0),
        (["boosted", "glitched"], True, "6 6", 12, 0),
    ],
)
def test_boosted_holds_a_roll_up_and_glitched_holds_it_down(party, clamps, cancel, faces, total, xp):
    party.settings["boost-cancels-glitch"] = cancel
    runner = party.runner()
    for clamp in clamps:
        runner.do("add-effect", sort=clamp)
    assert (runner.roll("stay-frosty", faces).total, runner.sheet.xp) == (total, xp)
    assert runner.boons == []


def test_a_glitched_twelve_reaches_no_second_target(party):
    samurai = party.runner("street-samurai")
    assert "second target" in samurai.roll("rock-and-roll", "6 6").notes
    samurai.do("add-effect", sort="glitched")
    assert "second target" not in samurai.roll("rock-and-roll", "6 6").notes


def test_with_quick_xp_a_miss_marks_none_and_five_buy_an_advance(party):
    party.settings["quick-xp"] = True
    runner = party.runner()
    runner.roll("recall", MISS)
    assert (runner.track("XP").filled, runner.track("XP").size) == (0, 5)


def test_a_forward_goes_and_an_ongoing_stays(party):
    runner = party.runner()
    runner.do("add-effect", sort="forward", amount=1)
    runner.do("add-effect", sort="ongoing", amount=-2)
    assert [runner.roll("stay-frosty").modifier for _ in range(2)] == [-1, -2]


def test_a_scoped_forward_waits_for_its_move_and_is_spent_once(party):
    runner = party.runner()
    runner.do("add-effect", sort="forward", scope="rock-and-roll")
    moves = ["stay-frosty", "rock-and-roll", "rock-and-roll"]
    assert [runner.roll(move).modifier for move in moves] == [0, 1, 0]


def test_one_source_does_not_stack_with_itself_but_two_do(party):
    runner, first, second = party.runner(), party.runner(), party.runner()
    for ally in (first, first, second):
        ally.roll("overwatch", WEAK, target=runner.id)
    assert runner.roll("recall").modifier == 2


def test_an_annoyed_contact_costs_only_the_next_call_to_them(party):
    runner = party.runner()
    for name in ("Fence", "Bartender"):
        runner.do("add-contact", name=name)
    fence, bartender = (contact.id for contact in runner.sheet.contacts)
    runner.roll("pull-strings", WEAK, target=fence).pick("annoyed")
    assert runner.roll("stay-frosty").modifier == 0
    calls = [runner.roll("pull-strings", "6 6", target=contact) for contact in (bartender, fence, fence)]
    assert [call.modifier for call in calls] == [0, -1, 0]


def test_two_debts_to_one_runner_are_a_bond_of_two(party):
    runner, ally = bonded(party, 2)
    assert runner.roll("aid-interfere", target=ally.id).card.terms == "+2 Bond with Runner 2"
    assert "debt or a favor" in ally.refusal("roll", move="aid-interfere")


def test_prep_lifts_a_miss_withdraws_its_xp_and_works_once(party):
    runner = party.runner()
    runner.train(2)
    roll = runner.roll("stay-frosty", "3 3").spend("Prep")
    assert (roll.total, roll.outcome, runner.sheet.xp, runner.sheet.prep) == (7, "weak", 0, 1)
    assert roll.buttons == []
    assert "only one Prep" in runner.refusal("spend", roll=roll.id, key="prep")


def test_a_boosted_roll_is_raised_from_its_true_total(party):
    runner = party.runner()
    runner.train()
    runner.do("add-effect", sort="boosted")
    assert runner.roll("stay-frosty", "2 2").spend("Prep").total == 7


@pytest.mark.parametrize(("faces", "glitched"), [(STRONG, False), (WEAK, True)])
def test_nothing_is_spent_on_a_roll_that_cannot_get_better(party, faces, glitched):
    runner = party.runner()
    runner.train()
    if glitched:
        runner.do("add-effect", sort="glitched")
    roll = runner.roll("stay-frosty", faces)
    assert roll.buttons == []
    assert "Nothing that is added" in runner.refusal("spend", roll=roll.id, key="prep")


def test_prep_can_lift_a_samurais_eleven_to_a_second_target(party):
    samurai = party.runner("street-samurai")
    samurai.train()
    assert "second target" in samurai.roll("rock-and-roll", "5 6").spend("Prep").notes


def test_only_the_latest_roll_can_be_added_to(party):
    runner = party.runner()
    runner.train()
    first = runner.roll("recall", "3 3")
    runner.roll("recall")
    assert "latest roll" in runner.refusal("spend", roll=first.id, key="prep")


def test_a_crewmate_cannot_tap_somebody_elses_card(party):
    runner, other = party.runner(), party.runner()
    roll = runner.roll("pull-strings")
    assert "not one of this sheet’s" in other.refusal("pick", roll=roll.id, option="pull-strings/wait")


def test_lifting_a_miss_keeps_the_xp_that_was_marked_since(party):
    friend, runner = bonded(party)
    runner.train()
    roll = runner.roll("recall", "3 3")
    friend.do("resolve-bond", bond=friend.sheet.bonds[0].id)
    roll.spend("Prep")
    assert runner.sheet.xp == 1


def test_lifting_a_miss_on_a_full_track_erases_nothing(party):
    runner = party.runner()
    runner.train()
    runner.do("mark", what="xp", by=10)
    runner.roll("recall", "3 3").spend("Prep")
    assert runner.sheet.xp == 10


def test_a_miss_cannot_be_lifted_once_its_xp_has_bought_an_advance(party):
    runner = party.runner()
    runner.train()
    runner.do("mark", what="xp", by=9)
    roll = runner.roll("recall", "3 3")
    runner.do("advance", stat="hard")
    assert "Too late" in runner.refusal("spend", roll=roll.id, key="prep")


def test_lifting_a_miss_brings_the_contact_back(party):
    runner = party.runner()
    runner.train()
    runner.do("add-contact", name="Fence")
    runner.roll("pull-strings", "3 3").spend("Prep")
    assert (runner.sheet.contacts[0].away, runner.sheet.contacts[0].failures) == (0, 0)


def test_lifting_a_weak_hit_refunds_its_price(party):
    runner = party.runner(gear=["ares-predator"])
    runner.train()
    roll = runner.roll("rock-and-roll", "4 5", item="ares-predator").pick("ammo")
    assert runner.track("ammo").filled == 2
    roll.spend("Prep")
    assert (runner.track("ammo").filled, roll.options) == (3, {})


def test_a_pick_that_the_better_result_also_offers_is_kept(party):
    mercenary = party.runner("mercenary")
    mercenary.train()
    roll = mercenary.roll(CHECK, "4 5", ticks=TACTICAL).pick("forgo").spend("Prep")
    assert (roll.chosen, mercenary.boon("Go Tactical").hold) == (["forgo"], 3)


def test_changing_a_pick_changes_what_is_on_the_crewmates_sheet(party):
    runner, ally = bonded(party)
    roll = runner.roll("aid-interfere", STRONG).pick("aid")
    assert ally.boons == ["Aid, from Runner 1"]
    roll.pick("interfere")
    assert ally.boons == ["Interference, from Runner 1"]
    assert ally.roll("recall", "6 6").total == 9
    with pytest.raises(Refusal, match="Too late"):
        roll.pick("aid")


def test_any_question_can_be_taken_back_whatever_was_asked_after_it(party):
    runner = party.runner()
    roll = runner.roll("read-a-person", STRONG)
    assert not roll.card.pending
    roll.pick("truth", "feeling", "intent")
    assert runner.boons == []
    roll.pick("truth")
    assert (roll.chosen, runner.boon("Read a Person").hold) == (["feeling", "intent"], 1)


def test_picks_are_counted(party):
    roll = party.runner("hacker").roll("sling-code", WEAK).pick("unaware", "no-ic")
    with pytest.raises(Refusal, match="picked 2"):
        roll.pick("detail")


def test_a_changed_mind_does_not_throw_a_side_die_again(party):
    runner = party.runner(moves=["jury-rig"])
    party.load(4, 4, 2, 9)
    assert "2 minutes" in runner.roll("jury-rig", "").pick("brief", "wrecked", "brief").notes


def test_side_dice_wait_for_one_who_rolled_by_hand_and_are_thrown_once(party):
    doc, patient = party.runner("street-doc", gear=["medkit"]), party.runner(wounds=6)
    roll = doc.roll("combat-medic", STRONG, target=patient.id)
    assert (roll.buttons, patient.sheet.wounds) == (["Roll 2d4b"], 6)
    assert "5" in doc.refusal("side-dice", roll=roll.id, faces="5 1")
    assert (roll.throw("1 3").buttons, patient.sheet.wounds) == ([], 3)
    assert "have been thrown" in doc.refusal("side-dice", roll=roll.id)


def test_lifting_a_miss_takes_back_what_its_side_dice_did(party):
    runner = party.runner()
    runner.do("add-contact", name="Fence")
    runner.train()
    roll = runner.roll("pull-strings", "3 3").throw("4")
    assert (runner.sheet.contacts[0].away, runner.sheet.xp) == (5, 1)
    roll.spend("Prep")
    assert (runner.sheet.contacts[0].away, runner.sheet.xp) == (0, 0)


def test_center_throws_its_die_in_the_open_or_takes_a_real_one(party):
    mage = party.runner("mage")
    mage.do("mark", what="essence", by=-5)
    assert (mage.roll("center", "3").total, mage.essence) == (3, (4, 2, 0))


def test_the_gm_overrides_a_spells_cost_and_a_damage_bonus(party):
    mage = party.runner("mage", gear=["mana-bolt"])
    bolt = mage.item("mana-bolt").id
    mage.do("override", is_gm=True, number=f"cost:{bolt}", value=1)
    mage.do("override", is_gm=True, number=f"damage:{bolt}", value=3)
    blow = mage.roll("cast-a-spell", STRONG).deal("4")
    assert (mage.essence, blow.total, blow.card.terms) == ((5, 1, 0), 7, "1d8+3 · Set by the GM")


def test_hold_from_one_source_adds_up(party):
    samurai = party.runner(moves=["honorable"])
    samurai.roll("honorable", STRONG)
    samurai.roll("honorable", WEAK)
    assert [active.hold for active in samurai.sheet.actives] == [3]


def test_a_roll_cannot_spend_the_hold_that_it_gave(party):
    mage = party.runner("mage", gear=["chaotic-world"])
    assert mage.roll("cast-a-spell", "4 5").buttons == []
    assert mage.roll("recall", "4 5").spend("Chaotic World").total == 10


def test_shared_hold_lifts_an_allys_miss(party):
    mercenary, ally = party.runner("mercenary"), party.runner()
    mercenary.roll(CHECK, STRONG, ticks=TACTICAL).pick("forgo")
    roll = ally.roll("stay-frosty", "2 3")
    for _ in range(2):
        mercenary.do("give-hold", active=mercenary.boon("Go Tactical").id, to=ally.id)
    assert (roll.total, ally.sheet.xp, mercenary.boon("Go Tactical").hold) == (7, 0, 1)


def test_shared_hold_is_not_for_oneself_nor_for_a_roll_that_is_over(party):
    mercenary, ally = party.runner("mercenary"), party.runner()
    mercenary.roll(CHECK, STRONG, ticks=TACTICAL).pick("forgo")
    hold = mercenary.boon("Go Tactical").id
    assert "crewmate" in mercenary.refusal("give-hold", active=hold, to=mercenary.id, forward=True)
    assert "not a move" in mercenary.refusal("give-hold", active=hold, to=ally.id)
    ally.roll("rock-and-roll", WEAK).deal()
    assert "not a move" in mercenary.refusal("give-hold", active=hold, to=ally.id)


def test_karma_boosts_a_roll_and_needs_a_point_to_spend(party):
    human = party.runner(metatype="human")
    assert human.roll("recall", MISS, ticks=["Spend Karma"]).total == 7
    assert "Spend Karma" not in human.boxes(move="recall")
    assert "takes 1 Karma, and you have 0" in human.refusal("roll", move="recall", ticks=["Spend Karma"])


def test_karma_is_not_taken_for_a_roll_that_is_boosted_already(party):
    runner = party.runner(karma=1, moves=["pain-editor"])
    assert runner.boxes(move="gut-check") == []
    assert runner.roll("gut-check", MISS, ticks=["Spend Karma"]).total == 7
    assert runner.track("Karma").filled == 1


def test_karma_is_not_taken_for_a_spirits_roll_or_a_move_without_one(party):
    shaman = party.runner("shaman", karma=1, gear=["fire-elemental"])
    shaman.roll("conjure", STRONG, amount=2)
    assert shaman.roll("search", MISS, ticks=["Spend Karma"]).total == 2
    shaman.use("hit-the-books", amount=2, ticks=["Spend Karma"])
    assert shaman.roll("harm", STRONG).deal("4").buttons == []
    assert shaman.track("Karma").filled == 1


def test_manipulating_a_runner_offers_them_the_xp(party):
    face, mark = party.runner(), party.runner()
    face.roll("seduce-manipulate", WEAK, target=mark.id).pick("xp")
    (notice,) = mark.layout.notices
    mark.tap(notice.buttons[0].tap)
    assert (mark.sheet.xp, mark.layout.notices) == (1, [])


def test_a_draft_is_left_out_of_what_goes_to_the_whole_crew(party):
    rigger, ally, draft = party.runner(moves=["paint-the-target"]), party.runner(), party.draft("face")
    rigger.use("paint-the-target")
    assert (len(ally.boons), draft.boons) == (1, [])


def test_a_move_aimed_at_a_draft_says_why_it_cannot_land(party):
    runner, draft = party.runner(), party.draft("face")
    assert "still being made" in runner.refusal("roll", move="overwatch", target=draft.id, faces=WEAK)


def test_the_gms_override_shows_in_the_breakdown(party):
    runner = party.runner(hard=1)
    assert "Only a GM" in runner.refusal("override", number="hard", value=3)
    runner.do("override", is_gm=True, number="hard", value=3)
    rows = runner.drawer("number", number="hard").blocks[:2]
    assert [(row.name, row.muted) for row in rows] == [("Base", True), ("Set by the GM", False)]
    assert runner.roll("make-em-sweat").modifier == 3


def test_impossible_faces_cost_nothing(party):
    runner = party.runner("mage", gear=["fireball"])
    assert "not a face" in runner.refusal("roll", move="cast-a-spell", faces="7 1")
    assert runner.essence == (6, 0, 0)


def test_a_rules_options_follow_the_outcome_that_picks_from_them(party):
    rule = words.move_text(party.runner("mage").runner.moves["cast-a-spell"])
    assert [line.split()[0] for line in rule[1:]] == ["10+:", "7–9:", "•", "•", "•", "6−:"]
