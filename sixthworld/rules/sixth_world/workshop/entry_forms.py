"""The questions about a move, an item and an archetype."""

from collections.abc import Iterator, Sequence

from sixthworld.rules.patches import Document
from sixthworld.rules.sixth_world import spirits
from sixthworld.rules.sixth_world.attempts import SPELL_STATS
from sixthworld.rules.sixth_world.catalogue import GEAR_FILES, OPEN
from sixthworld.rules.sixth_world.screens.items import TAGS, WEAPON_TAGS
from sixthworld.rules.sixth_world.screens.shop import NOT_SOLD
from sixthworld.rules.sixth_world.screens.words import BANDS
from sixthworld.rules.sixth_world.workshop import recipes, wording
from sixthworld.rules.sixth_world.workshop import vocabulary as v
from sixthworld.rules.sixth_world.workshop.checked import USUAL
from sixthworld.rules.sixth_world.workshop.effect_forms import Mechanics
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

RANGES = {each: each.title() for each in ("touch", "close", "short", "medium", "long")}
ARMED = ("weapon", "implant", "program", "vehicle", "drone", "spell", "spirit")
GEAR_TAGS: dict[str, Sequence[str]] = {
    **TAGS,
    "weapon": (*WEAPON_TAGS, "grenade"),
    "implant": ("hosted-only", "obvious", "conceal", "melee", "ranged", "stun", "ignores-armor", "arcane"),
    "spell": (
        "sustainable",
        "exhausting",
        "area",
        "stun",
        "ignores-armor",
        "subtle",
        "fire",
        "shock",
        "acid",
    ),
    "spirit": (
        "natural",
        "elemental",
        *spirits.NATURES,
        *spirits.TAG_POINTS,
        *spirits.ELEMENTS,
        *spirits.DOMAINS,
    ),
}
SUPPLY = Number("supply", "Supply", hint="How many uses one purchase gives; 0 if it lasts")
NUMBERS: dict[str, list[Question]] = {
    "weapon": [Number("ammo", "Ammo"), SUPPLY],
    "armor": [Number("armor", "Armor")],
    "implant": [
        Number("essence", "Essence", high=6),
        Number("capacity", "Capacity", hint="The Essence of other implants that it has room for"),
        Number("armor", "Armor"),
        Number("ammo", "Ammo"),
    ],
    "program": [Number("size", "Size")],
    "drug": [Words("minutes", "Minutes that it lasts", "number", hint="Empty: asked when it is bought")],
    "supplies": [SUPPLY],
    "spell": [
        Number("essence", "Essence", high=6),
        OneOf("amount", "Its cost", {"": "Is fixed", "essence": "Is the caster’s choice"}),
    ],
}
WHEN_USED = {
    "weapon": "When it hits",
    "spell": "When it works",
    **dict.fromkeys(["implant", "supplies", "talisman"], "When it is used"),
}
WHILE = {"drug": "While it lasts", "program": "While it is loaded", "armor": "While it is worn"}


class EntryForm(Mechanics):
    def topics(self) -> list[Topic | Parts]:
        return list(self.gear() if self.kind in GEAR_FILES else getattr(self, self.kind)())

    def basics(self, hint: str) -> list[Question]:
        return [Words("name", "Name"), Words("text", "What players read", "prose", hint=hint)]

    def items(self, *kinds: str) -> dict[str, str]:
        return {gear.id: gear.name for gear in self.book.gear_of(*kinds or GEAR_FILES) if gear.id != self.ref}

    def choices(self) -> Parts:
        recipe = {"A choice that steps can ask about": {"value": "A choice"}}
        return Parts("choices", "Choices", "a choice", recipe, lambda _: [Words("value", "Label")], label_of)

    def move(self) -> Iterator[Topic | Parts]:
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
            yield Parts("options", "Options", "an option", recipe, self.option, label_of, hint=hint)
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

    def gear(self) -> Iterator[Topic | Parts]:
        kind, basics = self.kind, self.basics("Leave this empty to have its effects spelt out")
        if kind == "spell":
            categories = {name: f"{name} ({stat.title()})" for name, stat in SPELL_STATS.items()}
            basics.append(
                OneOf("group", "Category", categories, lambda group: f"{group or 'None'} (Skilled)")
            )
        else:
            basics.append(Words("group", "Listed under", hint=self.book.gear_of(kind)[0].group))
        if kind not in NOT_SOLD:
            basics.append(Words("price", "Price", "number", hint="Empty: the GM names one"))
        yield Topic("Basics", basics)
        yield Topic("Figures", list(self.figures()))
        if kind not in ("spell", "spirit"):
            hint = "Bonuses, penalties and other rules that the sheet applies by itself."
            yield self.effects("effects", WHILE.get(kind, "Effects"), hint)
        if kind in WHEN_USED:
            use: list[Question] = [self.steps("does", "Steps", "pick")]
            if kind != "weapon" and self.entry.get("does"):
                use += [OneOf("target", "It is aimed at", v.TARGETS, str.title), self.choices()]
                use += [Words("verb", "Its button", hint="Use")] * (kind != "spell")
            yield Topic(WHEN_USED[kind], use)

    def figures(self) -> Iterator[Question]:
        kind, tags = self.kind, self.book.tags
        if kind in ARMED:
            yield Words("damage", "Damage", "value", hint="None, or such as 1d8+1 or 2d6b")
        yield from NUMBERS.get(kind, ())
        for rating in recipes.ENTRIES[kind].get("ratings", ()):
            yield Number(
                f"ratings/{rating}", rating.title(), -3 if rating in spirits.MOVES else 0, default=None
            )
        if kind in ("weapon", "spell") or (kind == "implant" and self.entry.get("damage")):
            yield SomeOf("range", "Range", RANGES)
        if kind in GEAR_TAGS:
            yield SomeOf("tags", "Tags", {tag: tags[tag].name for tag in GEAR_TAGS[kind]})
        if kind == "implant":
            hosts = {ref: name for ref, name in self.items(kind).items() if self.book.gear[ref].capacity}
            yield SomeOf("fits", "Fits in", hosts, self.name)
            yield SomeOf("includes", "Comes with", self.items(kind), self.name, True, hint="Nothing else")
        yield OneOf("counts_as", "Counts as", {"": "Nothing else"} | self.items(kind), self.name, True)

    def archetype(self) -> Iterator[Topic | Parts]:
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


def label_of(part: Document) -> str:
    return str(part.get("text") or part.get("value"))


def bond(part: Document) -> list[Question]:
    return [OneOf("kind", "It is", {"debt": "A debt", "favor": "A favor"}), Words("text", "After their name")]


def look(part: Document) -> list[Question]:
    return [Words("ref", "Heading"), Words("value", "Phrases, one to a line", "lines", hint="wary eyes")]


def look_words(part: Document) -> str:
    return f"{part.get('ref', '')}: {', '.join(part.get('value', ())) or 'nothing yet'}"
