"""The questions about a move."""

from collections.abc import Iterator

from sixthworld.rules.patches import Document
from sixthworld.rules.sixth_world.catalogue import OPEN
from sixthworld.rules.sixth_world.screens.words import BANDS
from sixthworld.rules.sixth_world.workshop import vocabulary as v
from sixthworld.rules.sixth_world.workshop import wording
from sixthworld.rules.sixth_world.workshop.checked import USUAL
from sixthworld.rules.sixth_world.workshop.entry_form import EntryForm, label_of
from sixthworld.rules.sixth_world.workshop.questions import (
    Number,
    OneOf,
    Parts,
    Question,
    SomeOf,
    Topic,
    Words,
)


def offer(move: Document) -> None:
    """Options that no outcome offers would never show, so the first one is a pick on 7–9."""
    picks = any(move.get(band, {}).get("picks") for band in BANDS)
    if move.get("roll") and len(move.get("options", ())) == 1 and not picks:
        move.setdefault("weak", {})["picks"] = 1


class MoveForm(EntryForm):
    def topics(self) -> Iterator[Topic | Parts]:
        entry, moves = self.entry, {"": "Nothing else"} | self.moves
        sources = v.SOURCES | {each.id: each.name for each in self.book.archetypes.values()}
        basics = [*self.basics("When you…"), OneOf("source", "Who has it", sources, default=OPEN)]
        if entry.get("source") == "gear" and ("comes_with" in entry or not entry.get("needs")):
            basics.append(OneOf("comes_with", "The item", {"": "None yet"} | self.items(), self.name))
        yield Topic("Move", basics)
        asks = [
            OneOf("roll", "Roll 2d6 plus", v.ROLLS, str.title),
            OneOf("target", "It is aimed at", v.TARGETS, str.title),
            OneOf("amount", "It asks for an amount of", v.AMOUNTS, hint="A step calls that “amount”"),
            SomeOf("tags", "Special rules", v.MOVE_TAGS),
            self.conditions("uses", "Made with an item", self.means, "No"),
            OneOf("counts_as", "Takes the bonuses of", moves, self.name),
        ]
        yield Topic("Making it", asks if entry.get("roll") == "choice" else [*asks, self.choices()])
        for band, label in BANDS.items() if entry.get("roll") else ():
            outcome = [
                Words(f"{band}/text", f"What happens on {label}", hint=USUAL[band]),
                Number(f"{band}/picks", f"Options to pick on {label}", high=10),
                self.steps(f"{band}/does", f"Steps on {label}", "roll"),
            ]
            yield Topic(f"On {label}", outcome)
        if entry.get("roll") or entry.get("options"):
            recipe, hint = {"An option": {"text": "An option"}}, "What the player picks from after the roll."
            yield Parts(
                "options", "Options", "an option", recipe, self.option, label_of, hint=hint, then=offer
            )
        title = "Before the dice" if entry.get("roll") else "When it is made"
        yield self.steps("does", title, "before", "Costs, and whatever else always happens.")
        yield self.effects("effects", "While it is known", "Bonuses that hold without making the move.")
        need = {"Something that must be so": {"otherwise": "You cannot do that now."}}
        yield Parts("needs", "Requirements", "a requirement", need, self.need, self.need_words, hint="None.")

    def option(self, part: Document) -> list[Question]:
        return [
            Words("text", "The option"),
            self.steps("does", "When it is picked", "pick"),
            self.conditions("when", "It is offered", self.after),
        ]

    def need(self, part: Document) -> list[Question]:
        return [self.conditions("when", "It can be made", self.before), Words("otherwise", "Otherwise, say")]

    def need_words(self, part: Document) -> str:
        return f"It can be made{wording.condition(self.book, part.get('when', ())) or ' always'}"
