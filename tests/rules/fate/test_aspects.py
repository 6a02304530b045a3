"""Advantages, free invokes and fractal aspects."""

import pytest


@pytest.mark.parametrize(
    ("faces", "made"), [("-000", []), ("0000", [(1, True)]), ("++00", [(1, False)]), ("+++0", [(2, False)])]
)
def test_an_advantage_is_a_boost_on_a_tie_and_has_two_invokes_with_style(group, faces, made):
    group.do("Terry", "roll", skill="Move", action="advantage", aspect="Cover", difficulty=3, faces=faces)
    group.do("Terry", "place", roll="$roll")
    assert [(each.crew, each.boost) for each in group.sheet("Scene").aspects] == made
    assert "settled" in group.refusal("Terry", "place", roll="$roll")


def test_free_invokes_stack_with_one_paid_invoke_and_belong_to_one_side(group):
    group.do("Scene", "add-situation", name="Fog", free=2)
    group.do("Gary", "roll", skill="Hit")
    assert "free" not in str(group.drawer("Gary", "invoke", roll="$roll"))
    group.do("Terry", "roll", skill="Move", faces="0000")
    for _ in range(3):
        group.invoke("Terry", "Fog")
    assert (group.roll("Terry").thrown.total, group.sheet("Terry").fate) == (3 + 6, 2)
    assert "not paid for" in group.refusal("Terry", "invoke", roll="$roll", aspect="@Fog")


def test_a_consequence_gives_the_other_side_one_free_invoke(group):
    group.threat("Guard", "guard")
    group.suffer("Guard", 2, "minor")
    group.do("Terry", "roll", skill="Hit")
    for points in (3, 2):
        group.invoke("Terry", "Grazed")
        assert group.sheet("Terry").fate == points


def test_a_reroll_replaces_the_dice_and_the_card_keeps_the_old_ones(group):
    group.do("Terry", "roll", skill="Move", difficulty=3, faces="--00")
    group.load(1, 1, 1, 0)
    group.invoke("Terry", "Dapper", effect="reroll")
    roll = group.roll("Terry")
    assert (roll.thrown.total, roll.face.notes) == (6, ["Invoked Dapper to reroll − − 0 0."])
    assert "with style" in roll.face.text


@pytest.fixture
def guns(group):
    group.give("Terry", "aspects", "Guns")
    for name in ("Bertha", "Tiny"):
        group.give("Terry", "aspects/#@Guns/children", name)
    return group


def test_the_first_fractal_aspect_of_a_scene_is_free_and_each_other_costs_a_point(guns):
    for child, points in (("@Bertha", 3), ("@Bertha", 3), ("@Tiny", 2), ("@Bertha", 1)):
        guns.do("Terry", "bring-in", aspect="@Guns", child=child)
        assert guns.sheet("Terry").fate == points
    guns.do("Clock", "end-scene")
    guns.do("Terry", "bring-in", aspect="@Guns", child="@Tiny")
    assert guns.sheet("Terry").fate == 1


def test_a_fractal_family_takes_one_fate_point_a_roll(guns):
    guns.do("Terry", "roll", skill="Hit")
    guns.invoke("Terry", "Bertha")
    for other in ("@Tiny", "@Guns"):
        assert "not paid for" in guns.refusal("Terry", "invoke", roll="$roll", aspect=other)
    guns.do("Terry", "roll", skill="Hit")
    guns.invoke("Terry", "Tiny")
    assert guns.sheet("Terry").fate == 3 - 1 - 2


def test_a_stunt_adds_its_bonus_only_when_ticked_and_only_to_its_skill(group):
    group.give("Terry", "stunts", "Parkour", bonus=2, skill="move")
    for skill, stunts, total in (("Move", [], 3), ("Move", ["@Parkour"], 5), ("Hit", ["@Parkour"], 1)):
        group.do("Terry", "roll", skill=skill, stunts=stunts, faces="0000")
        assert group.roll("Terry").thrown.total == total


def test_a_compel_cannot_be_refused_without_a_point(group):
    group.do("Terry", "fate-points", by=-3)
    assert "only 0" in group.refusal("Terry", "fate-points", by=-1, compel="@Dapper")


def test_rolls_add_the_best_edge_until_another_or_none_is_chosen(group):
    group.rate("Terry", Chrome=3)
    for choice, total in ((None, 2 + 3), ("@Street", 2 + 1), ("none", 2)):
        if choice:
            group.do("Terry", "use-edge", edge=choice)
        group.do("Terry", "roll", skill="Move", faces="0000")
        assert group.roll("Terry").thrown.total == total
