"""Shorthand for the tests of Shadowrun 4."""

from sixthworld.rules.blocks import RollRow, Row
from tests.screens import within


def dice(pool, hits=0):
    return " ".join(["5"] * hits + ["2"] * (pool - hits))


def scene_of(group, who="Scene"):
    return group.rules("Scene").show(group.table(who))


def rows(screen):
    return {row.name: row for row in within(screen, Row, RollRow)}


def pools(group, who):
    return {row.name: row.modifier for row in within(group.rules(who).play(group.table(who)), RollRow)}


def rate(group, who, **ratings):
    for attribute, rating in ratings.items():
        group.do(who, "edit", path=f"natural/{attribute}", value=str(rating))
