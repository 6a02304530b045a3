"""The small language in which the catalogues say what moves and gear do. docs/fixtures.md explains it."""

import re
from collections.abc import Set
from functools import lru_cache
from typing import Literal, Self, get_args

from sixthworld.rules.table import Record

StatName = Literal["sharp", "hard", "steady", "skilled", "smooth"]
STATS: tuple[StatName, ...] = get_args(StatName)

Phase = Literal["roll", "damage", "hit"]
Target = Literal[
    "roll", "damage", "pierce", "picks", "services", "cost", "armor", "matrix-armor", "stat", "karma",
    "essence", "boxes", "mask", "hardening", "spirit-points",
]  # fmt: skip
Resource = Literal[
    "essence", "karma", "lasting-karma", "xp", "prep", "hold", "ammo", "supply", "services", "fuel", "system"
]
Until = Literal["roll", "scene", "minutes", "rest", "knocked-out", "treated", "stable", "removed"]
When = tuple[str, ...]
Amount = int | str  # a number, dice, or a sum with names in it, such as `1d4+skilled`
PLACEHOLDER = re.compile(r"\{(\w+)\}")


def filled(text: str, **values: str | int) -> str:
    """Any other braces are a GM's own text, and stay."""
    return PLACEHOLDER.sub(lambda found: str(values.get(found[1], found[0])), text)


def halved(amount: int) -> int:
    """Rounded up."""
    return -(-amount // 2)


def holds(when: When, tags: Set[str]) -> bool:
    """Every clause must hold. `a|b` holds if either tag is present, and `!a` if that one is absent."""
    for wanted, unwanted in clauses(when):  # noqa: SIM110  (the hottest loop of a sheet)
        if wanted.isdisjoint(tags) and unwanted <= tags:
            return False
    return True


@lru_cache(maxsize=4096)
def clauses(when: When) -> list[tuple[frozenset[str], frozenset[str]]]:
    """For each clause, the tags that satisfy it by being present, and those that do by being absent."""
    found = []
    for clause in when:
        tags = clause.split("|")
        wanted = frozenset(tag for tag in tags if not tag.startswith("!"))
        found.append((wanted, frozenset(tag[1:] for tag in tags if tag not in wanted)))
    return found


class Effect(Record):
    """Something that is so for as long as its source is on the sheet and its conditions hold."""

    label: str = ""  # in a breakdown, in place of its source's name
    moves: tuple[str, ...] = ()
    when: When = ()
    phase: Phase = "roll"
    scope: Literal["self", "crew", "carer"] = "self"  # whose rolls: the whole crew's, or whoever treats you

    tick: str = ""  # only if the player ticks a box with this label
    quiet: bool = False  # its box does not stop a one-tap roll
    after: bool = False  # a button on the roll's card
    cost: Resource | None = None  # one of these, paid to tick or tap
    once: bool = False  # not if the roll has had this cost already

    modify: Target | None = None
    add: Amount = 0
    group: str = ""  # within a group only the best counts
    swap: StatName | None = None
    forced: bool = False
    grant: str = ""  # a tag, such as `boosted`
    offers: str = ""  # a move whose options join the card
    does: tuple["Step", ...] = ()

    def bears_on(self, *moves: str) -> bool:
        return not self.moves or not set(moves).isdisjoint(self.moves)


class Boon(Record):
    """Effects that sit on a sheet for a while: a forward, a drug, some hold."""

    name: str = ""
    effects: tuple[Effect, ...] = ()
    until: Until = "roll"
    minutes: int = 0
    key: str = ""  # a boon replaces an earlier one with the same key; by default, one from the same source
    shared: bool = False  # its hold can go to crewmates
    one_at_a_time: bool = False

    def bound(self, **values: str) -> Self:
        """With the ids of the moment in place of `{target}`, `{choice}` and the like in its conditions."""
        effects = [
            effect.model_copy(update={"when": tuple(filled(clause, **values) for clause in effect.when)})
            for effect in self.effects
        ]
        return self.model_copy(update={"effects": tuple(effects), "key": filled(self.key, **values)})


class Step(Record):
    """Something that happens once."""

    do: Literal[
        "spend", "lose", "gain", "hurt", "heal", "ladder", "apply", "end", "days", "note", "prompt", "offer",
        "item", "make", "crumble", "summon", "sustain", "attune", "dose", "hook", "contact", "set-mode",
        "fewer-services",
    ]  # fmt: skip
    when: When = ()
    to: Literal["self", "target", "crew", "everyone"] = "self"
    what: str = ""
    amount: Amount = 1
    text: str = ""
    boon: Boon | None = None
    hold: Amount = 0


Effect.model_rebuild()
Boon.model_rebuild()
