"""Notation is read the same however it is typed, and anything else is an error that points at the mistake."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sixthworld.rules.dice import DiceError, Move, parse
from sixthworld.rules.refusal import Refusal
from tests.rules.dice.strategies import notation, seeded


@pytest.mark.parametrize(
    ("typed", "canonical", "kind"),
    [
        ("1D20", "1d20", "sum"),
        ("d20", "1d20", "sum"),
        ("d%", "1d100", "sum"),
        ("11+4D6", "4d6+11", "sum"),
        ("2d6 − 1", "2d6-1", "sum"),
        (" 2 d 8 W\u00a0+ 2\n", "2d8w+2", "sum"),
        ("２Ｄ６＋１", "2d6+1", "sum"),
        ("1d8-1d4", "1d8-1d4", "sum"),
        ("3d6 x 250", "3d6x250", "sum"),
        ("3d6×250", "3d6x250", "sum"),
        ("3d6*250", "3d6x250", "sum"),
        ("2d6+1x10", "2d6+10", "sum"),
        ("4df+2", "4dF+2", "sum"),
        ("4dFbx2", "4dFbx2", "sum"),
        ("3d6kh2", "3d6kh2", "sum"),
        ("2d6kh1", "2d6b", "sum"),
        ("3d6kl3", "3d6", "sum"),
        ("move", "move +0", "move"),
        ("MOVE−1Boosted", "move -1 boosted", "move"),
        ("move 2 glitched boosted", "move +2 boosted glitched", "move"),
        ("sr4 10 (1)", "sr4 10", "sr4"),
        ("SR4 10(2)", "sr4 10 (2)", "sr4"),
        ("sr49vs0", "sr4 9 vs 0", "sr4"),
        ("sr3 6 TN9", "sr3 6 tn 9", "sr3"),
        ("sr3 2 tn 1", "sr3 2 tn 2", "sr3"),
        ("sr3 5 open - 2", "sr3 5 open -2", "sr3"),
        ("sr3 6tn4vs5tn5", "sr3 6 tn 4 vs 5 tn 5", "sr3"),
        ("fate", "fate +0", "fate"),
        ("fate 4 red 0 vs 3 BLUE 2", "fate +4 vs +3 blue 2", "fate"),
    ],
)
def test_case_spaces_and_typography_make_no_difference(typed, canonical, kind):
    assert (str(parse(typed)), parse(typed).kind) == (canonical, kind)


def test_a_move_built_directly_equals_the_parsed_one():
    assert Move(-1, boosted=True) == parse("move -1 boosted")


@seeded
@given(notation)
def test_canonical_notation_parses_back_to_an_equal_expression(text):
    assert {parse(str(parse(text)))} == {parse(text)}


@pytest.mark.parametrize(
    ("typed", "position", "says"),
    [
        ("2dx", 2, "Expected the number of sides after “2d”, but found “x”."),
        ("", 0, "a roll such as"),
        ("Banana", 0, "“Banana”"),
        ("2d6 banana", 4, "“banana”"),
        ("2d6+", 4, "dice or a number"),
        ("2d6++1", 4, "“+”"),
        ("2d6 1", 4, "“1”"),
        ("2d6²", 3, "“²”"),
        ("2d6.5", 3, "“.”"),
        ("２ｄ６＋ｑ", 4, "“ｑ”"),
        ("2d6\x00", 3, "“\\x00”"),
        ("10", 0, "“10” has no dice"),
        ("0d6", 0, "from 1 to 100"),
        ("2d0", 2, "from 1 to 1,000"),
        ("3d6kh4", 5, "to keep must be from 1 to 3"),
        ("3d6x0", 4, "the multiplier"),
        ("move +", 6, "a number"),
        ("move +1 bosted", 8, "“bosted”"),
        ("move boosted boosted", 13, "“boosted”"),
        ("sr4", 3, "the number of dice"),
        ("sr4 10 (2", 9, "“)”"),
        ("sr4 10 (2) vs 6", 11, "“vs”"),
        ("sr3 6", 5, "“open”"),
        ("sr3 0 open", 4, "from 1 to 100"),
        ("sr3 5 open 2", 11, "“2”"),
        ("sr3 6 tn 4 vs 5", 15, "a target number"),
        ("fate +4 vs", 10, "the opposing skill"),
        ("fate +4 blue 2 vs +3", 5, "“+4 blue 2” is a defence"),
        ("fate +4 vs +3 red 1", 11, "“+3 red 1” is an attack"),
    ],
)
def test_a_mistake_is_named_and_pointed_at(typed, position, says):
    with pytest.raises(Refusal) as refused:
        parse(typed)
    assert says in refused.value.message
    assert refused.value.position == position


PIECES = "move boosted sr4 sr3 fate tn vs open red blue d F b w kh kl x + - ( ) % 0 1 6 40 999999999 ٣ İ"
garbage = st.text() | st.lists(st.sampled_from([*PIECES.split(), " ", "\ud800"]), max_size=9).map("".join)
damaged = st.builds(
    lambda text, at, junk: text[:at] + junk + text[at + 1 :], notation, st.integers(0, 20), garbage
)


@settings(seeded, max_examples=500)
@given(garbage | damaged)
def test_garbage_either_parses_or_gives_a_printable_dice_error(text):
    try:
        expression = parse(text)
    except DiceError as error:
        message, position = error.message, error.position
    else:
        assert parse(str(expression)) == expression
        return
    assert message.isprintable()
    assert 0 <= position <= len(text)
