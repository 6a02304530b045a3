"""Creation, advancement, augmentations and the heir."""

import pytest

from sixthworld.rules.blocks import Option, Text
from sixthworld.rules.gizen.samurai import is_doomed, stat_of
from tests.screens import within


def choose(court, **picks):
    for slot, options in picks.items():
        for option in options.split():
            court.do("Rei", "choose", slot=slot.replace("_", "-"), option=option)


def offered(court, step):
    return [each.label for each in within(court.rules("Rei").wizard(court.table("Rei"), step), Option)]


def test_guided_creation_hands_out_the_playbooks_the_clans_and_the_bodys_share(court):
    court.character("Rei", "guided")
    assert "Playbook: pick 1." in court.refusal("Rei", "finish")
    choose(court, playbook="warrior", moves="taunt defense", clan="yorokobi", gear="staff body-armor")
    choose(court, body="human", stats="2,-1", family="own-focus")
    assert "Taunt" not in offered(court, "body")
    choose(court, body_move="war-cry")
    court.do("Rei", "edit", path="draft/own_focus", value="Win a horse race.")
    court.do("Rei", "finish")
    sheet = court.sheet("Rei")

    assert [each.id for each in sheet.moves] == [
        "combat-training",
        "knowledge",
        "taunt",
        "defense",
        "war-cry",
        "own-focus",
    ]
    assert sheet.moves[-1].style == "Win a horse race."
    assert {each.name: each.equipped for each in sheet.gear} == {
        "Staff": True,
        "Body armor": True,
        "Wakizashi": False,
        "Civilian droid": False,
        "Woven hat": False,
        "Gourd": False,
    }
    assert (sheet.focus, sheet.vigilance, sheet.void, sheet.honor, sheet.credits) == (2, -1, 0, 3, 5)
    assert court.refusal("Rei", "edit", path="draft/own_focus", value="Too late")


def test_a_change_of_playbook_drops_only_the_picks_that_hung_on_it(court):
    court.character("Rei", "guided")
    choose(court, playbook="warrior", moves="taunt", clan="jiyu", gear="club")
    choose(court, playbook="monk")

    assert court.sheet("Rei").draft.picks == {"playbook": ("monk",), "clan": ("jiyu",), "gear": ("club",)}


def test_a_random_samurai_is_complete(court):
    for number in range(12):
        court.character(name := f"Rei {number}", "random")
        sheet = court.sheet(name)

        assert (len(sheet.moves), sheet.focus + sheet.vigilance) == (6, 1)
        assert all((sheet.giri, sheet.ninjo, sheet.body, sheet.gear, sheet.in_play))


@pytest.mark.parametrize(("focus", "vigilance", "warned"), [(2, -1, False), (1, 1, True)])
def test_a_typed_in_sheet_is_warned_about_illegal_stats(court, focus, vigilance, warned):
    court.samurai("Rei", focus=focus, vigilance=vigilance)
    leads = [each.lead for each in within(court.rules("Rei").edit(court.table("Rei")), Text)]

    assert ("Against the rules." in leads) == warned


def test_each_advancement_is_earned_and_taken_once_and_no_stat_passes_3(court):
    court.samurai("Rei", playbook="warrior", focus=3)
    assert "no advancement" in court.refusal("Rei", "advance", slot="void", choice="void")
    court.do("Rei", "edit", path="advancements_owed", value="3")
    assert court.refusal("Rei", "advance", slot="stat", choice="focus")
    assert court.refusal("Rei", "advance", slot="own", choice="skulk")

    court.do("Rei", "advance", slot="stat", choice="vigilance")
    court.do("Rei", "advance", slot="craft", choice="skulk")
    assert court.refusal("Rei", "advance", slot="craft", choice="poison")
    assert court.throw("Rei", "skulk", "1 1").total == 3


def test_a_fourth_augmentation_is_refused(court):
    court.samurai("Rei", playbook="courtier")
    for slot in ("own", "craft", "retire"):
        court.do("Rei", "augment", move="commerce-augmentation", slot=slot)

    assert "takes 3 augmentations" in court.refusal("Rei", "augment", move="crime-augmentation", slot="any")


