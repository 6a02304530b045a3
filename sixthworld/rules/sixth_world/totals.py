"""A total that can be opened to its parts."""

from dataclasses import dataclass
from typing import NamedTuple

from sixthworld.rules.lazy import lazy


class Part(NamedTuple):
    label: str
    amount: int
    counts: bool = True

    def struck(self) -> "Part":
        return self._replace(counts=False)


@dataclass(frozen=True)
class Number:
    parts: list[Part]

    @lazy
    def value(self) -> int:
        return sum(part.amount for part in self.parts if part.counts)
