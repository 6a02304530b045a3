"""Which effects bear on one roll, one damage roll or one hit, given what the player has ticked."""

from collections.abc import Collection, Iterable, Set

from sixthworld.rules.sixth_world import resources
from sixthworld.rules.sixth_world.effects import Effect, Phase, Target, holds
from sixthworld.rules.sixth_world.runner import Part, Runner, Source


class Situation:
    def __init__(
        self,
        runner: Runner,
        phase: Phase,
        tags: Set[str],
        ticked: Collection[str] = (),
        borrowed: Iterable[Source] = (),
    ) -> None:
        self.runner, self.ticked = runner, ticked
        self.tags = {*runner.tags, *tags}
        self.candidates = [
            source for source in [*runner.sources_during[phase], *borrowed] if names_move(source.effect, tags)
        ]
        if ticked:
            self.drop_wasted_payments()
        grants = [source for source in self.candidates if source.effect.grant]
        # What is ticked goes first, so that it can switch an automatic grant off.
        for source in sorted(grants, key=lambda source: not source.effect.tick):
            if self.is_on(source) and holds(source.effect.when, self.tags):
                self.tags.add(source.effect.grant)

    def drop_wasted_payments(self) -> None:
        """Nothing is paid for a boost that the roll has anyway, and one box is paid for only once."""
        applied = self.applied()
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

    def matching(self, more: Set[str] = frozenset()) -> list[Source]:
        tags = self.tags | more if more else self.tags
        return [source for source in self.candidates if holds(source.effect.when, tags)]

    def applied(self, more: Set[str] = frozenset()) -> list[Source]:
        return list(filter(self.is_on, self.matching(more)))

    def parts(self, target: Target, more: Set[str] = frozenset()) -> list[Part]:
        return [part for part in self.runner.parts(self.applied(more), target) if part.counts and part.amount]

    def total(self, target: Target) -> int:
        return sum(part.amount for part in self.parts(target))

    def questions(self, more: Set[str] = frozenset()) -> dict[str, list[Source]]:
        """The boxes to offer, by label, less any that the runner cannot pay for or has no need of."""
        boxes: dict[str, list[Source]] = {}
        for source in self.matching(more):
            effect = source.effect
            if not effect.tick or (effect.cost and effect.grant in self.tags and not self.is_on(source)):
                continue
            if can_pay(self.runner, source):
                boxes.setdefault(effect.tick, []).append(source)
        return boxes

    def must_ask(self) -> bool:
        return any(not source.effect.quiet for sources in self.questions().values() for source in sources)


def names_move(effect: Effect, tags: Set[str]) -> bool:
    return not effect.moves or any(f"move:{move}" in tags for move in effect.moves)


def can_pay(runner: Runner, source: Source) -> bool:
    cost = source.effect.cost
    return cost is None or resources.available(runner, cost, source.holder) > 0
