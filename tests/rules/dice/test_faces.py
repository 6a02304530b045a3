"""Rolled and hand-entered faces get the same reading, and bad faces say what was expected."""

import json
from collections import Counter
from dataclasses import asdict
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixthworld.rules.dice import DiceError, parse, read, roll
from tests.rules.dice.strategies import notation, seeded


@pytest.mark.parametrize("typed", ["3,5", " 3 5 ", "3, 5,", "３，５", "3;5", "3\n5"])
def test_numbers_are_separated_by_commas_or_spaces(typed):
    assert read(parse("2d6"), typed).dice == (3, 5)


@pytest.mark.parametrize("typed", ["0+-+", "0 + − +", "0,+,-,+", "０＋－＋", "0, 1, -1, +1"])
def test_fate_faces_need_no_separators(typed):
    assert read(parse("fate"), typed).dice == (0, 1, -1, 1)


@pytest.mark.parametrize(
    ("text", "typed", "position", "says"),
    [
        ("2d6", "", 0, "Too few faces: expected 2 faces, but found 0."),
        ("sr4 9 vs 6", "1 2 3", 5, "expected 15 faces, but found 3"),
        ("sr3 2 tn 4", "6 6 1", 5, "expected 4 faces, counting 2 rerolled sixes, but found 3"),
        ("2d6", "1 2 3 4", 4, "Too many faces: expected 2 faces, so “3 4” is left over."),
        ("fate", "+++++", 4, "expected 4 faces"),
        ("1d8+1d4", "8 5", 2, "“5” is not a face of a d4: expected 1 to 4"),
        ("2d6", "35", 0, "“35”"),
        ("2d6", "0 1", 0, "“0”"),
        ("2d6", "−3 1", 0, "“−3”"),
        ("2d6", "1 ²", 2, "“²”"),
        ("fate", "+ 2 0 0", 2, "“2” is not a face of a Fate die: expected +, 0 or -"),
    ],
)
def test_wrong_faces_say_what_was_expected(text, typed, position, says):
    with pytest.raises(DiceError) as refused:
        read(parse(text), typed)
    assert says in refused.value.message
    assert refused.value.position == position


@seeded
@given(notation, st.integers())
def test_typing_in_the_faces_of_a_roll_gives_the_same_result(text, seed):
    rolled = roll(parse(text), Random(seed))
    assert read(parse(text), " ".join(map(str, rolled.dice))) == rolled
    assert json.loads(json.dumps(asdict(rolled)))["dice"] == list(rolled.dice)


@seeded
@given(notation, st.text() | st.text("0123456 ,+-"))
def test_garbage_faces_give_only_a_printable_dice_error(text, typed):
    message = ""
    try:
        read(parse(text), typed)
    except DiceError as error:
        message = error.message
    assert message.isprintable()


@pytest.mark.parametrize(("text", "faces"), [("100d6", {1, 2, 3, 4, 5, 6}), ("100dF", {-1, 0, 1})])
def test_every_face_comes_up_about_as_often(text, faces):
    source = Random(6)
    seen = Counter(face for _ in range(60) for face in roll(parse(text), source).dice)
    assert seen == pytest.approx(dict.fromkeys(faces, 6000 / len(faces)), rel=0.1)
