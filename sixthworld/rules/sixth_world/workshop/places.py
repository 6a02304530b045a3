"""Finds the question that a path leads to, and its answer in the entry."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from sixthworld.rules import patches
from sixthworld.rules.blocks import Block, Section
from sixthworld.rules.homebrew import Brew
from sixthworld.rules.patches import Document
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world.kept import campaign_book
from sixthworld.rules.sixth_world.workshop.archetype_form import ArchetypeForm
from sixthworld.rules.sixth_world.workshop.gear_form import GearForm
from sixthworld.rules.sixth_world.workshop.move_form import MoveForm
from sixthworld.rules.sixth_world.workshop.questions import Parts, Question
from sixthworld.rules.table import Table

Q = TypeVar("Q", bound=Question)
GONE = "That has been changed or removed meanwhile."


@dataclass
class Place(Generic[Q]):
    question: Q
    part: Document  # the entry, or the member of a list, that it asks about
    prefix: str  # the path to that

    @property
    def path(self) -> str:
        return self.prefix + self.question.key

    @property
    def value(self) -> Any:
        value = patches.read(self.part, self.question.key.split("/"))
        return self.question.default if value is None else value

    def answer(self, value: Any) -> None:
        patches.write(self.part, self.question.key.split("/"), None if value in ("", []) else value)
        if self.question.then:
            self.question.then(self.part)

    def blocks(self) -> Iterator[Block]:
        return self.question.blocks(self.path, self.value)


class Form:
    """Over its own copy of the entry, which `save` puts back."""

    def __init__(self, table: Table[Brew]) -> None:
        self.table, brew = table, table.sheet
        self.entry = deepcopy(brew.body) | {"name": brew.name}
        form = {"move": MoveForm, "archetype": ArchetypeForm}.get(brew.kind, GearForm)
        self.topics = list(form(campaign_book(table.homebrew), brew.kind, brew.ref, self.entry).topics())

    def sections(self) -> list[Section]:
        return [
            topic.section(topic.key, Place(topic, self.entry, "").value)
            if isinstance(topic, Parts)
            else Section(topic.title, drawn(topic.questions, self.entry, ""), half=True)
            for topic in self.topics
        ]

    def find(self, path: str, sort: type[Q]) -> Place[Q]:
        asked = [
            q for topic in self.topics for q in ([topic] if isinstance(topic, Parts) else topic.questions)
        ]
        return found(asked, self.entry, "", path, sort)

    def member(self, path: str) -> tuple[Place[Parts], str, Document | None]:
        """The list that the path ends in, the id that it names there, and that part if it exists."""
        where, _, part_id = path.rpartition("/#")
        place = self.find(where, Parts)
        assume(place, f"{path}/")
        return place, part_id, patches.by_id(place.value).get(part_id)

    def save(self, line: str) -> None:
        brew = self.table.sheet
        brew.name, brew.body = self.entry.pop("name", ""), without_blanks(self.entry)
        self.table.say(line)


def without_blanks(node: Any) -> Any:
    if isinstance(node, list) and patches.is_keyed(node):
        return [without_blanks(thing) for thing in node]
    if not isinstance(node, dict):
        return node
    cleaned = {key: without_blanks(value) for key, value in node.items()}
    return {key: value for key, value in cleaned.items() if value != {}}


def assume(place: Place[Parts], path: str) -> None:
    """With one recipe there is nothing to choose, so the next part is there for a path that leads into it.
    It is saved with its first answer."""
    parts = place.question
    if len(parts.recipes) == 1:
        part_id = parts.next_id(place.path, place.value)
        if path.startswith(f"{place.path}/#{part_id}/"):
            [recipe] = parts.recipes.values()
            place.answer([*place.value, deepcopy(recipe) | {"id": part_id}])


def found(questions: Sequence[Question], part: Document, prefix: str, path: str, sort: type[Q]) -> Place[Q]:
    for question in questions:
        if prefix + question.key == path and isinstance(question, sort):
            return Place(question, part, prefix)
        if isinstance(question, Parts):
            place = Place(question, part, prefix)
            assume(place, path)
            for member in place.value:
                if path.startswith(inner := f"{place.path}/#{member['id']}/"):
                    return found(question.questions(member), member, inner, path, sort)
    raise Refusal(GONE)


def drawn(questions: Sequence[Question], part: Document, prefix: str) -> list[Block]:
    return [block for question in questions for block in Place(question, part, prefix).blocks()]
