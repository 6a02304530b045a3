"""A runner's totals, each with its parts."""

from collections.abc import Iterable, Set

from sixthworld.rules.lazy import lazy
from sixthworld.rules.sixth_world.effects import STATS, StatName, Target, holds
from sixthworld.rules.sixth_world.equipment import essence_paid
from sixthworld.rules.sixth_world.reading import Reading, Source
from sixthworld.rules.sixth_world.sheet import Active, Item
from sixthworld.rules.sixth_world.totals import Number, Part

FULL_ESSENCE = 6
WOUND_BOXES, MOST_WOUND_BOXES = 8, 10


class Runner(Reading):
    def reference(self, name: str) -> int:
        """A name in an effect's `add`."""
        if name == "sensors":
            return self.machine.ratings.get("sensors", 0) if self.machine else 0
        return self.deck_rating("mask" if name == "mask" else "hardening").value

    def parts(self, sources: Iterable[Source], target: Target) -> list[Part]:
        """What these sources add to the target. Within a group only the best counts."""
        parts: list[Part] = []
        best: dict[str, int] = {}  # each group's place in `parts`
        for name, effect, _, _ in sources:
            if effect.modify != target:
                continue
            parts.append(
                Part(name, effect.add if isinstance(effect.add, int) else self.reference(effect.add))
            )
            if effect.group:
                newest = len(parts) - 1
                rival = best.setdefault(effect.group, newest)
                if parts[newest].amount > parts[rival].amount:
                    best[effect.group], parts[rival] = newest, parts[rival].struck()
                elif rival != newest:
                    parts[newest] = parts[newest].struck()
        return parts

    def standing(self, target: Target, tags: Set[str] = frozenset()) -> list[Part]:
        sources = [
            source
            for source in self.sources
            if source.effect.modify == target
            and not source.effect.tick
            and (not source.effect.when or holds(source.effect.when, self.tags | tags))
        ]
        return self.parts(sources, target)

    def number(self, key: str, parts: list[Part]) -> Number:
        if key not in self.sheet.overrides:
            return Number(parts)
        return Number([*map(Part.struck, parts), Part("Set by the GM", self.sheet.overrides[key])])

    @lazy
    def stats(self) -> dict[str, Number]:
        return {stat: self.stat(stat) for stat in STATS}

    def stat(self, stat: StatName) -> Number:
        raised = [Part("Advance", 1)] if stat in self.sheet.raised else []
        base = Part("Base", self.sheet.stats.get(stat, 0))
        return self.number(stat, [base, *raised, *self.standing("stat", {f"stat:{stat}"})])

    @lazy
    def armor(self) -> Number:
        return self.number("armor", self.standing("armor"))

    @lazy
    def boxes(self) -> Number:
        parts = [Part("Everyone", WOUND_BOXES), *self.standing("boxes")]
        if (excess := Number(parts).value - MOST_WOUND_BOXES) > 0:
            parts.append(Part(f"The limit is {MOST_WOUND_BOXES}", -excess))
        return self.number("boxes", parts)

    @lazy
    def essence(self) -> Number:
        """The maximum."""
        chrome = [
            Part(item.name, -essence_paid(item)) for item in self.sheet.items_of("implant") if not item.stowed
        ]
        lost = Part("Implants since removed", -self.sheet.essence_lost)
        costs = [part for part in [*chrome, lost] if part.amount]
        return self.number("essence", [Part("Everyone", FULL_ESSENCE), *costs, *self.standing("essence")])

    @lazy
    def commitments(self) -> list[Part]:
        holders: list[Item | Active] = [*self.sheet.items, *self.sheet.actives]
        return [Part(holder.name, holder.committed) for holder in holders if holder.committed]

    @property
    def uncommitted_essence(self) -> int:
        return max(0, self.essence.value - Number(self.commitments).value)

    @property
    def free_essence(self) -> int:
        return max(0, self.uncommitted_essence - self.sheet.essence_spent)

    @lazy
    def karma(self) -> Number:
        """The maximum."""
        earned = [Part("Earned, less any burned", self.sheet.karma_earned)] if self.sheet.karma_earned else []
        return self.number("karma", [*self.standing("karma"), *earned])

    @property
    def karma_left(self) -> int:
        return max(0, self.karma.value - self.sheet.karma_spent)

    @lazy
    def xp_needed(self) -> Number:
        return self.number("xp", [Part("An Advance costs", 5 if self.table.settings.get("quick-xp") else 10)])

    def deck_rating(self, rating: Target) -> Number:
        deck = [Part(self.deck.name, self.deck.ratings.get(rating, 0))] if self.deck else []
        return self.number(rating, [*deck, *self.standing(rating)] if deck else [])
