"""The fixtures hold the whole book, and every move in them can be made."""

from collections import Counter
from itertools import product

import pytest

from sixthworld.rules import dice
from sixthworld.rules.blocks import RollRow, Text
from sixthworld.rules.gizen.catalogue import catalogue
from sixthworld.rules.gizen.foes import bestiary
from tests.screens import within

BOOK = catalogue()
LISTS = {
    "kata": 15,
    "invocation": 12,
    "monastic-art": 10,
    "shuji": 9,
    "ninjutsu": 8,
    "artisan": 7,
    "shadow": 12,
}


def test_the_book_has_its_98_moves():
    counts = Counter(move.source for move in BOOK.moves.values())
    expected = {"basic": 16, "clan": 5, "playbook": 4, **LISTS}

    assert {source: counts[source] for source in expected} == expected
    assert sum(expected.values()) == 98


def test_playbooks_clans_gear_and_npcs_are_as_printed():
    assert [len(each.advancements) for each in BOOK.playbooks.values()] == [8, 7, 8, 8]
    assert [(each.credits, each.picks) for each in BOOK.clans.values()] == [
        (10, 1),
        (5, 2),
        (7, 1),
        (6, 2),
        (7, 2),
    ]
    assert len(BOOK.gear) == 22
    assert [(each.boxes, each.focus, each.vigilance) for each in bestiary().values()] == [
        (1, 2, 0), (2, 1, 0), (2, 0, 1), (3, 1, 1), (5, 0, 2),
    ]  # fmt: skip


def test_every_effect_names_moves_that_exist():
    moves = BOOK.moves.values()
    boons = [step.boon for move in moves for step in move.steps if step.boon]
    named = {
        to for each in (*moves, *BOOK.gear.values(), *boons) for effect in each.effects for to in effect.to
    }

    assert named | {source for move in moves for source in move.lends} <= {*BOOK.moves, *BOOK.lists}


@pytest.mark.parametrize("source", [*LISTS, "clan"])
def test_every_move_of_a_list_can_be_made_and_its_first_option_taken(court, source):
    moves = BOOK.moves_in(source)
    court.samurai("Rei", *(move.id for move in moves), honor=50, credits=9)

    for move in moves:
        assert move.text in " ".join(
            each.text for each in within(court.drawer("Rei", "move", move=move.id), Text)
        )
        if move.roll:
            assert court.throw("Rei", move.id, "6 6").outcome == "strong"
            assert court.roll("Rei").face.text == move.strong.text
            if move.strong.picks:
                assert court.on_card("Rei", "pick", option=0).action
        elif move.does:
            assert court.do("Rei", "roll", move=move.id, option=0).action, move.name


def test_any_move_can_be_renamed_and_restyled_and_still_rolls(court):
    court.samurai("Rei", "taunt", gear=["katana"])
    for move, name in (("duel", "義の一閃"), ("taunt", "Crow’s Laugh")):
        court.do("Rei", "edit", path=f"moves/#{move}/name", base=BOOK.moves[move].name, value=name)
        court.do("Rei", "edit", path=f"moves/#{move}/style", value="Petals fall.")
    rows = {row.name: row for row in within(court.rules("Rei").play(court.table("Rei")), RollRow)}

    assert rows["Crow’s Laugh"].text[0] == rows["義の一閃"].text[0] == "Petals fall."
    assert "Duel" not in rows
    assert court.throw("Rei", "duel", "4 5").total == 10
    assert court.roll("Rei").label == "義の一閃"


@pytest.mark.parametrize(
    ("words", "sides"), [("d8", (8, 6)), ("advantage", (6, 6, 6)), ("d8 advantage", (8, 6, 6))]
)
def test_the_odds_of_a_d8_and_of_advantage_match_every_possible_throw(words, sides):
    expression = dice.parse(f"move +1 {words}")
    throws = list(product(*(range(1, each + 1) for each in sides)))
    totals = Counter(dice.read(expression, " ".join(map(str, faces))).total for faces in throws)

    assert totals == Counter(1 + sum(faces) - (min(faces) if len(faces) == 3 else 0) for faces in throws)
    assert {total: chance * len(throws) for total, chance in dice.odds(expression).totals.items()} == totals
    assert dice.parse(str(expression)) == expression
