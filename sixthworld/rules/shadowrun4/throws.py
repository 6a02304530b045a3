"""Puts a pool's roll in the log."""

from dataclasses import replace
from typing import Any

from sixthworld.rules.dice import Result
from sixthworld.rules.dice.sr4 import Sr4
from sixthworld.rules.dice.text import counted
from sixthworld.rules.editions import dice_words
from sixthworld.rules.layouts import Card
from sixthworld.rules.shadowrun4.pools import Pool
from sixthworld.rules.table import Rolled, Table


def throw(table: Table[Any], pool: Pool, expression: Sr4, faces: str) -> Rolled:
    rolled = table.log_roll(pool.name, expression, faces)
    # Everybody reads a revealed NPC's card, so it shows the dice and not what they are made of.
    terms = dice_words(pool.dice) if table.chair == "foe" else pool.terms
    rolled.card = Card(terms, notes=remarks(pool, rolled.result))
    return rolled


def count_hits(table: Table[Any], pool: Pool, faces: str) -> Rolled:
    """A roll that is not judged, or not yet."""
    rolled = throw(table, pool, Sr4(pool.dice), faces)
    rolled.result = replace(rolled.result, outcome=None, detail=hits(rolled.result.total))
    return rolled


def hits(count: int) -> str:
    return counted(count, "hit", "hits")


def remarks(pool: Pool, result: Result) -> list[str]:
    if not pool.dice:
        return ["No dice are left in the pool, so nothing is rolled."]
    if "critical-glitch" in result.flags:
        return ["Something goes badly wrong, and it may be dangerous. The GM says what."]
    return ["Something goes wrong, whatever the hits. The GM says what."] if result.flags else []
