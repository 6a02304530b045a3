"""Boxes, consequences and the ways out of a fight."""

import pytest

from sixthworld.rules.blocks import Button, Chip, Pick, Text
from sixthworld.rules.fate import stress
from sixthworld.rules.game import Reward
from tests.screens import within


def ways(group, who, **arguments):
    [pick] = [each for each in within(group.drawer(who, "absorb", **arguments), Pick) if each.name == "plan"]
    return list(pick.options.values())


@pytest.mark.parametrize(
    ("skill", "track"), [("Bod", "physical"), ("Focus", "mental"), ("Scrounge", "wealth")]
)
def test_each_track_grows_with_its_skill(group, skill, track):
    for rating, boxes in {-1: 3, 0: 3, 1: 4, 2: 4, 3: 6, 4: 6, 5: 6}.items():
        group.rate("Terry", **{skill: rating})
        terry = group.sheet("Terry")
        assert (stress.boxes(terry, track), track in stress.slots(terry)) == (boxes, rating == 5)


def test_only_ways_that_absorb_the_whole_hit_are_offered(group):
    group.do("Terry", "take-hit", shifts=6)
    assert ways(group, "Terry") == [
        "Moderate + 2 stress",
        "Severe",
        "Minor + moderate",
        "Extreme",
        "Be taken out",
    ]
    assert "does not absorb 6" in group.refusal("Terry", "absorb", plan="minor")
    group.do("Terry", "absorb", plan="moderate", moderate="Cracked Tusk")
    assert (group.sheet("Terry").physical, group.consequences("Terry")) == (2, {"moderate": "Cracked Tusk"})


def test_boxes_from_an_edge_pay_only_while_that_edge_applies(group):
    group.rate("Terry", Scrounge=2, Magic=3)
    group.do("Terry", "edit", path="edges/#@Magic/wealth", value="True")
    group.do("Terry", "buy", goods="Rent", price=8, edge="@Street", faces="0000")
    assert ways(group, "Terry")[0] == "Minor + 3 stress"
    group.do("Terry", "dismiss")
    group.do("Terry", "buy", goods="Reagents", price=10, edge="@Magic", faces="0000")
    assert ways(group, "Terry")[0] == "3 stress + 2 in Edge boxes"
    assert any("Minor wealth" in each for each in ways(group, "Terry"))
    assert not any("inor wealth" in each for each in ways(group, "Terry", edge="none"))
    group.do("Terry", "absorb")
    terry = group.sheet("Terry")
    assert (terry.wealth, terry.edge_stress, [each.name for each in terry.gear]) == (
        3,
        {"wealth": 2},
        ["Reagents"],
    )


def test_spellcasting_leaves_physical_consequences(group):
    group.suffer("Terry", 2, "minor", track="mental", manner="drain")
    [taken] = group.sheet("Terry").consequences
    assert (taken.name, taken.kind) == ("Nosebleed", "physical")


def test_an_npc_gives_up_when_the_slot_of_their_rating_fills(group):
    group.threat("Guard", "guard")
    group.suffer("Guard", 2, "minor")
    assert group.sheet("Guard").out == ""
    group.do("Guard", "take-hit", shifts=6)
    assert ways(group, "Guard") == ["Moderate + 2 stress", "Be taken out"]
    group.do("Guard", "absorb")
    assert group.sheet("Guard").out == "gave up"
    assert group.rules("Guard").face(group.sheet("Guard")).is_down


def test_an_npc_with_full_boxes_is_still_standing(group):
    group.suffer("Gary", 3)
    assert not group.rules("Gary").face(group.sheet("Gary")).is_down


def test_virtual_stress_piles_up_and_turns_real_on_being_taken_out(group):
    group.suffer("Gary", 5, manner="virtual")
    gary = group.sheet("Gary")
    assert (gary.physical, gary.virtual, gary.out) == (0, {"physical": 3}, "")
    assert group.rules("Gary").face(gary) == group.rules("Gary").face(group.rules("Gary").fresh(gary))
    group.do("Gary", "take-hit", shifts=1, manner="virtual")
    assert ways(group, "Gary") == ["Be taken out"]
    group.do("Gary", "absorb", plan="out")
    gary = group.sheet("Gary")
    assert (gary.physical, gary.virtual, gary.consequences[0].virtual) == (3, {}, False)


def test_a_disturbance_wipes_virtual_stress_and_leaves_the_real(group):
    group.suffer("Terry", 3, "minor")
    group.suffer("Terry", 6, "moderate", manner="virtual")
    group.do("Terry", "disturb", pay=True)
    terry = group.sheet("Terry")
    assert (terry.physical, terry.virtual, list(group.consequences("Terry")), terry.fate) == (
        1,
        {},
        ["minor"],
        2,
    )


