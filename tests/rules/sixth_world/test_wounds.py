"""The wound ladder, from a scratch to Last Chance, and healing."""

import pytest

from tests.rules.sixth_world.party import MISS, STRONG, WEAK


def state(runner):
    return runner.sheet.wounds, runner.sheet.condition


def bleeding(party, **more):
    runner = party.runner(wounds=8, **more)
    runner.hit(1)
    return runner


@pytest.mark.parametrize(("before", "damage"), [(0, 3), (4, 3)])
def test_a_hit_short_of_the_last_box_only_marks_boxes(party, before, damage):
    runner = party.runner(wounds=before)
    runner.hit(damage)
    assert (runner.track("Wounds").filled, runner.notices) == (before + damage, "")


@pytest.mark.parametrize(
    ("before", "damage", "traits", "faces", "after"),
    [
        (7, 1, [], STRONG, (8, "")),
        (7, 4, [], WEAK, (8, "")),
        (7, 2, [], MISS, (9, "bleeding")),
        (7, 1, [], MISS, (8, "down")),
        (7, 4, ["stun"], MISS, (8, "out")),
        (5, 9, [], WEAK, (8, "")),
        (5, 9, [], MISS, (14, "dead")),
        (0, 6, [], STRONG, (6, "")),
        (0, 6, [], MISS, (6, "down")),
    ],
)
def test_the_last_box_or_major_trauma_calls_for_one_gut_check(party, before, damage, traits, faces, after):
    runner = party.runner(wounds=before)
    runner.hit(damage, *traits)
    assert "Gut Check" in runner.notices
    runner.roll("gut-check", faces)
    assert state(runner) == after
    assert "Gut Check" not in runner.notices


@pytest.mark.parametrize(("damage", "owed"), [(7, ""), (8, "lethal")])
def test_major_trauma_is_counted_after_armor(party, damage, owed):
    runner = party.runner(gear=["lined-coat"])
    runner.hit(damage)
    assert runner.sheet.gut_check == owed


def test_a_weak_gut_check_costs_two_of_its_prices_until_they_are_treated(party):
    runner, medic = party.runner(wounds=7), party.runner()
    runner.hit(4)
    roll = runner.roll("gut-check", WEAK)
    assert (roll.card.prompt, roll.card.pending) == ("Pick two:", True)
    assert not roll.pick("penalty", "worse").card.pending
    assert runner.roll("recall").modifier == -2
    runner.hit(1)
    assert medic.roll("first-aid", "6 6", target=runner.id).modifier == -1
    assert runner.boons == []


def test_making_it_worse_is_forgotten_by_a_runner_who_heals_without_falling(party):
    runner = party.runner(wounds=7)
    runner.hit(1)
    runner.roll("gut-check", WEAK).pick("penalty", "worse")
    runner.do("spend-days", days=2, on="healing")
    assert runner.boons == []


@pytest.mark.parametrize(
    ("hits", "after"),
    [
        ([(3, [])], (9, "bleeding")),
        ([(3, ["stun"])], (8, "out")),
        ([(2, [])], (8, "")),
        ([(7, [])], (13, "bleeding")),
        ([(8, [])], (14, "dead")),
        ([(5, []), (5, [])], (14, "dead")),
        ([(30, ["stun"]), (30, ["stun"])], (8, "out")),
    ],
)
def test_a_full_track_gets_no_roll(party, hits, after):
    runner = party.runner(wounds=8, gear=["lined-coat"])
    for damage, traits in hits:
        runner.hit(damage, *traits)
    assert (state(runner), runner.sheet.gut_check) == (after, "")


def test_a_ninth_box_moves_every_threshold_and_there_is_never_an_eleventh(party):
    party.settings["extra-boxes"] = True
    troll = party.runner(metatype="troll", wounds=7)
    troll.hit(1, "ignores-armor")
    assert troll.notices == ""
    troll.hit(1, "ignores-armor")
    troll.roll("gut-check", STRONG)
    for damage, after in [(1, (10, "bleeding")), (4, (14, "bleeding")), (1, (15, "dead"))]:
        troll.hit(damage, "ignores-armor")
        assert state(troll) == after
    assert party.runner(metatype="troll", gear=["bone-lacing"] * 2).track("Wounds").size == 10


def test_without_the_setting_there_is_no_extra_box(party):
    assert party.runner(metatype="troll", gear=["bone-lacing"]).track("Wounds").size == 8


