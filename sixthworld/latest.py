"""Remembers the last answer worked out for each thing, for as long as its inputs stay equal."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

T = TypeVar("T")

LIMIT = 200


class Latest(Generic[T]):
    """Answers and inputs are shared between requests, so nothing may change them afterward."""

    def __init__(self) -> None:
        self.known: dict[Hashable, tuple[object, T]] = {}

    def get(self, thing: Hashable, inputs: object, work: Callable[[], T]) -> T:
        found = self.find(thing, inputs)
        return self.put(thing, inputs, work()) if found is None else found

    def find(self, thing: Hashable, inputs: object) -> T | None:
        known = self.known.get(thing)
        # These very inputs are likely to come again, and are then equal at a glance.
        return self.put(thing, inputs, known[1]) if known and known[0] == inputs else None

    def take(self, thing: Hashable, inputs: object) -> T | None:
        """For an answer that the taker will change, and so that nobody else may have."""
        known = self.known.pop(thing, None)
        return known[1] if known and known[0] == inputs else None

    def put(self, thing: Hashable, inputs: object, answer: T) -> T:
        if len(self.known) >= LIMIT and thing not in self.known:
            self.known.clear()
        self.known[thing] = inputs, answer
        return answer
