"""What changes between an attack's dice and its end: style, late taps, reloads and departures."""

import pytest

from sixthworld.rules.blocks import Button
from sprawls.actions import threats
from sprawls.models import GameSession, Threat
from sprawls.queries.recap_log import log_of
from sprawls.queries.recaps import opposition
from tests.screens import within

PISTOL = "@Heavy pistol"


def button(screen, label):
    return next(each for each in within(screen, Button) if each.label == label).tap


def boosts(group):
    return [(each.name, each.crew, each.gm) for each in group.sheet("Scene").aspects if each.boost]


def test_no_fate_point_is_spent_on_an_attack_whose_target_has_been_hidden(group):
    group.do("Terry", "attack", target="$Gary", faces="0000")
    Threat.objects.update(shown=False)
    assert "no longer in the scene" in group.refusal("Terry", "invoke", roll="$roll", aspect="@Dapper")
    Threat.objects.update(shown=True)
    group.invoke("Terry", "Dapper")
    assert (group.sheet("Terry").fate, group.sheet("Gary").hits[0].total) == (2, 1 + 2)


def test_a_button_that_promised_one_stress_does_not_take_three(group):
    group.fight("Gary", "+-+-", "Terry", "-0+0", weapon=PISTOL)
    stale = button(group.rules("Terry").play(group.table("Terry")), "Take 1 stress")
    group.invoke("Gary", "This Is My Turf")
    assert "changed to 3 stress" in group.refusal("Terry", stale.command, **stale.arguments)


def test_a_purchase_that_costs_no_stress_is_one_tap_on_its_card(group):
    group.do("Terry", "buy", goods="Cigars", price=0, faces="0000")
    tap = button(group.roll("Terry").face, "Buy it")
    group.do("Terry", tap.command, **tap.arguments)
    assert [each.name for each in group.sheet("Terry").gear] == ["Cigars"]


def test_an_attack_with_style_trades_one_shift_for_a_boost(group):
    group.fight("Gary", "+000", "Terry", "0000")
    assert "with style" in group.refusal("Gary", "ease-off", roll="$roll")
    group.invoke("Gary", "This Is My Turf")
    group.do("Gary", "ease-off", roll="$roll")
    assert "only once" in group.refusal("Gary", "ease-off", roll="$roll")
    group.do("Terry", "absorb")
    assert (group.sheet("Terry").physical, boosts(group)) == (7 - 3 - 1, [("An Opening", 0, 1)])


def test_the_trade_lapses_when_the_defender_invokes_the_style_away(group):
    group.fight("Gary", "++00", "Terry", "0000")
    group.do("Gary", "ease-off", roll="$roll")
    group.invoke("Terry", "Dapper")
    group.do("Terry", "absorb")
    assert (group.sheet("Terry").physical, boosts(group)) == (6 - 5, [])


def test_overcoming_with_style_gives_one_boost(group):
    group.do("Terry", "roll", skill="Move", difficulty=1, faces="0000")
    assert "no advantage" in group.refusal("Terry", "place", roll="$roll")
    group.invoke("Terry", "Dapper")
    group.do("Terry", "place", roll="$roll")
    assert "settled" in group.refusal("Terry", "place", roll="$roll")
    assert boosts(group) == [("Momentum", 1, 0)]


def test_adding_two_after_a_reload_does_not_empty_the_gun_again(group):
    group.fight("Gary", "----", "Terry", "0000", weapon=PISTOL)
    group.do("Gary", "reload", weapon=PISTOL)
    group.invoke("Gary", "This Is My Turf")
    assert not group.sheet("Gary").weapons[0].emptied_by


@pytest.mark.parametrize("fire", ["full auto", "counted rounds"])
def test_lining_up_a_shot_uses_no_ammunition_and_an_empty_gun_lasts_for_the_scene(group, fire):
    group.give("Terry", "weapons", "Gun", fire=fire, magazine=1)
    for manner, empty in (("virtual", False), ("lethal", True)):
        group.do("Terry", "attack", weapon="@Gun", manner=manner, faces="----")
        assert bool(group.sheet("Terry").weapons[0].emptied_by) == empty
    group.do("Clock", "end-scene")
    assert not group.sheet("Terry").weapons[0].emptied_by