def test_an_equal_feat_clears_a_social_consequence(group):
    group.fight("Gary", "000+", "Terry", "0000", manner="nonlethal")
    group.do("Terry", "absorb", plan="minor")
    assert group.consequences("Terry") == {"minor": "Feeling Overmatched"}
    group.fight("Terry", "+++0", "Gary", "0000", manner="nonlethal")
    assert "not enough" in group.refusal("Terry", "even-the-score", roll="$roll", slot="minor")
    group.invoke("Terry", "Dapper")
    assert "Clear Feeling Overmatched instead" in [each.label for each in group.roll("Terry").face.buttons]
    group.do("Terry", "even-the-score", roll="$roll", slot="minor")
    assert (group.consequences("Terry"), group.sheet("Gary").hits, group.sheet("Gary").physical) == (
        {},
        [],
        0,
    )


def test_no_feat_helps_an_npc_whose_rating_has_been_reached(group):
    group.suffer("Gary", 2, "minor", manner="nonlethal")
    group.fight("Gary", "++++", "Terry", "0000", manner="nonlethal")
    assert "not enough" in group.refusal("Gary", "even-the-score", roll="$roll", slot="minor")


@pytest.mark.parametrize(("before", "ending"), [(0, "but not lethally"), (12, "can now be lethal")])
def test_a_duel_is_lethal_only_once_the_consequences_are_gone(group, before, ending):
    if before:
        group.suffer("Terry", before, "minor-moderate-severe", manner="duel")
    group.do("Terry", "take-hit", shifts=9, manner="duel")
    assert group.do("Terry", "absorb", plan="out").entries[0].summary.endswith(ending)


def test_conceding_pays_for_each_consequence_of_this_conflict(group):
    group.suffer("Terry", 2, "minor")
    group.do("Clock", "end-scene")
    group.suffer("Terry", 4, "moderate")
    group.do("Terry", "concede")
    assert group.sheet("Terry").fate == 3 + 2


def test_stress_clears_with_the_scene_and_a_treated_minor_consequence_after_a_whole_one(group):
    group.suffer("Terry", 5, "minor")
    group.do("Terry", "recover", slot="minor", treated=True)
    group.do("Clock", "end-scene")
    assert (group.sheet("Terry").physical, list(group.consequences("Terry"))) == (0, ["minor"])
    group.do("Clock", "end-scene")
    assert group.consequences("Terry") == {}


def test_a_campaign_can_keep_wealth_stress_until_the_session_ends(group):
    group.suffer("Terry", 2, track="wealth")
    table, rules = group.table("Terry"), group.rules("Terry")
    table.settings = {"lasting-debts": True}
    rules.pass_time(table, "scene")
    assert table.sheet.wealth == 2
    rules.pass_time(table, "session")
    assert table.sheet.wealth == 0


@pytest.mark.parametrize(("change", "after"), [(-2, 3), (2, 5)])
def test_a_session_refreshes_fate_points_but_never_lowers_them(group, change, after):
    group.do("Terry", "fate-points", by=change)
    group.do("Terry", "rest", span="session")
    assert group.sheet("Terry").fate == after


def test_a_breakthrough_clears_a_treated_severe_consequence(group):
    group.suffer("Terry", 6, "severe")
    group.do("Terry", "recover", slot="severe", treated=True)
    table = group.table("Terry")
    group.rules("Terry").reward(table, Reward(free_advance=True))
    assert (table.sheet.consequences, table.sheet.breakthroughs) == ([], 1)


def test_a_choice_of_words_cannot_be_stepped(group):
    assert group.refusal("Gary", "nudge", path="professional", by=1) == "That is not a number."


def test_virtual_stress_fills_the_boxes_of_an_edge_too(group):
    group.threat("Commando", "commando")
    group.suffer("Commando", 4 + 2, "boxes", manner="virtual")
    group.suffer("Commando", 13, "out", manner="virtual")
    commando = group.sheet("Commando")
    assert (commando.physical, commando.edge_stress) == (4, {"physical": 2})


def test_a_consequence_says_how_to_treat_it_and_then_when_it_clears(group):
    def told():
        [text] = within(group.drawer("Terry", "consequence", slot="minor"), Text)
        return text.text

    group.do("Terry", "suffer", slot="minor", name="Winded")
    assert "overcome +2, or +4 on yourself" in told()
    group.do("Terry", "recover", slot="minor", treated="true")
    assert told() == "It clears when the next scene ends."
    summary = group.rules("Terry").summary(group.table("Terry"))
    assert [chip.text for chip in within(summary, Chip)] == ["Winded · treated"]
    group.do("Clock", "end-scene")
    assert told() == "It clears when this scene ends."
    group.do("Clock", "end-scene")
    assert group.consequences("Terry") == {}


def test_a_consequence_can_be_compelled_like_any_aspect(group):
    group.do("Terry", "suffer", slot="minor", name="Winded")
    buttons = within(group.drawer("Terry", "consequence", slot="minor"), Button)
    accept = next(each.tap for each in buttons if each.label == "Accept a compel")
    group.do("Terry", accept.command, **accept.arguments)
    assert group.sheet("Terry").fate == 4
