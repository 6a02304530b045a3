"""Targeted, open and opposed tests, and haggling."""

from collections.abc import Iterator
from typing import Literal

from pydantic import field_validator

from sixthworld.rules.blocks import Block, Pick, Stepper, Text, Typed
from sixthworld.rules.fields import Id, Label, Price
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.shadowrun3 import contests, wounds
from sixthworld.rules.shadowrun3.commands.attempt import Attempt
from sixthworld.rules.shadowrun3.plans import ATTRIBUTES, Plan, skill_or, trait_of, traits
from sixthworld.rules.shadowrun3.sheet import USUAL_TARGET, Attribute, Contest, Seat, Sheet, Target, is_npc
from sixthworld.rules.shadowrun3.throws import expression_for, within_limits
from sixthworld.rules.shadowrun3.verdicts import standing

KINDS = {"targeted": "Targeted", "open": "Open", "opposed": "Opposed"}


def others(table: Seat) -> dict[str, str]:
    """The other side first: NPCs for a character, and characters for an NPC."""
    cast = [(key, name) for key, name in table.cast.items() if key != table.id]
    return dict(sorted(cast, key=lambda each: (each[0] in table.crew) != is_npc(table)))


def opponent(table: Seat, sheet_id: str) -> Seat:
    if table.chair == "hidden foe":
        raise Refusal("Reveal this NPC first: both sides roll in the open.", "against")
    if not others(table):
        raise Refusal("Nobody else is in the scene. The GM can add an NPC.", "against")
    if sheet_id == table.id:
        raise Refusal("Choose somebody else.", "against")
    return table.reach(sheet_id or next(iter(others(table))))


def opposed(table: Seat, other: Seat, label: str, trait: str, contest: Contest) -> Plan:
    """Each side rolls against an attribute of the other's."""
    target = getattr(other.sheet, contest.attribute)
    chosen = trait_of(table.sheet, trait)
    their_target = within_limits(getattr(table.sheet, contest.attribute) + wounds.penalty(other.sheet))
    rival = expression_for(trait_of(other.sheet, usual_answer(other.sheet, contest)).rating, their_target)
    return Plan(label, chosen, target, veiled=is_npc(other), rival=rival, contest=contest, holder=other.id)


def usual_answer(sheet: Sheet, contest: Contest) -> str:
    if contest.kind == "haggle":
        return negotiation(sheet)
    return skill_or(sheet, contest.what, contest.attribute)


def challenge(table: Seat, other: Seat, kind: Literal["haggle", "opposed"], what: str) -> Contest:
    return Contest(id="", kind=kind, by=table.known_as, by_id=table.id, against=other.known_as, what=what)


def target_stepper(target: int) -> Stepper:
    return Stepper("target", f"TN (our default is {USUAL_TARGET})", target, 2, 50)


def negotiation(sheet: Sheet) -> str:
    return skill_or(sheet, "Negotiation", "charisma")


def haggling_with(table: Seat, trait: str) -> Iterator[Block]:
    if table.sheet.skill_named("Negotiation") is None:
        label = "No Negotiation skill, so roll (Charisma is our default)"
        yield Pick("trait", label, traits(table.sheet), trait or negotiation(table.sheet))


class Test(Attempt):
    name = "test"

    trait: Id = "body"
    kind: Literal["targeted", "open", "opposed"] = "targeted"
    target: Target = USUAL_TARGET
    against: Id = ""
    attribute: Attribute = "intelligence"
    choose: bool = False  # the trait too

    def plan(self, table: Seat) -> Plan:
        trait = trait_of(table.sheet, self.trait)
        if self.kind == "open":
            return Plan(trait.name, trait, None)
        if self.kind == "targeted":
            return Plan(trait.name, trait, self.target, typed_target=True)
        other = opponent(table, self.against)
        contest = challenge(table, other, "opposed", trait.name)
        contest.attribute = self.attribute
        return opposed(table, other, f"{trait.name} against {other.known_as}", self.trait, contest)

    def questions(self, table: Seat, plan: Plan) -> Iterator[Block]:
        if self.choose:
            yield Pick("trait", "Roll", traits(table.sheet), self.trait)
        can_oppose = others(table) and table.chair != "hidden foe"
        kinds = {kind: label for kind, label in KINDS.items() if can_oppose or kind != "opposed"}
        yield Pick("kind", "Test", kinds, self.kind)
        if self.kind == "targeted":
            yield target_stepper(self.target)
        if self.kind == "opposed":
            yield Pick("against", "Against", others(table), plan.holder)
            names = {str(each): each.title() for each in ATTRIBUTES}
            yield Pick("attribute", "Each side’s target number is the other’s", names, self.attribute)


class Haggle(Attempt):
    name = "haggle"

    trait: Id = ""
    against: Id = ""
    side: Literal["buy", "sell"] = "buy"
    item: Label = ""
    price: Price | None = None

    @field_validator("price", mode="before")
    @classmethod
    def not_typed_yet(cls, typed: object) -> object:
        return None if isinstance(typed, str) and not typed.strip() else typed

    def plan(self, table: Seat) -> Plan:
        other = opponent(table, self.against)
        contest = challenge(table, other, "haggle", self.item)
        contest.price, contest.selling = self.price or 0, self.side == "sell"
        label = f"Haggling with {other.known_as}"
        return opposed(table, other, label, self.trait or negotiation(table.sheet), contest)

    def apply(self, table: Seat) -> None:
        if not self.price:
            raise Refusal("Type the asking price.", "price")
        super().apply(table)

    def questions(self, table: Seat, plan: Plan) -> Iterator[Block]:
        yield Pick("against", "With", others(table), plan.holder)
        yield Pick("side", "Deal", {"buy": "Buying", "sell": "Selling"}, self.side)
        yield Typed(
            "item", "What goes into the buyer’s Gear", self.item, "Armor jacket, or nothing for a service"
        )
        yield Typed("price", "Asking price", str(self.price or ""), "1,000¥", numeric=True)
        yield from haggling_with(table, self.trait)


class Answer(Attempt):
    """The second roll of a haggle or an opposed test."""

    name = "answer"

    contest: Id = ""
    trait: Id = ""

    def trait_for(self, table: Seat, contest: Contest) -> str:
        return self.trait or usual_answer(table.sheet, contest)

    def plan(self, table: Seat) -> Plan:
        contest = contests.waiting_on(table, self.contest)
        if contest.kind == "attack" or contest.answer:
            raise Refusal("That needs no roll of this kind now.")
        other, trait = table.reach(contest.by_id), self.trait_for(table, contest)
        verb = "Haggling with" if contest.kind == "haggle" else f"{trait_of(table.sheet, trait).name} against"
        plan = opposed(table, other, f"{verb} {other.known_as}", trait, contest)
        plan.holder, plan.part = table.id, "answer"
        return plan

    def questions(self, table: Seat, plan: Plan) -> Iterator[Block]:
        contest = contests.waiting_on(table, self.contest)
        yield Text(standing(contest))
        if contest.kind == "haggle":
            yield from haggling_with(table, self.trait)
        else:
            yield Pick("trait", "Roll", traits(table.sheet), self.trait_for(table, contest))