def test_a_move_from_an_augmentation_costs_its_price_at_each_use(court):
    court.samurai("Rei", playbook="courtier", credits=1)
    for kind, slot, move in (("conflict", "own", "monster-slaying"), ("culture", "any", "recruit")):
        court.do("Rei", "augment", move=f"{kind}-augmentation", slot=slot)
        court.do("Rei", "borrow", lender=f"{kind}-augmentation", move=move)
    court.throw("Rei", "recruit", "1 1")

    assert [each.way for each in court.sheet("Rei").favors] == ["I owe them"]
    assert court.throw("Rei", "cut-and-parry", "1 1", ticks=["monster-slaying"]).total == 3
    assert "you have 0" in court.refusal("Rei", "roll", move="cut-and-parry", ticks=["monster-slaying"])


def test_a_shadow_move_from_an_augmentation_does_not_count_towards_doom(court):
    court.samurai("Rei", "sympathizer", "cultist", "rabble-rousing", playbook="monk")
    court.do("Rei", "augment", move="crime-augmentation", slot="own")
    court.do("Rei", "borrow", lender="crime-augmentation", move="detect-evil")

    assert not is_doomed(court.sheet("Rei"))


def test_a_slain_oni_takes_its_move_with_it(court):
    court.samurai("Rei", "summon-oni")
    court.do("Rei", "borrow", lender="summon-oni", move="taunt")
    court.throw("Rei", "taunt", "1 1")
    court.do("Rei", "mark-companion", companion="summon-oni", by=5)

    assert court.sheet("Rei").shadow == 1
    assert "Oni is slain" in court.refusal("Rei", "roll", move="taunt")


def test_an_heir_keeps_name_honor_and_shadow_and_picks_the_rest_afresh(court):
    court.samurai("Rei", playbook="warrior", focus=2, vigilance=-1, honor=5, advancements_owed=2)
    court.do("Rei", "advance", slot="void", choice="void")
    court.do("Rei", "augment", move="commerce-augmentation", slot="own")
    court.do("Rei", "mark", what="shadow", by=6)
    court.do("Rei", "take-shadow-move", move="detect-evil", slot="retire")
    court.do("Rei", "mark", what="shadow", by=-2)
    assert "died with Honor" in court.refusal("Rei", "succeed")
    court.do("Rei", "meet-fate", fate="dead")
    court.do("Rei", "succeed")
    assert offered(court, "stats") == [
        "Focus +1, Vigilance +0",
        "Focus +0, Vigilance +1",
        "Focus −1, Vigilance +2",
    ]

    court.do("Rei", "fill-in")
    court.do("Rei", "finish")
    court.do("Rei", "mark", what="shadow", by=1)
    heir = court.sheet("Rei")
    assert (heir.name, heir.honor, heir.shadow, stat_of(heir, "void")) == ("Rei", 5, 5, 0)
    assert (heir.advancements_owed, heir.shadow_moves_owed, heir.advances, len(heir.moves)) == (2, 1, [], 6)


def test_an_heir_takes_over_neither_an_open_card_nor_a_duel(court):
    court.samurai("Rei", "gift-giving")
    court.threat("Jubei", "ronin")
    court.throw("Rei", "gift-giving", "6 6")
    gift = court.roll("Rei").id
    court.throw("Rei", "navigation", "6 6")
    court.do("Rei", "challenge", opponent="$Jubei")
    court.do("Rei", "meet-fate", fate="dead")
    assert "out of play" in court.refusal("Rei", "pick", roll=gift, option=0)
    for command in ("succeed", "fill-in", "finish"):
        court.do("Rei", command)

    assert "forebear" in court.refusal("Rei", "pick", roll=gift, option=0)
    latest = court.roll("Rei").face
    assert (latest.pending, list(latest.options), court.duel_buttons("Rei")) == (False, [], [])
    court.throw("Rei", "navigation", "6 6")
    court.on_card("Rei", "pick", option=0)
