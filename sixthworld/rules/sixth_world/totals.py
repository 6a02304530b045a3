"""A total that can be opened to its parts."""

from dataclasses import dataclass
from typing import NamedTuple


class Part(NamedTuple):
    label: str
    amount: int
    counts: bool = True

    def struck(self) -> "Part":
        return self._replace(counts=False)


@dataclass(frozen=True)
class Number:
    parts: list[Part]

    @property
    def value(self) -> int:
        return sum(part.amount for part in self.parts if part.counts)
