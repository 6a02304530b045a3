"""What the forms of moves, items and archetypes share."""

from collections.abc import Iterator

from sixthworld.rules.patches import Document
from sixthworld.rules.sixth_world.catalogue import GEAR_FILES
from sixthworld.rules.sixth_world.workshop.effect_forms import Mechanics
from sixthworld.rules.sixth_world.workshop.questions import (
    Parts,
    Question,
    Topic,
    Words,
)


class EntryForm(Mechanics):
    def topics(self) -> Iterator[Topic | Parts]:
        raise NotImplementedError

    def basics(self, hint: str) -> list[Question]:
        return [Words("name", "Name"), Words("text", "What players read", "prose", hint=hint)]

    def items(self, *kinds: str) -> dict[str, str]:
        return {gear.id: gear.name for gear in self.book.gear_of(*kinds or GEAR_FILES) if gear.id != self.ref}

    def choices(self) -> Parts:
        recipe = {"A choice that steps can ask about": {"value": "A choice"}}
        return Parts("choices", "Choices", "a choice", recipe, lambda _: [Words("value", "Label")], label_of)


def label_of(part: Document) -> str:
    return str(part.get("text") or part.get("value"))
