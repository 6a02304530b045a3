"""The numbers that open to their parts, and that a GM can set."""

from typing import NamedTuple

from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world.attempts import Attempt
from sixthworld.rules.sixth_world.damage import Blow
from sixthworld.rules.sixth_world.deeds import Deed
from sixthworld.rules.sixth_world.effects import STATS
from sixthworld.rules.sixth_world.intents import Answers
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.totals import Number, Part
from sixthworld.rules.things import maybe

MOST = 20


class Figure(NamedTuple):
    name: str
    number: Number
    least: int = -MOST  # one that can be negative shows its sign


def figure(runner: Runner, key: str) -> Figure:
    """A key is a name, or `move:ID`, `damage:ITEM` or `cost:ITEM`."""
    sort, _, subject = key.partition(":")
    item = maybe(runner.items, subject)
    if sort == "move" and subject in runner.moves:
        attempt = Attempt(runner, Answers(move=subject))
        return Figure(attempt.move.name, attempt.modifier)
    if sort == "damage" and item and item.damage:
        deed = Deed(key=key, name=item.name, item=item, tags=sorted(runner.item_tags(item)))
        return Figure(f"{item.name}’s bonus to {item.damage}", Blow(runner, deed, ()).bonus)
    if sort == "cost" and item and item.kind in ("spell", "spirit"):
        usual = [Part(item.name, item.essence or 1)]
        return Figure(f"{item.name}’s Essence cost", runner.number(key, usual), 0)
    figures = {
        **{str(stat): Figure(stat.title(), runner.stats[stat]) for stat in STATS},
        "armor": Figure("Armor", runner.armor, 0),
        "boxes": Figure("Wound boxes", runner.boxes, 1),
        "essence": Figure("Essence", runner.essence, 0),
        "karma": Figure("Karma", runner.karma, 0),
        "xp": Figure("XP for an Advance", runner.xp_needed, 1),
        "mask": Figure("Mask", runner.deck_rating("mask")),
        "hardening": Figure("Hardening", runner.deck_rating("hardening")),
    }
    if key not in figures:
        raise Refusal("That is not one of the sheet’s numbers.")
    return figures[key]
