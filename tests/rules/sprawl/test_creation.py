"""The checks on a new sprawl, its tags, and random ones."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from sixthworld.rules.sprawl.catalogue import SPRAWL, WILD, catalogue, choose
from sixthworld.rules.sprawl.chance import random_plan
from sixthworld.rules.sprawl.creation import AreaPlan, PerilPlan, Plan, problems

BUFFALO = Plan(
    SPRAWL,
    "Buffalo",
    {"man": 3, "magic": 1, "machine": 1},
    [
        PerilPlan("man", "Halcyon", "megacorporation", "control", doom=4),
        PerilPlan("man", "Marchetti", "syndicate", "havoc"),
        PerilPlan("man", "Vory", "syndicate", "havoc"),
        PerilPlan("magic", "Choir", "order", "destruction"),
        PerilPlan("machine", "Gridwatch", "technology", "conquer"),
    ],
)


def test_three_man_as_a_corporation_and_two_syndicates_is_a_legal_sprawl():
    assert problems(BUFFALO) == []


def test_each_point_needs_its_own_peril():
    [man, magic] = problems(replace(BUFFALO, points={"man": 2, "magic": 2, "machine": 1}))
    assert man.startswith("Man needs one peril for each point")
    assert magic.startswith("Magic needs one peril for each point")


def test_an_unfinished_plan_says_what_is_left_to_do():
    plan = Plan(WILD, "", {"man": 0, "magic": 1, "machine": 0}, [PerilPlan("magic")], [AreaPlan("Lake")])
    assert problems(plan) == [
        "Give the wild a name.",
        "Place 4 more points.",
        "A peril of Magic needs a name, a kind and a crisis.",
        "Place 3 more Doom marks.",
        "Lake needs a tag for type, terrain and wildlife.",
    ]


@pytest.mark.parametrize(
    ("land", "tags"),
    [
        (SPRAWL, "industrial middle-class stable cooperative corporate isolated polluted"),
        (WILD, "forest rugged typical predator ruins"),
    ],
)
def test_the_books_refinery_and_lake_have_all_their_core_tags_and_keep_every_extra(land, tags):
    assert land.missing(tags.split()) == []
    assert [tag.id for tag in land.read(tags.split())] == tags.split()


def test_a_core_tag_replaces_its_rival_and_extras_pile_up():
    tags = []
    for tag_id in ("rich", "dense", "poor", "rot"):
        tags = SPRAWL.tagged(tags, choose(SPRAWL.tags, tag_id), on=True)
    assert tags == ["dense", "poor", "rot"]


def test_the_catalogue_has_the_books_counts_and_no_id_twice():
    book = catalogue()
    assert Counter(kind.influence for kind in book.kinds) == {"man": 3, "magic": 3, "machine": 3}
    assert len(book.crises) == 5
    assert [len(SPRAWL.group(group)) for group in SPRAWL.core] == [5, 5, 5, 5]
    assert [len(WILD.group(group)) for group in WILD.core] == [6, 7, 5]
    assert (len(SPRAWL.usual_extras), len(WILD.usual_extras)) == (17, 12 + 3)
    assert len({tag.id for tag in book.tags}) == len(book.tags)


@pytest.mark.parametrize("land", [SPRAWL, WILD])
def test_a_random_one_is_legal_with_five_bars_that_total_eight_and_none_above_four(land):
    for seed in range(50):
        plan = random_plan(Random(seed), land)
        bars = [peril.doom for peril in plan.perils]
        assert (len(bars), sum(bars)) == (5, 8)
        assert 1 <= min(bars) <= max(bars) <= 4
        assert len({peril.name for peril in plan.perils}) == 5
        assert all(choose(catalogue().crises, peril.crisis) for peril in plan.perils)
        assert problems(plan) == []
