"""A runner who has every stat at 0 and nothing but the sources of a modifier."""

from sixthworld.rules.sixth_world.catalogue import catalogue
from tests.rules.sixth_world.party import MISS, STRONG

FIGHT, FROSTY, CHECK, GUT = "rock-and-roll", "stay-frosty", "check-the-situation", "gut-check"
SWEAT, SEDUCE, STRINGS = "make-em-sweat", "seduce-manipulate", "pull-strings"
CAST, HACK, RESEARCH, AID = "cast-a-spell", "sling-code", "citation-needed", "first-aid"
DECK = "fuchi-cyber-4"
TACTICAL = ["In a fight: Go Tactical"]
BOOSTED = "boosted"


def having(party, sources, archetype=""):
    """A runner with these metatypes, moves and gear, by id."""
    book, ids = catalogue(), sources.split()
    metatype = next((each for each in ids if each in book.metatypes), "")
    gear = [each for each in ids if each in book.gear]
    moves = [each for each in ids if each not in (*gear, metatype)]
    return party.runner(archetype, metatype, moves=moves, gear=gear)


def edge(roll):
    return BOOSTED if roll.expression.boosted else roll.modifier


def bystander(runner):
    """A roll that no scoped effect names."""
    return edge(runner.roll("overwatch", STRONG))


def check_tick(runner, move, label, expected, **answers):
    assert label in runner.boxes(move=move, **answers)
    assert edge(runner.roll(move, MISS if move in (CHECK, SWEAT) else STRONG, **answers)) == 0
    assert (
        edge(runner.roll(move, MISS if move in (CHECK, SWEAT) else STRONG, ticks=[label], **answers))
        == expected
    )