def test_a_gut_check_adds_up_an_orks_bones_and_drugs(party):
    ork = party.runner(metatype="ork", gear=["bone-lacing", "nitro"], steady=1)
    ork.roll("pop-pills", STRONG)
    assert ork.roll("gut-check").modifier == 4


def test_prep_pulls_a_runner_back_from_a_fatal_gut_check(party):
    runner = party.runner(wounds=5)
    runner.train()
    runner.hit(9)
    runner.roll("gut-check", "3 3").spend("Prep")
    assert (state(runner), runner.sheet.xp) == ((8, ""), 0)


def test_skipping_a_gut_check_counts_as_standing(party):
    runner = party.runner(wounds=7)
    runner.hit(4)
    assert "Gut Check is owed" in runner.refusal("pass-time", span="night")
    runner.do("dismiss", prompt="gut-check")
    assert state(runner) == (8, "")


@pytest.mark.parametrize("move", ["rock-and-roll", "gut-check", "citation-needed"])
@pytest.mark.parametrize(
    ("condition", "why"), [("out", "knocked out"), ("bleeding", "Bleeding"), ("dead", "dead")]
)
def test_the_fallen_make_no_moves(party, move, condition, why):
    runner = party.runner(wounds=9)
    runner.do("set-condition", condition=condition)
    assert why in runner.refusal("roll", move=move)


def test_pain_editor_boosts_the_check_and_trades_bleeding_for_an_injury(party):
    samurai = party.runner(moves=["pain-editor"], wounds=7)
    samurai.hit(1)
    assert samurai.roll("gut-check", MISS).total == 7
    samurai.hit(2)
    assert "stay on your feet" in samurai.notices
    samurai.do("take-injury", injury="weak")
    assert (state(samurai), samurai.runner.stats["hard"].value) == ((8, ""), -1)


def test_pain_editor_stops_working_with_all_six_injuries(party):
    samurai = party.runner(moves=["pain-editor"], wounds=8)
    for injury in ("dulled", "weak", "rattled", "disfigured", "confused", "faded"):
        samurai.do("toggle-injury", injury=injury, on=True)
    assert not samurai.roll("gut-check", "6 6").expression.boosted
    samurai.hit(1)
    assert "stay on your feet" not in samurai.notices
    samurai.do("set-condition", condition="stable")
    assert "chronic injury" not in samurai.notices


@pytest.mark.parametrize(("damage", "scarred"), [(1, False), (2, True)])
def test_first_aid_leaves_an_injury_only_past_the_last_box(party, damage, scarred):
    patient, medic = party.runner(wounds=7), party.runner()
    patient.hit(damage)
    patient.roll("gut-check", MISS)
    medic.roll("first-aid", STRONG, target=patient.id)
    assert (state(patient), "chronic injury" in patient.notices) == ((8, "stable"), scarred)


def test_an_injury_is_taken_once_and_only_when_owed(party):
    patient = bleeding(party)
    patient.do("toggle-injury", injury="dulled", on=True)
    patient.do("set-condition", condition="stable")
    assert "already" in patient.refusal("take-injury", injury="dulled")
    patient.do("take-injury", injury="faded")
    assert patient.essence == (5, 0, 0)
    assert "No chronic injury is owed" in patient.refusal("take-injury", injury="weak")


def test_failed_first_aid_is_final_and_the_scenes_end_kills(party):
    patient, medic = bleeding(party), party.runner()
    medic.roll("first-aid", MISS, target=patient.id)
    assert "beyond First Aid" in medic.refusal("roll", move="first-aid", target=patient.id)
    patient.do("pass-time", span="scene")
    assert patient.sheet.condition == "dead"


def test_prep_turns_failed_first_aid_into_a_rescue(party):
    patient, medic = bleeding(party), party.runner()
    medic.train()
    medic.roll("first-aid", "3 3", target=patient.id).spend("Prep")
    assert state(patient) == (8, "stable")


def test_no_supply_is_wasted_on_a_patient_who_is_not_dying(party):
    patient, doc = party.runner(wounds=5), party.runner("street-doc", gear=["medkit"])
    assert "not dying" in doc.refusal("roll", move="stay-with-me", target=patient.id)


