"""An odd number of days' study. The other rules that halve are tested with their subjects."""

import pytest


@pytest.mark.parametrize(("days", "prep"), [(3, 1), (4, 2), (5, 2)])
def test_only_two_full_days_of_study_earn_a_prep(party, days, prep):
    runner = party.runner()
    runner.use("hit-the-books", amount=days)
    assert runner.sheet.prep == prep
