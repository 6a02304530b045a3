"""The questions about an item, a spell, a spirit or a totem."""

from collections.abc import Iterator, Sequence

from sixthworld.rules.sixth_world import spirits
from sixthworld.rules.sixth_world.attempts import SPELL_STATS
from sixthworld.rules.sixth_world.screens.items import TAGS, WEAPON_TAGS
from sixthworld.rules.sixth_world.screens.shop import NOT_SOLD
from sixthworld.rules.sixth_world.workshop import recipes
from sixthworld.rules.sixth_world.workshop import vocabulary as v
from sixthworld.rules.sixth_world.workshop.entry_form import EntryForm
from sixthworld.rules.sixth_world.workshop.questions import (
    Number,
    OneOf,
    Parts,
    Question,
    SomeOf,
    Topic,
    Words,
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


class GearForm(EntryForm):
    def topics(self) -> Iterator[Topic | Parts]:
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
