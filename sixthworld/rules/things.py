"""The things in a sheet's lists."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

from sixthworld.rules.fields import Id, Label
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.table import Record


class Identified(Protocol):
    @property
    def id(self) -> str: ...


class Thing(Record):
    id: Id
    name: Label = ""


T = TypeVar("T", bound=Identified)
Word = TypeVar("Word", bound=str)


def maybe(things: Iterable[T], thing_id: str) -> T | None:
    return next((thing for thing in things if thing.id == thing_id), None)


def find(things: Iterable[T], thing_id: str) -> T:
    thing = maybe(things, thing_id)
    if thing is None:
        raise Refusal("That is no longer on the sheet.")
    return thing


def toggled(words: Iterable[Word], word: Word, on: bool) -> list[Word]:
    others = [each for each in words if each != word]
    return [*others, word] if on else others
