"""Saves that are unusual, too large, damaged or not Chummer's at all."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sixthworld.rules.refusal import Refusal
from sixthworld.rules.shadowrun4.screens.play import layout
from tests.rules.shadowrun4.saves import GAME, element, imported, improvement, save, xml


@pytest.mark.parametrize(
    ("written", "essence"), [("4,35", "4.35"), ("5.900", "5.9"), ("3,3333333333", "3.3333")]
)
def test_decimals_are_read_with_a_comma_or_a_point(written, essence):
    assert imported(totaless=written).sheet.essence == essence


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16-be"])
def test_a_save_that_an_editor_has_encoded_again_reads_the_same(encoding):
    assert GAME.convert(xml(name="Źmija").encode(encoding)) == imported(name="Źmija")


@pytest.mark.parametrize(
    ("fields", "loss"),
    [
        ({"notes": "word " * 20_000}, "past 50,000 characters"),
        ({"name": "N" * 150}, "past 100 characters"),
        ({"gears": [element("gear", name="Bead")] * 503}, "3 more in gear, for lack of room"),
        ({"gears": [element("gear", name="Kit", rating="Rating * 2")]}, "“Rating * 2” of Kit"),
        ({"karma": "9999999"}, "which is 1,000,000 here"),
        ({"mugshot": "not a picture!"}, "The portrait"),
        ({"totaless": ""}, "Essence"),
        ({"expenses": [element("expense", amount=5)]}, "The log of Karma"),
        ({"skills": [element("skill", name="Opera", rating=0, knowledge=True)]}, "unrated skill Opera"),
        ({"drugs": [element("drug", name="Jazz")]}, "drugs"),
    ],
)
def test_what_does_not_fit_is_listed_and_the_character_still_imports(fields, loss):
    [listed] = imported(**fields).left_out

    assert loss in listed


def test_nesting_past_the_limit_loses_no_thing():
    gear = element("gear", name="Level 20")
    for level in range(19, 0, -1):
        gear = element("gear", name=f"Level {level}", children=[gear])
    converted = imported(gears=[gear])

    assert repr(layout(converted.sheet)).count("Level ") == 20
    assert "side by side" in converted.left_out[0]


def test_an_ai_with_no_body_imports_with_its_matrix_figures():
    attributes = [element("attribute", name=name, value=0) for name in ("BOD", "AGI", "REA", "STR")]
    attributes += [element("attribute", name="LOG", value=6), "<response>4</response>"]
    sheet = imported(metatype="A.I.", attributes=attributes).sheet

    assert (sheet.rating("body"), sheet.rating("logic"), sheet.description) == (0, 6, "Response: 4")


@pytest.mark.parametrize("kept", [0.1, 0.5, 0.99])
def test_a_truncated_save_is_refused_in_words(kept):
    whole = save()
    with pytest.raises(Refusal, match="cut short or damaged"):
        GAME.convert(whole[: int(len(whole) * kept)])


@pytest.mark.parametrize(
    ("fields", "cause"), [({"gameedition": "SR5"}, "is for SR5"), ({"attributes": []}, "no attributes")]
)
def test_another_edition_or_a_save_with_no_attributes_is_refused(fields, cause):
    with pytest.raises(Refusal, match=cause):
        imported(**fields)


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"{}",
        b"\x89PNG\r\n",
        b"<html><p>",
        b"<character><class>Bard</class></character>",
        b'<!DOCTYPE character [<!ENTITY a "b">]><character><metatype>&a;</metatype></character>',
    ],
)
def test_any_other_file_is_not_ours_to_read(content):
    assert GAME.convert(content) is None


VALUES = st.one_of(
    st.text(st.characters(min_codepoint=32, max_codepoint=0x2FFF), max_size=30),
    st.integers(-(10**16), 10**16),
    st.integers(-120, 120),
    st.decimals(-120, 120, places=5),
)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(VALUES, VALUES)
def test_whatever_the_fields_hold_the_sheet_is_valid_and_can_be_drawn(one, other):
    part = dict.fromkeys(("name", "rating", "qty", "value", "attribute", "connection", "damage"), one)
    part |= dict.fromkeys(("totalvalue", "extra", "notes", "useskill", "loyalty"), other)
    fields = dict.fromkeys(("name", "totaless", "nuyen", "physicalcmfilled", "concept", "mugshot"), one)
    fields |= {name: [element("part", **part)] for name in ("weapons", "gears", "contacts", "spells")}
    kinds = ("InitiativePass", "CMThreshold", "PhysicalCM", "ConditionMonitor")
    converted = imported(
        **fields,
        skills=[element("skill", **part)],
        improvements=[improvement(kind, other, rating=one) for kind in kinds],
    )

    assert len(layout(converted.sheet).tiles) == 9
