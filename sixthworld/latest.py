"""Remembers the last answer worked out for each thing, for as long as its inputs stay equal."""

import pickle
from collections import OrderedDict
from collections.abc import Callable, Hashable
from hashlib import blake2b
from typing import Generic, TypeVar

T = TypeVar("T")

FEW, MANY = 80, 3_000  # an opened sheet or its layout takes some 100 KB, and a summary a few


class Latest(Generic[T]):
    """Answers and inputs are shared between requests, so nothing may change them afterward."""

    def __init__(self, limit: int = FEW) -> None:
        self.limit = limit
        self.known: OrderedDict[Hashable, tuple[object, T]] = OrderedDict()  # the longest unused first

    def get(self, thing: Hashable, inputs: object, work: Callable[[], T]) -> T:
        found = self.find(thing, inputs)
        return self.put(thing, inputs, work()) if found is None else found

    def find(self, thing: Hashable, inputs: object) -> T | None:
        # These very inputs are likely to come again, and are then equal at a glance.
        found = self.take(thing, inputs)
        return None if found is None else self.put(thing, inputs, found)

    def take(self, thing: Hashable, inputs: object) -> T | None:
        """For an answer that the taker will change, and so that nobody else may have."""
        known = self.known.pop(thing, None)
        return known[1] if known and known[0] == inputs else None

    def put(self, thing: Hashable, inputs: object, answer: T) -> T:
        self.known[thing] = inputs, answer
        if len(self.known) > self.limit:
            self.known.popitem(last=False)
        return answer


def fingerprint(inputs: object) -> bytes:
    """Stands in for inputs that are too large to keep."""
    return blake2b(pickle.dumps(inputs), digest_size=16).digest()
