"""Two people edit one text, and neither version is lost."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixthworld.rules.clashes import merge_line, merge_prose


@pytest.mark.parametrize(
    ("current", "base", "edited", "merged"),
    [
        pytest.param("old", "old", "new", "new", id="nobody else has written"),
        pytest.param("old", "old", "", "", id="cleared"),
        pytest.param("new", "old", "new", "new", id="a retry"),
        pytest.param("new", "old", "newer", "newer", id="typed on before the reply came"),
        pytest.param("theirs", "old", "old", "theirs", id="nothing was changed here"),
        pytest.param("theirs", "old", "", "theirs", id="cleared here and rewritten there"),
        pytest.param("theirs", "old", "mine", "theirs | mine", id="a clash"),
        pytest.param("theirs | mine", "old", "mine", "theirs | mine", id="a clash retried"),
        pytest.param("theirs | mine", "mine", "mine too", "theirs | mine too", id="typed on after a clash"),
        pytest.param("theirs | mine", "mine", "", "theirs", id="withdrawn after a clash"),
        pytest.param("x | a | b", "a | b", "a | bc", "x | a | bc", id="a version with a divider in it"),
    ],
)
def test_an_edit_is_merged_into_what_is_there(current, base, edited, merged):
    assert merge_line(current, base, edited) == merged


texts = st.text("ab \n", max_size=4)


@given(texts, texts, texts)
def test_both_rewrites_survive_and_a_retry_adds_nothing(base, theirs, mine):
    merged = merge_prose(theirs, base, mine)
    assert theirs == base or theirs in merged
    assert mine == base or mine in merged
    assert merge_prose(merged, base, mine) == merged
