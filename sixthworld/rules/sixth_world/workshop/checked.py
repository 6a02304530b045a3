"""Moves and gear that come from a GM. Whatever passes here must be safe to play."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from sixthworld.rules.fields import Label, Line, Name, Price
from sixthworld.rules.sixth_world import entries, spirits
from sixthworld.rules.sixth_world.catalogue import OPEN
from sixthworld.rules.sixth_world.effects import STATS
from sixthworld.rules.sixth_world.workshop.mechanics import Effects, Steps, after_the_dice
from sixthworld.rules.sixth_world.workshop.references import NEVER, one, some, steps_in
from sixthworld.rules.sixth_world.workshop.values import (
    Checked,
    Condition,
    Dice,
    Few,
    Handful,
    Phrase,
    Text,
    Word,
    Words,
    distinct,
    with_own_ids,
)
from sixthworld.rules.sixth_world.workshop.vocabulary import STAT_NAMES

ROLLS = ("", *STATS, "choice", "bond", "karma", "spell", "spirit", "flat", *entries.RATINGS)
USUAL = {"strong": "You do it.", "weak": "You do it, at a price.", "miss": "The GM makes a move."}

Choices = Annotated[tuple[tuple[Word, Name], ...], Few, BeforeValidator(entries.as_pairs)]
Items = Annotated[Words, some("item")]
Implants = Annotated[Words, some("implant")]
Moves = Annotated[Words, some("move")]


class Usable(entries.Usable, Checked):
    id: Word
    text: Text = ""
    effects: Effects = ()
    choices: Choices = ()
    does: Steps = ()

    @model_validator(mode="after")
    def aimed(self) -> Self:
        if not self.target and any(step.to == "target" for step in steps_in(self.own_steps())):
            self.target = "anyone"
        return self

    def own_steps(self) -> list[Any]:
        return [self.does]


class Need(entries.Need, Checked):
    when: Condition = ()
    otherwise: Annotated[Line, Field(min_length=1)]


class Outcome(entries.Outcome, Checked):
    text: Text = ""
    picks: Handful = 0
    does: Steps = ()

    @field_validator("does")
    @classmethod
    def unrefusing(cls, does: Steps) -> Steps:
        after_the_dice(does)
        return does


class Choice(entries.Choice, Checked):
    id: Word
    text: Annotated[Line, Field(min_length=1)]
    when: Condition = ()
    does: Steps = ()


class Move(Usable, entries.Move):
    source: Annotated[Word, one("archetype or source", OPEN), Field(validate_default=True)] = ""
    comes_with: Annotated[Word, one("item", NEVER, in_play_too=False), Field(exclude=True)] = ""
    label: Annotated[Label, Field(pattern=r"^([^{}]|\{item\}|\{choice\})*$")] = ""
    aliases: Annotated[tuple[Name, ...], Few] = ()
    tags: Words = ()
    counts_as: Annotated[Word, one("move")] = ""
    uses: Condition = ()
    lacking: Line = ""
    needs: Annotated[tuple[Need, ...], Few] = ()
    drawer: Literal[""] = ""
    builds_on: Annotated[Word, one("move")] = ""
    strong: Outcome | None = None
    weak: Outcome | None = None
    miss: Outcome | None = None
    options: Annotated[tuple[Choice, ...], Few, AfterValidator(with_own_ids)] = ()

    @field_validator("source", mode="before")
    @classmethod
    def open_to_all(cls, source: Any) -> Any:
        return source or OPEN

    @field_validator("roll")
    @classmethod
    def rollable(cls, roll: str) -> str:
        if roll not in ROLLS:
            raise ValueError(f"Choose one of {', '.join(ROLLS[1:])}.")
        return roll

    def own_steps(self) -> list[Any]:
        return [self.does, self.strong, self.weak, self.miss, self.options]

    @model_validator(mode="after")
    def complete(self, info: ValidationInfo) -> Self:
        if self.roll == "choice":
            self.choices = self.choices or tuple(STAT_NAMES.items())
            if dict(self.choices).keys() - STATS or self.choices_from or "asks-item" in self.tags:
                raise ValueError("A move that rolls the player’s choice of stat can ask for no other choice.")
        for band, usual in USUAL.items():
            outcome = getattr(self, band)
            if outcome and not self.roll and info.context and info.context.purpose == "reading":
                raise ValueError(f"“{band}” needs a “roll”.")
            if not self.roll:
                setattr(self, band, None)
            elif outcome or band != "miss":
                outcome = outcome or Outcome()
                setattr(self, band, outcome.model_copy(update={"text": outcome.text or usual}))
        if not self.uses and any(s.do == "offer" and s.what == "damage" for s in steps_in(self.own_steps())):
            self.uses = ("attack",)
        if self.source == "gear":
            self.tie_to_item()
        return self

    def tie_to_item(self) -> None:
        if (self.roll or self.does) and "detached" not in self.tags:
            self.tags = distinct((*self.tags, "listed"))
        if self.comes_with:
            has = NEVER if self.comes_with == NEVER else f"has:{self.comes_with}"
            self.needs = (Need(when=(has,), otherwise="You lack the item that gives this move."), *self.needs)
            self.effects = tuple(each.model_copy(update={"when": (*each.when, has)}) for each in self.effects)


class Gear(Usable, entries.Gear):
    counts_as: Annotated[Word, one("item")] = ""
    tags: Words = ()
    range: Words = ()
    damage: Dice = ""
    fits: Implants = ()
    includes: Implants = ()
    models: Annotated[dict[Name, Price], Few, some("class of weapon")] = Field(default_factory=dict)
    disguise: Price = 0
    detail: Label = ""
    verb: Phrase = ""

    @model_validator(mode="after")
    def complete(self) -> Self:
        if any(step.do == "item" for step in self.does):
            raise ValueError("An item’s own steps cannot include “item”: that would never end.")
        if self.kind != "implant" and (self.fits or self.includes or self.models or self.capacity):
            raise ValueError("Only an implant has “fits”, “includes”, “models” or “capacity”.")
        if any(value < 0 for rating, value in self.ratings.items() if rating not in spirits.MOVES):
            raise ValueError("Of the ratings, only a spirit’s moves can be below 0.")
        if self.effects and self.kind in ("spell", "spirit"):
            raise ValueError("A spell or a spirit has no “effects”. A spell’s steps can “apply” some.")
        if self.kind != "drug" and any(effect.scope != "self" for effect in self.effects):
            raise ValueError("An item’s effects are its owner’s alone. Put one with a “scope” on a move.")
        if self.kind == "drug" and self.supply is None:
            self.supply = 1
        if self.does and not (self.verb or self.damage) and self.kind in ("supplies", "implant", "talisman"):
            self.verb = "Use"
        return self
