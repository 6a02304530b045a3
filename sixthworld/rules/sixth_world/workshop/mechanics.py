"""Effects and steps that come from a GM. The fixtures' own are trusted; these are checked."""

from collections.abc import Iterable
from typing import Annotated, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from sixthworld.rules.fields import Label, Line, Price
from sixthworld.rules.sixth_world.effects import Boon, Effect, Step
from sixthworld.rules.sixth_world.reading import PHASES
from sixthworld.rules.sixth_world.resources import OWN
from sixthworld.rules.sixth_world.workshop.references import NEVER, exists, one
from sixthworld.rules.sixth_world.workshop.values import Bonus, Checked, Condition, Few, Quantity, Word, Words
from sixthworld.rules.sixth_world.workshop.vocabulary import WHATS

WITH_BOON = ("apply", "attune")


def after_the_dice(steps: Iterable[Step]) -> None:
    if any(step.do == "spend" for step in steps):
        raise ValueError("After the dice, use “lose”: “spend” would refuse the roll that has just been seen.")


class CheckedEffect(Effect, Checked):
    label: Label = ""
    moves: Words = ()
    when: Condition = ()
    tick: Label = ""
    add: Bonus = 0
    group: Label = ""
    grant: Word = ""
    offers: Annotated[Word, one("move", in_play_too=False)] = ""
    does: Annotated[tuple["CheckedStep", ...], Few] = ()

    @model_validator(mode="after")
    def playable(self, info: ValidationInfo) -> Self:
        if isinstance(self.add, str):
            takes = "damage" if self.add[0].isdigit() else "roll"
            if self.modify != takes or (self.after and takes == "roll"):
                raise ValueError("“add” is a whole number here. Only damage takes dice.")
        if self.after and (self.modify not in ("roll", "damage") or not self.cost):
            raise ValueError("A button after the dice adds to a roll or to damage, and needs a cost.")
        if self.after and isinstance(self.add, int) and self.add < 1:
            raise ValueError("A button after the dice adds 1 or more.")
        after_the_dice(self.does)
        if PHASES.get(self.modify, self.phase) == "hit" and any(step.do == "hurt" for step in self.does):
            raise ValueError("Being hurt cannot hurt again: that would never end.")
        if self.moves:
            self.moves = tuple(move for move in self.moves if exists(info, "move", move))
            if not self.moves:  # which would mean every move
                self.when = (NEVER,)
        return self


class CheckedBoon(Boon, Checked):
    name: Label = ""
    effects: Annotated[tuple[CheckedEffect, ...], Few] = ()
    minutes: Annotated[Price, Field(le=1_000_000)] = 0
    key: Label = ""

    @model_validator(mode="after")
    def timed(self) -> Self:
        if self.until == "minutes" and not self.minutes:
            raise ValueError("Say how many minutes it lasts.")
        return self


class CheckedStep(Step, Checked):
    when: Condition = ()
    what: Annotated[Label, Field(validate_default=True)] = ""
    amount: Quantity = 1
    text: Line = ""
    boon: CheckedBoon | None = None
    hold: Quantity = 0

    @field_validator("what")
    @classmethod
    def understood(cls, what: str, info: ValidationInfo) -> str:
        do = info.data.get("do", "end")
        whats = WHATS.get(do, {"": ""})
        if do == "end":
            return what if exists(info, "state or boon key", what) else NEVER
        if what in whats:
            return what
        if do in ("offer", "prompt") and what:
            return what if exists(info, "move", what) else "plain-roll" if do == "offer" else ""
        choices = ", ".join(filter(None, whats))
        raise ValueError(f"For “{do}”, choose one of {choices}." if choices else f"“{do}” takes no “what”.")

    @model_validator(mode="after")
    def complete(self) -> Self:
        if (self.boon is None) == (self.do in WITH_BOON):
            raise ValueError("“apply” and “attune” take a boon, and no other step does.")
        if self.do in ("note", "prompt") and not self.text:
            raise ValueError("Give it a text.")
        if self.do in ("attune", "crumble", "summon", "sustain", "fewer-services") and self.to != "self":
            raise ValueError(f"“{self.do}” happens only to the runner who makes the move.")
        if self.do in ("spend", "lose", "gain") and self.to != "self" and self.what not in OWN:
            raise ValueError("Of somebody else’s, only Essence, Karma, XP and Prep can change.")
        return self


Effects = Annotated[tuple[CheckedEffect, ...], Few]
Steps = Annotated[tuple[CheckedStep, ...], Few]
