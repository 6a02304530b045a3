"""What homebrew names, and what becomes of a name that leads nowhere."""

from collections.abc import Iterator, Set
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from pydantic import AfterValidator, BaseModel, ValidationInfo

from sixthworld.rules.lazy import lazy
from sixthworld.rules.sixth_world.catalogue import Catalogue, catalogue
from sixthworld.rules.sixth_world.effects import Boon, Effect, Step
from sixthworld.rules.sixth_world.workshop.vocabulary import FACTS, SOURCES

Purpose = Literal["reading", "play", "writing"]

NEVER = "never"  # a tag that nothing has
PREFIXES = {"has": "item", "ref": "item", "knows": "move", "move": "move"}
# What follows these is settled only in play.
OPEN_PREFIXES = (
    "ample", "amount", "choice", "condition", "foe", "item", "kind", "node", "picked", "setting", "stat",
    "subject", "target", "threw", "wearing",
)  # fmt: skip


def parts_of(thing: Any) -> Iterator[Any]:
    if isinstance(thing, BaseModel):
        yield thing
        thing = list(vars(thing).values())
    if isinstance(thing, list | tuple):
        for part in thing:
            yield from parts_of(part)


def steps_in(thing: Any) -> Iterator[Step]:
    return (part for part in parts_of(thing) if isinstance(part, Step))


def entries_of(book: Catalogue) -> list[BaseModel]:
    shelves = (book.moves, book.gear, book.archetypes, book.states, book.metatypes, book.injuries)
    return [entry for shelf in shelves for entry in shelf.values()]


@cache
def built_in_parts() -> dict[int, list[Any]]:
    """By each entry's identity. They are nearly all of any campaign's book, and slow to walk."""
    return {id(entry): list(parts_of(entry)) for entry in entries_of(catalogue())}


@dataclass
class Known:
    """The context of a validation. A pack that is read must name only what exists. In play, lists lose what
    has been deleted, but conditions go on asking about it, because a sheet may still own a copy."""

    book: Catalogue
    purpose: Purpose

    @lazy
    def names(self) -> dict[str, Set[str]]:
        book = self.book
        return {
            "move": book.moves.keys(),
            "item": book.gear.keys(),
            "implant": {gear.id for gear in book.gear_of("implant")},
            "class of weapon": {gear.group for gear in book.gear_of("weapon")},
            "archetype or source": {*book.archetypes, *SOURCES},
            "state or boon key": {NEVER, *book.states, *(b.key for b in self.parts if isinstance(b, Boon))},
        }

    @lazy
    def parts(self) -> list[Any]:
        walked = built_in_parts()
        return [part for entry in entries_of(self.book) for part in walked.get(id(entry)) or parts_of(entry)]

    @lazy
    def tags(self) -> Set[str]:
        found = {*FACTS, *self.book.tags}
        for part in self.parts:
            found.update([part.grant] if isinstance(part, Effect) else getattr(part, "tags", ()))
        return found

    def has(self, shelf: str, name: str, *, in_play_too: bool = True) -> bool:
        if (self.purpose == "play" and not in_play_too) or name in self.names[shelf]:
            return True
        if self.purpose == "reading":
            raise ValueError(f"There is no {shelf} “{name}”, in the pack or in the campaign.")
        return False

    def can_arise(self, tag: str) -> bool:
        prefix, colon, name = tag.partition(":")
        if colon and prefix in PREFIXES:
            return self.has(PREFIXES[prefix], name, in_play_too=False)
        if self.purpose == "play" or "{" in tag or (prefix in OPEN_PREFIXES if colon else tag in self.tags):
            return True
        if self.purpose == "reading":
            raise ValueError(f"Nothing ever has the tag “{tag}”.")
        return False


def exists(info: ValidationInfo, shelf: str, name: str) -> bool:
    """For a name that does no harm in play once it leads nowhere."""
    return not info.context or bool(info.context.has(shelf, name, in_play_too=False))


def one(shelf: str, instead: str = "", *, in_play_too: bool = True) -> AfterValidator:
    def resolved(name: str, info: ValidationInfo) -> str:
        found = not (name and info.context) or info.context.has(shelf, name, in_play_too=in_play_too)
        return name if found else instead

    return AfterValidator(resolved)


def some(shelf: str) -> AfterValidator:
    """For a list of names, or a mapping by name."""

    def resolved(names: Any, info: ValidationInfo) -> Any:
        left = [name for name in names if not info.context or info.context.has(shelf, name)]
        return {name: names[name] for name in left} if isinstance(names, dict) else tuple(left)

    return AfterValidator(resolved)


def answerable(when: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
    """The same condition, with a tag that nothing has in place of each that can no longer arise."""

    def term(text: str) -> str:
        tag = text.removeprefix("!")
        return text if not info.context or info.context.can_arise(tag) else text.removesuffix(tag) + NEVER

    return tuple("|".join(map(term, clause.split("|"))) for clause in when)
