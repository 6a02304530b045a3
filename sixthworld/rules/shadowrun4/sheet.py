"""What is stored of a character or an NPC."""

import re
import unicodedata
from typing import Annotated, Any, Literal, Self, TypeVar, get_args

from pydantic import AfterValidator, Field, model_validator

from sixthworld.rules.fields import Count, Id, Label, Line, Money, Prose, Signed, joined, signed
from sixthworld.rules.shadowrun4.kit import (
    DEPTH_LIMIT,
    LIST_LIMIT,
    Armor,
    Contact,
    Holder,
    Item,
    Quality,
    Spell,
    Weapon,
)
from sixthworld.rules.table import BaseSheet, Record
from sixthworld.rules.things import Thing

VERSION = 1
AVERAGE = 3
NATURAL_MAXIMUM = 6

Attribute = Literal[
    "body", "agility", "reaction", "strength", "charisma", "intuition", "logic", "willpower",
    "edge", "magic", "resonance",
]  # fmt: skip
ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
EVERYBODYS = ATTRIBUTES[:8]

Rating = Annotated[Count, Field(le=99)]
Karma = Annotated[Money, Field(ge=-(10**6), le=10**6)]


def read_essence(typed: str) -> str:
    text = unicodedata.normalize("NFKC", typed).replace(",", ".").replace("−", "-")
    if not re.fullmatch(r"-?([0-9]{1,2}(\.[0-9]{0,4})?|\.[0-9]{1,4})", text):
        raise ValueError("Type a number below 100 with at most four decimals, such as 6 or 4.35.")
    return f"{float(text):g}"


def things(title: str) -> Any:
    return Field([], title=title, max_length=LIST_LIMIT)


class Skill(Thing):
    rating: Rating = Field(1, title="Rating")
    attribute: Attribute = Field("agility", title="Linked attribute")
    kind: Literal["active", "knowledge", "language"] = Field("active", title="Kind")
    bonus: Signed = Field(0, title="Other dice", description="Always in its pool: implants, gear, qualities")
    specialty: Label = Field("", title="Specialization")

    @property
    def line(self) -> str:
        bonus = signed(self.bonus) if self.bonus else ""
        return joined(f"Rating {self.rating}", self.attribute.title(), bonus, self.specialty)


class Sheet(BaseSheet):
    alias: Label = Field("", title="Also known as")
    metatype: Label = Field("Human", title="Metatype")
    concept: Line = Field("", title="Concept", description="Street samurai")
    native: Line = Field("", title="Native language")
    description: Prose = Field("", title="Description")
    background: Prose = Field("", title="Background")

    natural: dict[Attribute, Rating] = {}
    augments: dict[Attribute, Signed] = {}  # what implants and magic add to the natural rating
    essence: Annotated[Label, AfterValidator(read_essence)] = Field("6", title="Essence")
    karma: Karma = Field(0, title="Karma")
    nuyen: Money = Field(0, title="Nuyen")

    reflexes: Signed = Field(0, title="Extra Initiative", description="From implants or magic")
    passes: Annotated[Count, Field(ge=1, le=9)] = Field(
        1, title="Initiative passes", description="Our default is 1"
    )

    physical: Count = 0
    stun: Count = 0
    physical_boxes: Signed = Field(
        0, title="Extra Physical boxes", description="Added to our default: 8 + half Body, rounded up"
    )
    stun_boxes: Signed = Field(
        0, title="Extra Stun boxes", description="Added to our default: 8 + half Willpower, rounded up"
    )
    wound_step: Rating = Field(
        3, title="Boxes for each −1 die", description="Our default is 3. At 0, wounds cost no dice"
    )
    ignored_boxes: Rating = Field(0, title="Boxes ignored", description="On each track, before dice are lost")

    specialization_dice: Rating = Field(2, title="For a specialization", description="Our default is 2")
    smartlink_dice: Rating = Field(2, title="For a smartlink", description="Our default is 2")

    skills: list[Skill] = things("Skills")
    weapons: list[Weapon] = things("Weapons")
    armor: list[Armor] = things("Armor")
    implants: list[Item] = things("Cyberware and bioware")
    gear: list[Item] = things("Gear")
    vehicles: list[Item] = things("Vehicles and drones")
    spells: list[Spell] = things("Spells")
    powers: list[Item] = things("Powers")
    spirits: list[Item] = things("Spirits and sprites")
    qualities: list[Quality] = things("Qualities")
    contacts: list[Contact] = things("Contacts")

    @model_validator(mode="after")
    def check_depth(self) -> Self:
        lists = (self.weapons, self.armor, self.implants, self.gear, self.vehicles, self.powers, self.spirits)
        holders: list[Holder] = [holder for each in lists for holder in each]
        if any(holder.depth > DEPTH_LIMIT for holder in holders):
            raise ValueError(f"Things go at most {DEPTH_LIMIT} deep. Add this one further out.")
        return self

    @property
    def arms(self) -> list[Weapon | Spell]:
        return [*self.weapons, *self.spells]

    def rating(self, attribute: Attribute) -> int:
        """The augmented one, which is what rolls."""
        return max(0, self.natural.get(attribute, 0) + self.augments.get(attribute, 0))

    def written(self, attribute: Attribute) -> str:
        natural, augmented = self.natural.get(attribute, 0), self.rating(attribute)
        return str(natural) if natural == augmented else f"{natural} ({augmented})"

    @property
    def attributes(self) -> list[Attribute]:
        return [each for each in ATTRIBUTES if each in EVERYBODYS or self.written(each) != "0"]

    @property
    def initiative(self) -> int:
        return max(0, self.rating("reaction") + self.rating("intuition") + self.reflexes)


class Place(Record):
    """In the order of one Combat Turn."""

    id: Id
    turn_id: Id
    score: Count
    passes: Count
    acted: Count = 0


class Npc(Sheet):
    place: Place | None = None  # one taken while hidden, when any change to the scene would give them away
    seen: Prose = Field("", title="What players see of them")


S = TypeVar("S", bound=Sheet)


def average() -> dict[Attribute, int]:
    return dict.fromkeys(EVERYBODYS, AVERAGE)
