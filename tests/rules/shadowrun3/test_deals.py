"""After a haggle: who is told, and what changes hands."""

import pytest

from sixthworld.rules.blocks import Notice
from sixthworld.rules.shadowrun3 import deals
from tests.screens import within


def notices(crew, who):
    return list(within(crew.rules("Scene").show(crew.table(who)), Notice))


def tied_haggle(crew, buyer, seller, **deal):
    crew.do(buyer, "haggle", against=f"${seller}", trait="charisma", price=900, faces="1 2 2", **deal)
    crew.do(seller, "answer", trait="body", faces="2 " * crew.sheet(seller).body)


@pytest.mark.parametrize("seller", ["Fixer", "Bob"])
def test_the_price_comes_back_to_the_buyers_sheet_and_the_goods_go_into_their_gear(crew, seller):
    crew.threat("Fixer", "fixer")
    crew.character("Onlooker")
    tied_haggle(crew, "Johnny", seller, item="Armor jacket")
    [notice] = notices(crew, "Johnny")
    assert notice.buttons[0].label == "Pay 900¥"
    assert notices(crew, "Onlooker") == []

    crew.do("Johnny", "settle", **notice.buttons[0].tap.arguments)
    [jacket] = crew.sheet("Johnny").gear
    assert (jacket.name, jacket.text) == ("Armor jacket", f"From {seller}, for 900¥")
    assert notices(crew, "Johnny") == []


def test_a_runner_who_sells_their_own_weapon_hands_it_over(crew):
    tied_haggle(crew, "Bob", "Johnny", item="heavy PISTOL")
    crew.do("Bob", "settle", on="$Johnny")
    assert [each.code for each in crew.sheet("Bob").weapons] == ["9M"]
    assert crew.sheet("Johnny").weapons == crew.sheet("Bob").gear == []


def test_buying_from_an_npc_tells_nothing_of_its_own_kit(crew):
    crew.threat("Fixer", "fixer")
    crew.do("Fixer", "add", path="gear", name="Chip", text="It is bugged")
    tied_haggle(crew, "Johnny", "Fixer", item="Chip")
    crew.do("Johnny", "settle", on="$Fixer")
    assert [each.text for each in crew.sheet("Johnny").gear] == ["From Fixer, for 900¥"]


def test_a_service_needs_no_room_in_gear_but_goods_do(crew, monkeypatch):
    monkeypatch.setattr(deals, "LIST_LIMIT", 0)
    tied_haggle(crew, "Johnny", "Bob")
    crew.do("Johnny", "settle", on="$Bob")
    tied_haggle(crew, "Johnny", "Bob", item="Rope")
    assert "gear list is full" in crew.refusal("Johnny", "settle", on="$Bob")
    assert (crew.sheet("Johnny").nuyen, crew.sheet("Johnny").gear) == (-900, [])