def test_a_feat_against_somebody_else_clears_nothing(group):
    group.threat("Punk", "punk")
    group.fight("Gary", "000+", "Terry", "0000", manner="nonlethal")
    group.do("Terry", "absorb", plan="minor")
    group.fight("Terry", "++++", "Punk", "0000", manner="nonlethal")
    assert "not enough" in group.refusal("Terry", "even-the-score", roll="$roll", slot="minor")


def test_a_marked_condition_can_be_invoked_and_the_wound_of_somebody_who_is_out_cannot(group):
    group.give("Terry", "conditions", "Furious")
    group.do("Terry", "set-condition", condition="@Furious", marked=True)
    group.suffer("Gary", 2, "minor")
    group.do("Terry", "roll", skill="Hit")
    offered = str(group.drawer("Terry", "invoke", roll="$roll"))
    assert ("Furious" in offered, "Grazed" in offered) == (True, False)


def test_conceding_after_the_dice_asks_first(group):
    group.fight("Gary", "++++", "Terry", "0000")
    assert "before the attack is rolled" in button(group.drawer("Terry", "absorb"), "Concede").confirm


def test_players_see_the_stress_that_an_npc_takes_in_its_edge_boxes(group):
    group.threat("Commando", "commando")
    group.suffer("Commando", 6)
    face = group.rules("Commando").face(group.sheet("Commando"))
    assert (face.harm, face.is_down) == (4 + 2, False)


def test_the_longest_names_go_through_a_whole_exchange(group):
    for who, letter in (("Terry", "義"), ("Gary", "Ź")):
        group.do(who, "edit", path="name", base=who, value=letter * 100)
    group.give("Gary", "weapons", "x" * 100)
    group.fight("Gary", "0000", "Terry", "0000", weapon="@" + "x" * 100)
    group.do("Terry", "absorb")
    assert group.sheet("Terry").physical == 4 - 3


def test_an_npc_with_every_box_marked_shows_just_those_boxes_and_is_not_down(group):
    group.suffer("Gary", 3)
    face = group.rules("Gary").face(group.sheet("Gary"))

    assert (face.harm, face.toughness, face.is_down) == (3, 3, False)


@pytest.mark.parametrize("clears", [False, True])
def test_removing_an_npc_ends_the_attack_on_them_and_undo_brings_it_back(group, clears):
    group.do("Terry", "attack", target="$Gary", faces="0000")
    gary = group.stage.ids["Gary"]
    gone = group.do("Clock", "clear-scene") if clears else threats.delete(group.viewer(), "", gary)
    card = group.roll("Terry").face
    assert (card.text, card.pending) == ("The attack came to nothing.", False)

    group.undo(gone)
    assert (group.roll("Terry").face.text, len(group.sheet("Gary").hits)) == ("Gary must defend.", 1)


def test_a_recap_remembers_who_was_taken_out_though_their_stress_has_cleared(group):
    group.do("Clock", "start-session")
    group.suffer("Gary", 2)
    group.suffer("Gary", 9, plan="out")
    group.do("Clock", "end-scene")

    assert list(opposition(log_of(GameSession.objects.get())))[-1] == "**Gary** went down."


def test_the_absorb_drawer_never_takes_more_than_it_showed(group):
    group.fight("Gary", "0000", "Terry", "0000")
    form = group.drawer("Terry", "absorb").submits
    group.invoke("Gary", "This Is My Turf")

    assert "changed to 3 stress" in group.refusal("Terry", "absorb", **form.arguments)


def test_the_button_that_takes_somebody_out_says_so(group):
    group.do("Gary", "take-hit", shifts=9)

    assert group.drawer("Gary", "absorb").buttons[0].label == "Be taken out"


def test_starting_a_session_is_not_a_whole_scene_of_healing(group):
    group.do("Terry", "suffer", slot="minor", name="Bruised")
    group.do("Terry", "recover", slot="minor", treated=True)
    group.do("Clock", "end-scene")
    group.do("Clock", "start-session")
    assert group.consequences("Terry") == {"minor": "Bruised"}

    group.do("Clock", "end-scene")
    assert group.consequences("Terry") == {}
