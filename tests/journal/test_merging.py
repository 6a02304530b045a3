"""Several people type in one text at once."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixthworld.rules.clashes import BETWEEN_PARAGRAPHS
from sprawls.journal_merging import merge_lines

LINES = st.lists(st.sampled_from(["", "a", "b", "c", "d", "e", "f"]), max_size=6)


@pytest.mark.parametrize(
    ("current", "base", "edited", "merged"),
    [
        ("A\nb\nc", "a\nb\nc", "a\nb\nC", "A\nb\nC"),
        ("a\nx", "a", "a\ny", "a\nx\ny"),
        ("a\nx\ny", "a\ny", "a\nyes", "a\nx\nyes"),
        ("b\nc", "a\nb\nc", "a\nb\nc\nd", "b\nc\nd"),
        ("a\nc", "a\nb\nc", "a\nB\nc", "a\nB\nc"),
        ("a\nB", "a\nb", "a\nB", "a\nB"),
        ("x", "", "y", "x\ny"),
        ("a\nx\nc", "a\nb\nc", "a\ny\nc", f"a\nx{BETWEEN_PARAGRAPHS}y\nc"),
    ],
    ids=["apart", "both add", "types on", "one deletes", "edit outlives delete", "same", "blank", "one line"],
)
def test_two_edits_both_count_and_the_rest_is_not_doubled(current, base, edited, merged):
    assert merge_lines(current, base, edited) == merged


@given(LINES, LINES, LINES)
def test_no_new_line_is_ever_lost(current, base, edited):
    merged = merge_lines(*("\n".join(lines) for lines in (current, base, edited)))
    assert {*current, *edited} - {*base, ""} <= set(merged.split("\n"))
