"""Text and numbers are read as people type them, or refused beside their field."""

import pytest

from sixthworld.rules.fields import Count, Id, Input, Line, Money, Name, Prose, Signed, fold, validate
from sixthworld.rules.refusal import Refusal


class Form(Input):
    name: Name = "Lily"
    line: Line = ""
    prose: Prose = ""
    id: Id = ""
    count: Count = 0
    signed: Signed = 0
    money: Money = 0


@pytest.mark.parametrize(
    ("field", "typed", "read"),
    [
        ("signed", "−1", -1),
        ("signed", " + 2 ", 2),
        ("count", "３", 3),
        ("money", "2,350¥", 2350),
        ("money", "¥ 1 000 000", 1_000_000),
        ("money", "-12'000 Nuyen", -12_000),
        ("name", "  O'Neil /\n<Ghost> ", "O'Neil / <Ghost>"),
        ("name", "Z\u0301mija", "Źmija"),
        ("prose", " one\r\n\r\n\ttwo ", " one\n\n\ttwo "),
    ],
)
def test_what_people_type_is_understood(field, typed, read):
    assert getattr(validate(Form, {field: typed}), field) == read


@pytest.mark.parametrize(
    ("field", "typed", "message"),
    [
        *(("money", typed, "whole number") for typed in ("", "2.5", "2,35", "1e3", "lots", "9" * 5000)),
        ("count", "-1", "The lowest allowed is 0."),
        ("count", "1,000", "The highest allowed is 999."),
        ("name", " \n ", "Fill this in."),
        ("name", "x" * 101, "Keep this to 100 characters."),
        ("prose", "x" * 50_001, "Keep this to 50,000 characters."),
        ("line", "a\x00b", "control character"),
        ("id", "a\n", "not allowed"),
        ("line", "\ud800", "valid string"),
        ("line", ["a"], "valid string"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_what_cannot_be_read_is_refused_beside_its_field(field, typed, message):
    with pytest.raises(Refusal, match=message) as refused:
        validate(Form, {field: typed})
    assert refused.value.field == field


def test_names_are_compared_without_case_width_or_spacing():
    assert fold(" Ｔｉｎ  LILY ") == fold("tin lily") != fold("tinlily")