def test_stay_with_me_can_save_supply_and_spare_the_injury(party):
    patient, doc = bleeding(party), party.runner("street-doc", gear=["medkit"])
    roll = doc.roll("stay-with-me", WEAK, target=patient.id).pick("no-injury", "supply")
    assert (state(patient), patient.sheet.injury_owed, doc.item("medkit").supply) == ((8, "stable"), False, 5)
    roll.pick("no-injury")
    assert (patient.sheet.injury_owed, doc.item("medkit").supply) == (True, 5)


@pytest.mark.parametrize(("faces", "condition"), [(WEAK, "stable"), (MISS, "dead")])
def test_stay_with_me_gets_a_second_try_at_a_penalty(party, faces, condition):
    patient, doc = bleeding(party), party.runner("street-doc", gear=["medkit"])
    doc.roll("stay-with-me", MISS, target=patient.id)
    assert patient.sheet.condition == "bleeding"
    assert doc.roll("stay-with-me", faces, target=patient.id).modifier == -1
    assert (patient.sheet.condition, doc.item("medkit").supply, doc.boons) == (condition, 2, [])


def test_a_first_miss_is_not_held_against_the_doc_in_a_later_scene(party):
    patient, doc = bleeding(party), party.runner("street-doc", gear=["medkit"])
    doc.roll("stay-with-me", MISS, target=patient.id)
    doc.do("pass-time", span="scene")
    assert doc.roll("stay-with-me", MISS, target=patient.id).modifier == 0
    assert patient.sheet.condition == "bleeding"


def test_last_chance_burns_karma_for_good_even_if_it_was_spent(party):
    runner = party.runner(karma=3, wounds=8)
    runner.do("mark", what="karma", by=-3)
    runner.hit(6)
    assert "Last Chance" in [button.label for button in runner.layout.notices[0].buttons]
    roll = runner.roll("last-chance", "2 3", amount=2)
    assert (roll.total, roll.outcome, state(runner)) == (7, "weak", (8, "stable"))
    assert (runner.track("Karma").size, runner.sheet.injury_owed) == (1, True)


def test_last_chance_needs_karma_unless_the_campaign_says_otherwise(party):
    runner = bleeding(party)
    assert "no Karma" in runner.refusal("roll", move="last-chance")
    party.settings["last-chance-free"] = True
    assert runner.roll("last-chance", amount=5).modifier == 0


def test_last_chance_cannot_burn_more_karma_than_there_is(party):
    assert "takes 3 Karma, and you have 2" in bleeding(party, karma=2).refusal(
        "roll", move="last-chance", amount=3
    )


def test_last_chance_is_only_for_the_dying_and_a_miss_is_the_end(party):
    assert "when you are dying" in party.runner(karma=1).refusal("roll", move="last-chance")
    runner = bleeding(party, karma=2)
    runner.roll("last-chance", MISS)
    assert runner.sheet.condition == "dead"
    assert "had your Last Chance" in runner.refusal("roll", move="last-chance")


def test_healing_takes_lethal_first_and_does_not_stabilize(party):
    patient, friend = party.runner(wounds=6), party.runner(gear=["medic-patch"])
    patient.hit(2, "stun")
    patient.roll("gut-check", STRONG)
    patient.hit(1)
    friend.use("use", item="medic-patch", target=patient.id)
    assert (patient.sheet.lethal, patient.sheet.stun, patient.sheet.condition) == (5, 2, "bleeding")
    assert "dying" in patient.refusal("spend-days", days=9, on="healing")


def test_four_wounds_take_eight_days(party):
    runner = party.runner(wounds=4)
    runner.do("spend-days", days=7, on="healing")
    assert runner.sheet.wounds == 1
    runner.do("spend-days", days=1, on="healing")
    assert runner.sheet.wounds == 0


@pytest.mark.parametrize(
    ("command", "how", "left"),
    [
        ("pass-time", {"span": "night"}, 3),
        ("spend-days", {"days": 5, "on": "healing"}, 1),
        ("spend-days", {"days": 6, "on": "healing"}, 0),
    ],
)
def test_sleep_clears_stun_and_days_clear_the_rest(party, command, how, left):
    runner = party.runner(wounds=3)
    runner.hit(2, "stun")
    runner.do(command, **how)
    assert runner.sheet.wounds == left


def test_there_is_nothing_to_heal_on_an_empty_track(party):
    assert "nothing to heal" in party.runner().refusal("mark", what="wounds", by=-99)
