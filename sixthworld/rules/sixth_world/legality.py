"""The rules that a sheet breaks. None stops play, and the GM can waive each."""

from collections.abc import Iterator

from sixthworld.rules.sixth_world import advancement, chrome
from sixthworld.rules.sixth_world.runner import Runner

LOWEST_STAT, HIGHEST_STAT = -1, 3


def warnings(runner: Runner) -> list[str]:
    found = dict.fromkeys([*runner.sheet.breaches, *broken_rules(runner)])
    return [warning for warning in found if warning not in runner.sheet.waived]


def broken_rules(runner: Runner) -> Iterator[str]:
    sheet = runner.sheet
    for stat, base in sheet.stats.items():
        if not LOWEST_STAT <= base <= HIGHEST_STAT - (stat in sheet.raised):
            yield f"{stat.title()} is outside −1 to +3, before injuries."
    if runner.essence.value < chrome.LEAST_ESSENCE:
        yield "Essence is below 1, which leaves no magic and no room for chrome."
    if sheet.archetype and len(advancement.foreign_moves(runner)) > advancement.FOREIGN_MOVES:
        yield "A runner takes at most three moves from other archetypes."
    for move in sheet.moves:
        if "arcane" in move.tags and "awakened" not in runner.tags:
            yield f"{move.name} needs Awaken."
    for item in sheet.items:
        if item.capacity and chrome.room_used(sheet.items, item) > item.capacity:
            yield f"{item.name} holds more than it has room for."
        if "arcane" in item.tags and "awakened" not in runner.tags:
            yield f"{item.name} is arcane, and only the Awakened can use it."
