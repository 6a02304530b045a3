"""Runners to print, made without the database."""

from random import Random

from sixthworld.rules.registry import DEFAULT_GAME as GAME
from sixthworld.rules.sixth_world.catalogue import catalogue
from sixthworld.rules.sixth_world.sheet import Bond, Contact, own
from sixthworld.rules.table import Table

ARCHETYPES = sorted(catalogue().archetypes)


def drafted(archetype, seed=0):
    table = Table("runner", {"runner": GAME.blank()}, None, Random(f"{archetype} {seed}"))
    GAME.begin(table, "guided")
    GAME.run(table, "set-archetype", {"archetype": archetype})
    GAME.run(table, "fill-in", {})
    return table


def starting(archetype, seed=0):
    table = drafted(archetype, seed)
    GAME.run(table, "finish", {})
    table.sheet.bonds = [
        Bond(id="b1", kind="debt", name="Kestrel", text="drove back into the cordon for me."),
        Bond(id="b2", kind="favor", name="Moth", text="still has my second-best pistol."),
    ]
    return table.sheet


def veteran():
    """15 moves, 30 more items, a dozen contacts and long notes."""
    sheet, book, chance = starting("street-samurai"), catalogue(), Random(1)
    known = {move.id for move in sheet.moves}
    others = [move for move in book.moves.values() if move.source in ARCHETYPES and move.id not in known]
    sheet.moves += chance.sample(others, 15 - len(known))
    gear = chance.sample([each for each in book.gear.values() if each.kind != "totem"], 30)
    sheet.items += [own(each, f"v{number}") for number, each in enumerate(gear)]
    sheet.contacts += [Contact(id=f"c{n}", name=f"Fixer {n}", notes=f"Met on job {n}.") for n in range(12)]
    sheet.notes = "\n".join(
        f"Lead {number}: the night shift changes at 02:40, and the east gate camera is a dummy."
        for number in range(60)
    )
    sheet.lethal, sheet.stun, sheet.xp, sheet.karma_earned, sheet.advances = 3, 2, 7, 3, 12
    return sheet
