"""Which effects bear on one roll, one damage roll or one hit, given what the player has ticked."""

from collections.abc import Collection, Set
from typing import Self

from sixthworld.rules.sixth_world import resources
from sixthworld.rules.sixth_world.effects import Phase, Target, holds
from sixthworld.rules.sixth_world.reading import Source
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.totals import Part


class Situation:
    def __init__(
        self, runner: Runner, tags: Set[str], candidates: list[Source], ticked: Collection[str] = ()
    ) -> None:
        self.runner, self.candidates, self.ticked = runner, candidates, ticked
        self.tags = {*runner.tags, *tags}
        if ticked:
            self.drop_wasted_payments()
        on = self.switched_on()
        # What is ticked goes first, so that it can switch an automatic grant off.
        for _, effect, _, _ in sorted(on, key=lambda source: not source.effect.tick) if ticked else on:
            if effect.grant and holds(effect.when, self.tags):
                self.tags.add(effect.grant)
        self.applied = self.holding(on)

    @classmethod
    def of(cls, runner: Runner, phase: Phase, tags: Set[str], ticked: Collection[str] = ()) -> Self:
        return cls(runner, tags, sources_in(runner, phase, tags), ticked)

    @property
    def matching(self) -> list[Source]:
        return self.holding(self.candidates)

    def holding(self, sources: list[Source]) -> list[Source]:
        return [each for each in sources if not each.effect.when or holds(each.effect.when, self.tags)]

    def switched_on(self) -> list[Source]:
        return [
            source
            for source in self.candidates
            if not source.effect.after and (not source.effect.tick or source.effect.tick in self.ticked)
        ]

    def drop_wasted_payments(self) -> None:
        """Nothing is paid for a boost that the roll has anyway, and one box is paid for only once."""
        applied = self.holding(self.switched_on())
        given = {source.effect.grant for source in applied if not source.effect.cost}
        paid = [source for source in applied if source.effect.cost]
        for source in sorted(paid, key=lambda source: not can_pay(self.runner, source)):
            gift = source.effect.grant or source.effect.tick
            if gift in given:
                self.candidates.remove(source)
            given.add(gift)

    def parts(self, target: Target) -> list[Part]:
        return [part for part in self.runner.parts(self.applied, target) if part.counts and part.amount]

    def total(self, target: Target) -> int:
        return sum(part.amount for part in self.parts(target))

    def questions(self) -> dict[str, list[Source]]:
        """The boxes to offer, by label."""
        boxes: dict[str, list[Source]] = {}
        for source in self.matching:
            if source.effect.tick and self.is_offered(source):
                boxes.setdefault(source.effect.tick, []).append(source)
        return boxes

    def is_offered(self, source: Source) -> bool:
        """Not if the runner cannot pay for it, or has no need of it."""
        needless = source.effect.cost and source.effect.grant in self.tags and source not in self.applied
        return not needless and can_pay(self.runner, source)

    def must_ask(self) -> bool:
        pressing = [source for source in self.candidates if source.effect.tick and not source.effect.quiet]
        return any(map(self.is_offered, self.holding(pressing)))


def sources_in(runner: Runner, phase: Phase, tags: Set[str]) -> list[Source]:
    return runner.sources_for(phase, *sorted(tag[5:] for tag in tags if tag.startswith("move:")))


def can_pay(runner: Runner, source: Source) -> bool:
    cost = source.effect.cost
    return cost is None or resources.available(runner, cost, source.holder) > 0
