"""Injury boxes, armor and death."""

import pytest

from sixthworld.rules.blocks import Button, Option
from tests.screens import within


def hit(court, **aim):
    """The boxes that the blow may go in."""
    court.do("Oni", "injure", target="$Rei", **aim)
    return court.notices("Rei")["Take an Injury."]


def take(court, box):
    court.do("Rei", "take-injury", box=box, blow=court.sheet("Rei").blows[0].id)


def test_without_armor_the_fourth_injury_kills(court):
    court.samurai("Rei")
    court.threat("Oni", "oni")
    mildest = []
    for box in ("minor", "life-threatening", "fatal", "death"):
        mildest.append(hit(court)[0])
        take(court, box)

    assert mildest == ["Minor", "Life Threatening", "Fatal", "Die"]
    assert court.sheet("Rei").fate == "dead"
    assert "out of play" in court.refusal("Rei", "roll", move="command")


def test_the_gm_can_bar_armor_or_name_a_wound_and_a_taken_one_gives_way_to_the_next(court):
    court.samurai("Rei", gear=["body-armor"])
    court.threat("Oni", "oni")
    assert hit(court, pierces=True) == ["Minor", "Life Threatening", "Fatal"]

    take(court, "life-threatening")
    assert hit(court, least="life-threatening") == ["Fatal"]


def test_persistent_defense_gives_a_second_armor_box_which_destroys_it(court):
    court.samurai("Rei", "persistent-defense", "battle-hardened", gear=["body-armor"])
    court.do("Rei", "mark-injuries", by=1)
    assert len(court.sheet("Rei").gear) == 1

    court.do("Rei", "mark-injuries", by=4)
    assert (court.sheet("Rei").gear, court.sheet("Rei").injuries) == ([], ["minor", "shallow", "light"])
    court.do("Rei", "recover", after="rest")
    assert court.sheet("Rei").injuries == []


def test_taking_armor_off_does_not_mend_it(court):
    court.samurai("Rei", gear=["body-armor"])
    court.do("Rei", "mark-injuries", by=1)
    for on in (False, True):
        court.do("Rei", "equip", gear="@Body armor", on=on)

    assert "cannot take" in court.refusal("Rei", "take-injury", box="@Body armor")


def test_conjured_armor_goes_on_its_target_and_ends_with_the_scene(court):
    court.samurai("Mio", "the-armor-of-strength")
    court.samurai("Rei")
    court.threat("Oni", "oni")
    court.throw("Mio", "the-armor-of-strength", "5 5", target="$Rei")
    assert hit(court)[0] == "Stone armor"

    court.do("Clock", "end-scene")
    assert court.sheet("Rei").gear == court.sheet("Mio").gear == []


def test_an_heirloom_weapon_ignores_another_samurais_armor(court):
    court.samurai("Mio", "heirloom")
    court.samurai("Rei", gear=["body-armor"])
    court.do("Mio", "roll", move="striking-unopposed", target="$Rei")

    assert court.notices("Rei")["Take an Injury."] == ["Minor", "Life Threatening", "Fatal"]


def test_days_of_downtime_are_a_rest(court):
    court.samurai("Rei")
    for box in ("minor", "life-threatening"):
        court.do("Rei", "take-injury", box=box)
    table = court.table("Rei")
    court.rules("Rei").pass_time(table, "days", 2)

    assert table.sheet.injuries == ["life-threatening"]


def test_healing_reaches_an_injury_that_has_no_box_yet(court):
    court.samurai("Rei", "ki-protection")
    court.threat("Jubei", "ronin")
    court.do("Jubei", "injure", target="$Rei")
    court.throw("Rei", "ki-protection", "6 6")

    assert court.sheet("Rei").blows == []


def test_a_box_on_the_gear_tab_answers_the_injury_that_is_waiting(court):
    court.samurai("Rei")
    court.threat("Ronin", "ronin")
    court.do("Ronin", "injure", target="$Rei")
    [minor] = [
        each for each in within(court.rules("Rei").play(court.table("Rei")), Option) if each.label == "Minor"
    ]
    court.do("Rei", minor.tap.command, **minor.tap.arguments)

    assert (court.sheet("Rei").injuries, court.sheet("Rei").blows) == (["minor"], [])


@pytest.mark.parametrize(("target", "harm"), [("$Ronin", 1), ("nobody", 0)])
def test_a_card_waits_until_its_injury_is_dealt_or_given_up(court, target, harm):
    court.samurai("Rei")
    court.threat("Ronin", "ronin")
    court.throw("Rei", "cut-and-parry", "6 6")
    assert court.roll("Rei").face.pending

    court.on_card("Rei", "strike", target=target)
    assert (court.roll("Rei").face.pending, court.sheet("Ronin").harm) == (False, harm)


def test_a_rolls_card_says_what_its_blow_did(court):
    court.samurai("Rei")
    court.threat("Droid", "droid")
    court.throw("Rei", "cut-and-parry", "6 6")
    court.on_card("Rei", "strike", target="$Droid")
    assert list(court.roll("Rei").face.notes) == ["Droid took an Injury and is down."]


def test_the_dead_are_offered_no_injury(court):
    def offers():
        return [each.label for each in within(court.rules("Aya").summary(court.table("Aya")), Button)]

    court.samurai("Aya")
    assert "Take an Injury" in offers()
    court.do("Aya", "meet-fate", fate="dead")
    assert "Take an Injury" not in offers()
