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
        grants = [source for source in self.candidates if source.effect.grant and self.is_on(source)]
        # What is ticked goes first, so that it can switch an automatic grant off.
        for source in sorted(grants, key=lambda source: not source.effect.tick):
            if holds(source.effect.when, self.tags):
                self.tags.add(source.effect.grant)
        self.matching = self.holding()
        self.applied = list(filter(self.is_on, self.matching))

    @classmethod
    def of(cls, runner: Runner, phase: Phase, tags: Set[str], ticked: Collection[str] = ()) -> Self:
        return cls(runner, tags, sources_in(runner, phase, tags), ticked)

    def holding(self) -> list[Source]:
        return [
            each for each in self.candidates if not each.effect.when or holds(each.effect.when, self.tags)
        ]

    def drop_wasted_payments(self) -> None:
        """Nothing is paid for a boost that the roll has anyway, and one box is paid for only once."""
        applied = list(filter(self.is_on, self.holding()))
        given = {source.effect.grant for source in applied if not source.effect.cost}
        paid = [source for source in applied if source.effect.cost]
        for source in sorted(paid, key=lambda source: not can_pay(self.runner, source)):
            gift = source.effect.grant or source.effect.tick
            if gift in given:
                self.candidates.remove(source)
            given.add(gift)

    def is_on(self, source: Source) -> bool:
        effect = source.effect
        return not effect.after and (not effect.tick or effect.tick in self.ticked)

    def parts(self, target: Target) -> list[Part]:
        return [part for part in self.runner.parts(self.applied, target) if part.counts and part.amount]

    def total(self, target: Target) -> int:
        return sum(part.amount for part in self.parts(target))

    def questions(self) -> dict[str, list[Source]]:
        """The boxes to offer, by label, less any that the runner cannot pay for or has no need of."""
        boxes: dict[str, list[Source]] = {}
        for source in self.matching:
            effect = source.effect
            if not effect.tick or (effect.cost and effect.grant in self.tags and not self.is_on(source)):
                continue
            if can_pay(self.runner, source):
                boxes.setdefault(effect.tick, []).append(source)
        return boxes

    def must_ask(self) -> bool:
        return any(not source.effect.quiet for sources in self.questions().values() for source in sources)


def sources_in(runner: Runner, phase: Phase, tags: Set[str]) -> list[Source]:
    return runner.sources_for(phase, *sorted(tag[5:] for tag in tags if tag.startswith("move:")))


def can_pay(runner: Runner, source: Source) -> bool:
    cost = source.effect.cost
    return cost is None or resources.available(runner, cost, source.holder) > 0
