"""The questions about an archetype."""

from collections.abc import Iterator

from sixthworld.rules.patches import Document
from sixthworld.rules.sixth_world.catalogue import GEAR_FILES
from sixthworld.rules.sixth_world.workshop import recipes
from sixthworld.rules.sixth_world.workshop import vocabulary as v
from sixthworld.rules.sixth_world.workshop.entry_form import EntryForm, label_of
from sixthworld.rules.sixth_world.workshop.questions import (
    Number,
    OneOf,
    Parts,
    Question,
    Ranked,
    SomeOf,
    Topic,
    Words,
    switch,
)


class ArchetypeForm(EntryForm):
    def topics(self) -> Iterator[Topic | Parts]:
        entry, book = self.entry, self.book
        traits = [SomeOf("tags", "Gifts", v.TRAITS), Ranked("stats", "Best stats, in order", v.STAT_NAMES)]
        yield Topic("Archetype", [*self.basics("What they do for the crew"), *traits])
        moves = {move.id: move.name for move in book.learnable()}
        own = "A homebrew move also joins these when its “Who has it” names this archetype"
        yield Topic(
            "Moves",
            [
                SomeOf("moves", "Starts with", moves, self.name, hint="No move"),
                SomeOf("more_moves", "Can learn as its own", moves, self.name, hint=own),
                Number("electives", "More moves at creation", high=10),
                switch("spells", "Starting spells", "None", "Four"),
            ],
        )
        offered = [
            *entry.get("gear", ()),
            *(r for c in entry.get("choices", ()) for r in c.get("options", ())),
        ]
        pairs = {gear.id: gear.name for gear in book.gear_named(offered) if gear.kind == "weapon"}
        outfit = [
            SomeOf("gear", "Starts with", self.items(), self.name, hint="Nothing"),
            Parts(
                "choices", "Picks from", "a list", recipes.GEAR_CHOICES, self.gear_choice, self.choice_words
            ),
            SomeOf("paired", "Comes as a pair", pairs, self.name),
            Words("funds", "Starting funds: 3d6 times", "number", hint="250"),
        ]
        yield Topic("Gear", outfit)
        yield Topic("Cyberware", list(self.cyberware()))
        people = [
            Number("contacts/count", "Contacts to pick", high=10),
            Words("contacts/options", "Contacts, one to a line", "lines"),
            Parts("bonds", "Debts and favors", "a prompt", recipes.BONDS, bond, lambda b: f"… {label_of(b)}"),
        ]
        yield Topic("People", people)
        looks = Parts("look", "Look", "a line", recipes.LOOKS, look, look_words)
        yield Topic("Style", [looks, Words("codes", "Codes to live by, one to a line", "lines", hint="None")])

    def gear_choice(self, part: Document) -> list[Question]:
        kinds = [kind for kind in GEAR_FILES if part.get("ref") in (kind, f"{kind}s")]
        return [
            Words("label", "Heading"),
            Number("count", "How many to pick", 1, 10, default=1),
            SomeOf("options", "From", self.items(*kinds), self.name, True, hint="Nothing yet"),
        ]

    def choice_words(self, part: Document) -> str:
        names = ", ".join(gear.name for gear in self.book.gear_named(part.get("options", ())))
        return f"{part['label']}: {part.get('count', 1)} of {names or 'nothing yet'}"

    def cyberware(self) -> Iterator[Question]:
        offer = self.entry.get("cyberware", {})
        yield Number("cyberware/budget", "Essence to spend on any implants", high=5)
        if not offer.get("budget"):
            yield SomeOf(
                "cyberware/options", "Or one of", self.items("implant"), self.name, True, hint="None"
            )
            for host in self.book.gear_named(offer.get("options", ())):
                if host.capacity:
                    yield Number(f"cyberware/enhancements/{host.id}", f"Free add-ons in {host.name}", high=10)


def bond(part: Document) -> list[Question]:
    return [OneOf("kind", "It is", {"debt": "A debt", "favor": "A favor"}), Words("text", "After their name")]


def look(part: Document) -> list[Question]:
    return [Words("ref", "Heading"), Words("value", "Phrases, one to a line", "lines", hint="wary eyes")]


def look_words(part: Document) -> str:
    return f"{part.get('ref', '')}: {', '.join(part.get('value', ())) or 'nothing yet'}"
