"""What is so of a sheet: its moves, its items, the effects in force and the tags that follow."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import compress
from typing import NamedTuple

from sixthworld.rules.lazy import lazy
from sixthworld.rules.sixth_world.catalogue import catalogue
from sixthworld.rules.sixth_world.crew import living
from sixthworld.rules.sixth_world.effects import Effect, Phase, Target, When, holds
from sixthworld.rules.sixth_world.entries import Archetype, Metatype, Move, Topic
from sixthworld.rules.sixth_world.equipment import (
    MACHINES,
    armor_type,
    fists,
    is_dry,
    is_wrecked,
)
from sixthworld.rules.sixth_world.kept import book_of
from sixthworld.rules.sixth_world.sheet import Active, Item, Seat
from sixthworld.rules.things import maybe

# Their effects count only when they are used, not while they are owned.
DORMANT = ("spell", "spirit", "summon", "drug")
ONE_ROLL = ("", "boosted", "glitched")  # grants that say nothing of the runner
STANDING = ("stat", "karma", "essence", "boxes", "mask", "hardening", "spirit-points")
PHASES: dict[Target | None, Phase] = {
    "damage": "damage",
    "pierce": "damage",
    "armor": "hit",
    "matrix-armor": "hit",
}


class Source(NamedTuple):
    """An effect, and what it comes from."""

    name: str
    effect: Effect
    item: Item | None = None
    active: Active | None = None

    @property
    def holder(self) -> Item | Active | None:
        """Whose supply or hold pays for it."""
        return self.item or self.active


@cache
def armor_effect(rating: int, group: str) -> Effect:
    return Effect(modify="armor", add=rating, group=group)


class Reading:
    """Of one sheet at one moment. Make a new one after changing the sheet."""

    def __init__(self, table: Seat) -> None:
        self.table, self.sheet = table, table.sheet
        self.book = book_of(table)
        self.archetype: Archetype | None = self.book.archetypes.get(self.sheet.archetype)
        self.metatype: Metatype | None = catalogue().metatypes.get(self.sheet.metatype)
        self.known_items: dict[When, list[Item]] = {(): []}
        self.known_item_tags: dict[str, set[str]] = {}

    @lazy
    def own_moves(self) -> list[Move]:
        inborn = self.metatype.moves if self.metatype else ()
        return [*self.sheet.moves, *(catalogue().moves[move] for move in inborn)]

    @lazy
    def moves(self) -> dict[str, Move]:
        """Every move that this runner can make, given the means."""
        return self.book.common_moves | {move.id: move for move in self.own_moves}

    @lazy
    def items(self) -> list[Item]:
        """What they own, and their fists."""
        return [*self.sheet.items, fists()]

    @lazy
    def items_by_id(self) -> dict[str, Item]:
        return {item.id: item for item in self.items}

    @lazy
    def deck(self) -> Item | None:
        return next((deck for deck in self.sheet.items_of("deck") if not deck.stowed), None)

    @lazy
    def machine(self) -> Item | None:
        """The vehicle or drone that they have jumped into."""
        linked = {active.item for active in self.sheet.actives}
        return next((machine for machine in self.sheet.items_of(*MACHINES) if machine.id in linked), None)

    @property
    def deck_works(self) -> bool:
        return self.deck is not None and not is_wrecked(self.deck)

    def in_force(self, item: Item) -> bool:
        if item.kind == "totem" and self.table.settings.get("totem-by-commune"):
            return any(active.key == "communed" for active in self.sheet.actives)
        if item.kind == "program" and not self.deck_works:
            return False
        return not item.stowed and item.kind not in DORMANT

    @lazy
    def sources(self) -> list[Source]:
        return list(self.all_sources())

    @lazy
    def source_index(self) -> dict[tuple[Phase, str], list[Source]]:
        """By phase and by the move that they name, or "" if they name none."""
        shared = [source for runner_id in living(self.table) for source in self.shared(runner_id)]
        index = defaultdict(list)
        for source in [*self.sources, *shared]:
            effect = source.effect
            if effect.scope != "carer" and effect.modify not in STANDING:
                for move in effect.moves or ("",):
                    index[PHASES.get(effect.modify, effect.phase), move].append(source)
        return index

    def sources_for(self, phase: Phase, *moves: str) -> list[Source]:
        """For a roll or a hit of their own. What crewmates share is included, and standing totals are not."""
        named = [source for move in moves if move for source in self.source_index.get((phase, move), ())]
        return [*{id(source): source for source in named}.values(), *self.source_index.get((phase, ""), ())]

    def shared(self, runner_id: str) -> list[Source]:
        mate = self.table.crew[runner_id]
        return [Source(f"{mate.name}’s {share['name']}", Effect(**share["effect"])) for share in mate.shares]

    def all_sources(self) -> Iterator[Source]:
        topics: list[Topic] = [*self.moves.values()]
        topics += [catalogue().injuries[injury] for injury in self.sheet.injuries]
        if self.metatype:
            topics.append(self.metatype)
        for topic in topics:
            for effect in topic.effects:
                yield Source(effect.label or topic.name, effect)
        for item in filter(self.in_force, self.sheet.items):
            yield from (Source(effect.label or item.name, effect, item) for effect in item.effects)
            if item.armor:
                yield Source(item.name, armor_effect(item.armor, armor_type(item)), item)
        for active in self.sheet.actives:
            yield from (
                Source(effect.label or active.name, effect, active=active) for effect in active.effects
            )

    @lazy
    def tags(self) -> frozenset[str]:
        """What is true of the runner whatever they are doing."""
        tags = {*(self.archetype.tags if self.archetype else ())}
        tags |= {f"setting:{setting}" for setting, on in self.table.settings.items() if on}
        tags |= {f"knows:{move.id}" for move in self.sheet.moves}
        facts = {
            "essence-spent": self.sheet.essence_spent > 0,
            "deck-works": self.deck_works,
            "every-injury": len(self.sheet.injuries) >= len(catalogue().injuries),
            f"condition:{self.sheet.condition}": True,
        }
        tags |= {fact for fact, true in facts.items() if true}
        for item in self.sheet.items:
            if item.kind == "summon" and "rogue" not in item.tags:
                tags.add("has-bound-spirit")
            if self.in_force(item):
                tags |= {f"has:{item.ref}", f"has:{item.counts_as}"}
                if item.armor:
                    tags.add(f"wearing:{armor_type(item)}")
        for _, effect, _, _ in self.sources:
            if effect.grant not in ONE_ROLL and not (effect.moves or effect.tick or effect.when):
                tags.add(effect.grant)
        return frozenset(tags)

    def item_tags(self, item: Item) -> set[str]:
        if item.id not in self.known_item_tags:
            self.known_item_tags[item.id] = self.read_item_tags(item)
        return self.known_item_tags[item.id]

    def serves(self, item: Item, move: Move) -> bool:
        return bool(move.uses) and holds(move.uses, self.item_tags(item))

    def items_for(self, move: Move) -> list[Item]:
        """What it can be made with, the likeliest first."""
        if move.uses not in self.known_items:
            found = [item for item in self.items if self.serves(item, move)]
            found.sort(key=lambda item: (item is not self.machine, "empty" in self.item_tags(item)))
            self.known_items[move.uses] = found
        return self.known_items[move.uses]

    def read_item_tags(self, item: Item) -> set[str]:
        facts = {
            "attack": self.attacks_with(item),
            "armed": item.damage,
            "empty": item.supply == 0 or 0 < item.ammo <= item.fired,
            "takes-ammo": item.ammo > 0,
            "single-shot": item.ammo == 1 and "reload" in item.tags,
            "expendable": item.supply is not None,
            "wrecked": item.harm and is_wrecked(item),
            "dry": item.fuel_used and is_dry(item),
            "usable": item.verb and not item.stowed and not item.committed,
            "hooked": self.sheet.habits and maybe(self.sheet.habits, item.ref),
        }
        named = f"kind:{item.kind}", f"ref:{item.ref}", f"item:{item.id}", f"subject:{item.subject}"
        return {*item.tags, *named, f"ref:{item.counts_as}", *compress(facts, facts.values())}

    def attacks_with(self, item: Item) -> bool:
        if "in-matrix" in self.tags:
            return item.kind == "program" and bool(item.damage) and self.in_force(item)
        if item.kind in MACHINES:
            return item is self.machine and bool(item.damage) and not is_wrecked(item)
        return not item.stowed and (item.kind == "weapon" or (item.kind == "implant" and bool(item.damage)))
