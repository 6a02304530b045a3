"""The questions about an effect, a step and a condition."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from sixthworld.rules.lazy import lazy
from sixthworld.rules.patches import Document
from sixthworld.rules.sixth_world.catalogue import Catalogue
from sixthworld.rules.sixth_world.effects import Effect, Step
from sixthworld.rules.sixth_world.reading import STANDING
from sixthworld.rules.sixth_world.resources import OWN
from sixthworld.rules.sixth_world.screens.items import WEAPON_TAGS
from sixthworld.rules.sixth_world.workshop import recipes, wording
from sixthworld.rules.sixth_world.workshop import vocabulary as v
from sixthworld.rules.sixth_world.workshop.documents import without_ids
from sixthworld.rules.sixth_world.workshop.mechanics import CheckedEffect, CheckedStep
from sixthworld.rules.sixth_world.workshop.questions import (
    Among,
    Conditions,
    Number,
    OneOf,
    Parts,
    Question,
    SomeOf,
    Words,
    switch,
)
from sixthworld.rules.sixth_world.workshop.values import MOST_ADDED

COUNTED = ("spend", "lose", "gain", "hurt", "heal", "days", "contact", "set-mode")
AIMED = ("spend", "lose", "gain", "hurt", "heal", "ladder", "apply", "end", "prompt")
WHAT_LABELS = {"apply": "If it is given again", "prompt": "Its button", "offer": "Its button"}


def needs_a_cost(effect: Document) -> None:
    if effect.get("after"):
        effect.setdefault("cost", "karma")
        effect.pop("tick", None)
    elif not effect.get("tick"):
        effect.pop("cost", None)


def needs_minutes(step: Document) -> None:
    if step["boon"].get("until") == "minutes":
        step["boon"].setdefault("minutes", 60)


@dataclass
class Mechanics:
    """For one entry, in one campaign's catalogue."""

    book: Catalogue
    kind: str
    ref: str
    entry: Document

    @lazy
    def moves(self) -> dict[str, str]:
        return {move.id: move.name for move in self.book.moves.values() if move.roll or move.does}

    def name(self, ref: str) -> str:
        return wording.name_of(self.book, ref)

    def conditions(self, key: str, label: str, among: Mapping[str, str], hint: str = "Always") -> Conditions:
        return Conditions(key, label, among, partial(wording.clause_words, self.book), hint=hint)

    def worded(self, clauses: list[str]) -> dict[str, str]:
        return {clause: wording.clause_words(self.book, clause) for clause in clauses}

    @lazy
    def means(self) -> dict[str, str]:
        return v.MEANS | self.worded([*WEAPON_TAGS, *(f"ref:{ref}" for ref in self.own_item)])

    @property
    def own_item(self) -> list[str]:
        return [] if self.kind == "move" else [self.ref]

    @lazy
    def standing(self) -> dict[str, str]:
        owned = [f"has:{ref}" for ref in self.book.gear]
        return v.CIRCUMSTANCES | self.worded(
            [*owned, *(f"knows:{move.id}" for move in self.book.learnable())]
        )

    @lazy
    def before(self) -> dict[str, str]:
        choices = {
            f"choice:{part.get('ref', part['id'])}": f"the choice is {part.get('value')}"
            for part in self.entry.get("choices", ())
        }
        return choices | self.means | self.standing

    @lazy
    def after(self) -> dict[str, str]:
        picks = {
            f"picked:{part.get('ref', part['id'])}": f"the pick is “{part.get('text')}”"
            for part in self.entry.get("options", ())
        }
        return v.RESULTS | picks | self.before

    def effects(self, key: str, label: str, hint: str = "") -> Parts:
        offered = recipes.effects(self.ref if self.kind == "weapon" and key == "effects" else "")

        def describe(part: Document) -> str:
            return wording.effect_words(self.book, self.effect_of(part))

        return Parts(
            key,
            label,
            "an effect",
            offered,
            lambda part: list(self.effect(part, in_boon=key != "effects")),
            describe,
            hint=hint,
        )

    def steps(self, key: str, label: str, moment: str, hint: str = "") -> Parts:
        def describe(part: Document) -> str:
            return wording.step_words(self.book, self.step_of(part))

        def questions(part: Document) -> list[Question]:
            return list(self.step(part, moment))

        return Parts(key, label, "a step", recipes.steps(moment), questions, describe, hint=hint)

    def effect_of(self, part: Document) -> Effect:
        return CheckedEffect.model_validate(without_ids([part])[0])

    def step_of(self, part: Document) -> Step:
        return CheckedStep.model_validate(without_ids([part])[0])

    def effect(self, part: Document, *, in_boon: bool) -> Iterator[Question]:
        effect = self.effect_of(part)
        yield from self.substance(effect)
        if effect.modify in STANDING or (effect.grant in recipes.LASTING and not effect.moves):
            if effect.modify and effect.modify != "stat":
                yield self.conditions("when", "When", self.standing)
            return
        on_a_hit = effect.modify in ("armor", "matrix-armor") or effect.phase == "hit"
        if not on_a_hit:
            yield SomeOf("moves", "On which moves", self.moves, self.name, hint="All of them")
        knows_result = effect.phase == "damage" or effect.modify in ("damage", "pierce", "picks")
        knows_result |= not (effect.modify or effect.swap or effect.grant)
        among = self.standing if on_a_hit else self.after if knows_result else self.before
        yield self.conditions("when", "When", among)
        if not (on_a_hit and effect.does):
            yield from self.terms(effect, [] if on_a_hit else self.costs(in_boon))
        if effect.modify == "roll" and self.kind == "move":
            yield OneOf("scope", "Whose rolls", v.SCOPES, default="self")

    def substance(self, effect: Effect) -> Iterator[Question]:
        if effect.modify == "stat":
            yield Among("when", "Stat", {f"stat:{stat}": name for stat, name in v.STAT_NAMES.items()})
        if effect.modify == "damage" or isinstance(effect.add, str):
            yield Words("add", "Add", "value", hint="1, −2 or 1d6")
        elif effect.modify:
            yield Number("add", f"Add to {v.NUMBERS[effect.modify]}", -MOST_ADDED, MOST_ADDED)
        if effect.swap:
            yield OneOf("swap", "Stat", v.STAT_NAMES)
            yield switch("forced", "It is used", "If the player likes", "Always")
        if effect.offers:
            menus = {move.id: move.name for move in self.book.moves.values() if move.options}
            yield OneOf("offers", "The options of", menus, self.name, folded=True)
        if effect.does or not (effect.modify or effect.swap or effect.grant or effect.offers):
            yield self.steps("does", "What happens", effect.phase)

    def costs(self, in_boon: bool) -> list[str]:
        """Hold is paid by the boon that has the effect, and ammo or supply by the item."""
        held = ["hold"] if in_boon else [] if self.kind == "move" else ["ammo", "supply"]
        return ["karma", "essence", "prep", *held]

    def terms(self, effect: Effect, costs: list[str]) -> Iterator[Question]:
        if effect.modify in ("roll", "damage"):
            yield switch("after", "It counts", "Before the dice", "After them, at a cost", then=needs_a_cost)
        if not effect.after:
            hint = "Leave empty, or: Against a ganger"
            yield Words("tick", "Only when the player ticks a box that says", hint=hint, then=needs_a_cost)
        if costs and (effect.after or effect.tick):
            free = {} if effect.after else {"": "Nothing"}
            yield OneOf("cost", "Each use costs 1", free | {each: v.RESOURCES[each] for each in costs})
        if effect.after:
            yield switch("once", "On one roll", "As often as it is paid for", "Once")

    def step(self, part: Document, moment: str) -> Iterator[Question]:
        step = self.step_of(part)
        if step.boon:
            yield from self.boon(step)
        if whats := self.whats(step):
            yield OneOf("what", WHAT_LABELS.get(step.do, "What"), whats, self.name)
        if step.do in ("note", "prompt"):
            yield Words("text", "Text", hint="It may hold {amount}, {name}, {item} or {target}")
        if step.do in COUNTED or "{amount}" in step.text:
            yield Words("amount", "Amount", "value", hint="2, 1d6 or 1d4+skilled", default=1)
        if step.do in AIMED and (step.do not in ("spend", "lose", "gain") or step.what in OWN):
            yield OneOf("to", "To whom", v.WHOM, default="self")
        yield self.conditions("when", "When", self.before if moment in ("before", "hit") else self.after)

    def whats(self, step: Step) -> Mapping[str, str]:
        if step.do == "end":
            return {state.id: state.name for state in self.book.states.values() if state.boon}
        if step.do == "offer" and step.what not in v.WHATS["offer"]:
            return self.moves
        if step.do in ("spend", "lose", "gain") and step.to != "self":
            return {each: v.RESOURCES[each] for each in OWN}
        return v.WHATS.get(step.do, {})

    def boon(self, step: Step) -> Iterator[Question]:
        assert step.boon
        yield self.effects("boon/effects", "What it gives")
        until = {each: words.capitalize() for each, words in v.UNTIL.items()}
        yield OneOf("boon/until", "It lasts until", until, default="roll", then=needs_minutes)
        if step.boon.until == "minutes":
            yield Words("boon/minutes", "Minutes", "number")
        yield Words("hold", "Hold", "value", hint="None, or such as 2 or 1d4")
        if step.hold:
            yield switch("boon/shared", "The hold is for", "Their own rolls", "Crewmates too")
        yield Words("boon/name", "Its name on the sheet", hint=self.entry["name"])
