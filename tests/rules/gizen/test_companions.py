"""Clones, Oni and familiars."""

from sixthworld.rules.blocks import Row
from tests.screens import within


def cards(court):
    return {row.name: row.detail for row in within(court.rules("Scene").show(court.table("Scene")), Row)}


def test_each_clone_has_its_makers_numbers_and_an_oni_its_templates(court):
    court.samurai("Rei", "personality-cloning", "summon-oni", focus=2, vigilance=-1, honor=4)
    for _ in range(2):
        court.do("Rei", "roll", move="personality-cloning")

    assert cards(court) == {
        "Oni (Rei)": "Focus +0 · Vigilance +2",
        "Clone (Rei)": "Focus +2 · Vigilance −1 · Honor 4 · Shadow 1",
        "Clone 2 (Rei)": "Focus +2 · Vigilance −1 · Honor 4 · Shadow 2",
    }


def test_the_gm_plays_an_oni_from_its_card_until_it_is_slain(court):
    court.samurai("Rei", "summon-oni")
    oni = {"owner": "$Rei", "companion": "summon-oni"}
    court.do("Scene", "companion-attack", target="$Rei", **oni)
    assert [blow.name for blow in court.sheet("Rei").blows] == ["Oni"]

    slain = court.do("Scene", "mark-companion", by=5, **oni)
    assert cards(court) == {}
    assert court.refusal("Scene", "companion-attack", target="$Rei", **oni) == "Oni is slain."
    court.undo(slain)
    assert list(cards(court)) == ["Oni (Rei)"]
