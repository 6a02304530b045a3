"""A patch can always be reverted, leaves other people's changes alone, and notices a clash with them."""

import json
from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sixthworld.rules.patches import Conflict, diff, revert, touches

keys = st.sampled_from("abc")
plain = st.integers(0, 2) | st.sampled_from(["", "x"]) | st.lists(keys, min_size=1, max_size=2)


def things(values, **how):
    thing = st.builds(
        lambda key, rest: {**rest, "id": key}, st.sampled_from("pqrs"), st.dictionaries(keys, values)
    )
    return st.lists(thing, min_size=1, max_size=4, **how)


# As a sheet is stored: with no empty list or mapping, since those are defaults and left out.
values = st.recursive(
    plain, lambda inner: st.dictionaries(keys, inner, min_size=1) | things(inner), max_leaves=6
)
documents = st.dictionaries(keys, values)
lists = things(plain, unique_by=lambda thing: thing["id"]).map(lambda found: {"items": found})


def as_stored(value):
    if isinstance(value, list):
        return [as_stored(each) for each in value]
    if isinstance(value, dict):
        return {key: kept for key, each in value.items() if (kept := as_stored(each)) not in ([], {})}
    return value


@settings(max_examples=200)
@given(st.tuples(documents, documents) | st.tuples(lists, lists))
def test_reverting_a_stored_patch_gives_back_the_document_and_changes_neither(pair):
    before, after = deepcopy(pair)
    assert as_stored(revert(after, json.loads(json.dumps(diff(before, after))))) == before
    assert (before, after) == pair
    assert bool(diff(before, after)) == (before != after)


@given(documents, documents, documents)
def test_reverting_over_later_changes_works_or_is_a_conflict(before, after, later):
    patch = diff(before, after)
    try:
        reverted = revert(later, patch)
    except Conflict as conflict:
        clash = conflict.path
    else:
        untouched = [key for key in "abc" if not touches(patch, [key])]
        assert [reverted.get(key) for key in untouched] == [later.get(key) for key in untouched]
        return
    assert touches(patch, clash)


def items(*ids, **more):
    return {"items": [{"id": each, **more} for each in ids]}


def test_a_removed_thing_goes_back_to_its_place_beside_later_additions():
    patch = diff(items("a", "b", "c"), items("a", "c"))
    assert revert(items("a", "c", "d"), patch) == items("a", "b", "c", "d")


@pytest.mark.parametrize("after", [("b", "a"), ("x", "a"), ("a", "a")])
def test_order_is_restored(after):
    assert revert(items(*after), diff(items("a", "b"), items(*after))) == items("a", "b")


def test_a_change_to_one_thing_is_found_by_its_id_wherever_it_has_moved():
    patch = diff(items("a", fired=1), items("a", fired=2))
    assert revert(items("z", "a", fired=2), patch)["items"] == [
        {"id": "z", "fired": 2},
        {"id": "a", "fired": 1},
    ]


@pytest.mark.parametrize("later", [items("a", fired=3), items("b", fired=2), {}, {"items": 3}])
def test_a_value_that_has_changed_or_gone_since_is_a_conflict_that_names_it(later):
    with pytest.raises(Conflict) as conflict:
        revert(later, diff(items("a", fired=1), items("a", fired=2)))
    assert conflict.value.path == ["items", "#a", "fired"]


def test_a_patch_touches_what_holds_its_changes_and_what_they_hold():
    patch = diff({}, {"sheet": items("a")})
    paths = [["sheet"], ["sheet", "items", "#a", "name"], ["sheet", "items", "#b"], ["name"]]
    assert [touches(patch, path) for path in paths] == [True, True, False, False]


def test_reverting_one_value_leaves_alone_another_that_is_the_same_object():
    empty = {}
    patch = diff({"scene": {"turn": 1}}, {"scene": {}})

    assert revert({"scene": empty, "settings": empty}, patch) == {"scene": {"turn": 1}, "settings": {}}
