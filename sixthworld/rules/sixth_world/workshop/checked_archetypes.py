"""An archetype that comes from a GM. Whatever passes here must get through creation."""

from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, field_validator, model_validator

from sixthworld.rules.fields import Line, Name, Price
from sixthworld.rules.sixth_world import entries
from sixthworld.rules.sixth_world.effects import STATS, StatName
from sixthworld.rules.sixth_world.workshop.checked import Implants, Items, Moves
from sixthworld.rules.sixth_world.workshop.references import some
from sixthworld.rules.sixth_world.workshop.values import (
    Checked,
    Few,
    Handful,
    Phrase,
    Text,
    Word,
    Words,
    distinct,
    with_own_ids,
)

OWN_SLOTS = ("spells", "cyberware", "enhancements", "model", "moves", "programs")


class GearChoice(entries.GearChoice, Checked):
    id: Word
    label: Name
    count: Annotated[Handful, Field(ge=1)] = 1
    options: Items = ()

    @field_validator("id")
    @classmethod
    def free(cls, slot: str) -> str:
        if slot in OWN_SLOTS:
            raise ValueError(f"Creation has its own list called “{slot}”. Choose another id.")
        return slot


class CyberwareChoice(entries.CyberwareChoice, Checked):
    options: Implants = ()
    enhancements: Annotated[dict[Word, Handful], Few, some("implant")] = {}
    budget: Annotated[Handful, Field(le=5)] = 0
    models: Annotated[tuple[Name, ...], Few, some("class of weapon")] = ()


class ContactChoice(entries.ContactChoice, Checked):
    count: Handful = 0
    options: Annotated[tuple[Name, ...], Few, AfterValidator(distinct)] = ()


class BondPrompt(entries.BondPrompt, Checked):
    text: Annotated[Line, Field(min_length=1)]


def look_lines(look: Any) -> Any:
    if isinstance(look, list) and len(entries.as_mapping(look)) < len(look):
        raise ValueError("Two lines of the look have the same heading.")
    return entries.as_mapping(look)


def whole_phrases(phrases: tuple[str, ...]) -> tuple[str, ...]:
    """A look is stored as phrases between commas."""
    return distinct(tuple(filter(None, (part.strip() for phrase in phrases for part in phrase.split(",")))))


LookLine = Annotated[tuple[Phrase, ...], Few, AfterValidator(whole_phrases)]


class Archetype(entries.Archetype, Checked):
    id: Word
    text: Text = ""
    effects: tuple[()] = ()
    tags: Words = ()
    stats: tuple[StatName, ...] = ()
    look: Annotated[dict[Phrase, LookLine], Field(max_length=8), BeforeValidator(look_lines)] = {}
    gear: Items = ()
    choices: Annotated[tuple[GearChoice, ...], Field(max_length=12), AfterValidator(with_own_ids)] = ()
    paired: Items = ()
    cyberware: CyberwareChoice | None = None
    codes: Annotated[tuple[Line, ...], Few] = ()
    contacts: ContactChoice = Field(default_factory=ContactChoice)
    funds: Annotated[Price, Field(ge=1, le=100_000)] = 250
    moves: Moves = ()
    more_moves: Moves = ()
    electives: Handful = 0
    bonds: Annotated[tuple[BondPrompt, ...], Few] = ()

    @model_validator(mode="after")
    def complete(self) -> Self:
        self.stats = tuple(dict.fromkeys([*self.stats, *STATS]))
        self.look = {heading: phrases for heading, phrases in self.look.items() if phrases}
        return self
