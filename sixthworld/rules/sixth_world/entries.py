"""What the catalogues hold."""

from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, PlainSerializer

from sixthworld.rules import dice
from sixthworld.rules.fields import Count, Id, Label, Name, Price, Prose, Signed
from sixthworld.rules.sixth_world.effects import Boon, Effect, StatName, Step, When
from sixthworld.rules.table import Record

Kind = Literal[
    "weapon", "armor", "implant", "deck", "program", "vehicle", "drone", "drug", "supplies", "talisman",
    "spell", "spirit", "totem", "summon",
]  # fmt: skip
RATINGS = (
    "system", "mask", "hardening", "storage", "harm", "search", "guard", "enthrall", "mentor", "power",
    "armor", "wounds", "frame", "sensors", "fuel", "seats", "tactical",
)  # fmt: skip
Boxes = Annotated[Count, Field(le=30)]


@lru_cache(maxsize=1_000)  # every weapon of a sheet, each time that it is opened
def plain_dice(notation: str) -> str:
    try:
        expression = dice.parse(notation) if notation else None
    except dice.DiceError as error:
        raise ValueError(error.message) from None
    if expression and expression.kind != "sum":
        raise ValueError("Damage is plain dice, such as 1d8+1 or 2d6b.")
    return str(expression or "")


def as_pairs(choices: Any) -> Any:
    return tuple(choices.items()) if isinstance(choices, dict) else choices


def as_mapping(pairs: Any) -> Any:
    if isinstance(pairs, list) and all(isinstance(pair, list) for pair in pairs):
        return {str(key): value for key, value in pairs}
    return pairs


def in_order(ratings: dict[str, int]) -> dict[str, int]:
    if unknown := ratings.keys() - RATINGS:
        raise ValueError(f"There is no rating called “{min(unknown)}”.")
    return {rating: ratings[rating] for rating in RATINGS if rating in ratings}


Damage = Annotated[Label, AfterValidator(plain_dice)]
# Postgres does not keep the order of a stored mapping's keys, and the order of these three shows.
Choices = Annotated[tuple[tuple[str, str], ...], BeforeValidator(as_pairs)]
Look = Annotated[dict[str, tuple[str, ...]], BeforeValidator(as_mapping), PlainSerializer(as_pairs)]
Ratings = Annotated[dict[str, Annotated[Signed, Field(ge=-9, le=30)]], AfterValidator(in_order)]


class Topic(Record):
    id: Id
    name: Name
    text: Prose = ""
    effects: tuple[Effect, ...] = ()


class Need(Record):
    when: When
    otherwise: str


class Usable(Topic):
    """A move or an item: what it asks before it is used, and what using it does."""

    target: Literal["", "bonded", "crewmate", "anyone", "optional", "contact"] = ""
    choices: Choices = ()
    choices_from: Literal["", "fire-modes", "spells", "spirits", "weapons"] = ""
    amount: Literal["", "essence", "karma", "days"] = ""
    does: tuple[Step, ...] = ()


class Outcome(Record):
    text: str
    picks: int = 0
    does: tuple[Step, ...] = ()


class Choice(Record):
    id: str
    text: str
    when: When = ()
    does: tuple[Step, ...] = ()


class Move(Usable):
    source: str = ""  # the file that it is in: core, secondary, an archetype...
    label: str = ""  # in the log, where its item or choice says more than its name
    aliases: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    roll: str = ""  # a stat, `bond`, `karma`, `spell`, `spirit`, `flat`, or a rating of the item used
    counts_as: str = ""
    uses: When = ()  # the tags of the items that it can be made with
    lacking: str = ""  # what to say with no such item; without it, the item is optional
    needs: tuple[Need, ...] = ()
    drawer: str = ""  # for a move that is played out in a drawer of its own
    builds_on: str = ""  # a move without which it does little
    strong: Outcome | None = None
    weak: Outcome | None = None
    miss: Outcome | None = None
    options: tuple[Choice, ...] = ()

    def outcome(self, band: str) -> Outcome:
        outcome: Outcome | None = getattr(self, band)
        return outcome or Outcome(text="The GM makes a move.")


class Gear(Usable):
    kind: Kind
    group: Label = ""
    counts_as: Id = ""  # an item that it stands in for, as a host and wherever a rule names that one
    price: Price | None = None
    tags: tuple[str, ...] = ()
    range: tuple[str, ...] = ()
    damage: Damage = ""
    ammo: Boxes = 0
    supply: Count | None = None
    armor: Count = 0
    essence: Boxes = 0
    capacity: Boxes = 0
    fits: tuple[str, ...] = ()
    includes: tuple[str, ...] = ()
    # For a built-in gun: each class of weapon that it can be, and its price.
    models: dict[str, int] = Field(default_factory=dict)
    disguise: int = 0  # the extra price of a version that is not obvious
    size: Count = 0
    minutes: Annotated[Price, Field(le=1_000_000)] = 0
    ratings: Ratings = Field(default_factory=dict)
    detail: str = ""  # a question to ask when it is bought, whose answer joins its name
    verb: str = ""  # the label of the button that uses it


class State(Topic):
    """A boon that is switched on and off by hand, or steps that happen at each tap."""

    group: Literal["magic", "matrix", "chrome", "afflictions"]  # where its switch shows
    said: str = ""  # in the log, after the name
    needs: When = ()
    boon: Boon | None = None
    does: tuple[Step, ...] = ()


class Metatype(Topic):
    moves: tuple[str, ...]


class GearChoice(Record):
    id: str
    label: str
    count: int
    options: tuple[str, ...]


class CyberwareChoice(Record):
    options: tuple[str, ...] = ()
    enhancements: dict[str, int] = {}
    budget: int = 0
    models: tuple[str, ...] = ()


class ContactChoice(Record):
    count: int
    options: tuple[str, ...]


class BondPrompt(Record):
    kind: Literal["debt", "favor"]
    text: str


class Archetype(Topic):
    tags: tuple[str, ...] = ()
    stats: tuple[StatName, ...]
    look: Look
    gear: tuple[str, ...]
    choices: tuple[GearChoice, ...]
    paired: tuple[str, ...] = ()
    cyberware: CyberwareChoice | None = None
    spells: bool = False
    codes: tuple[str, ...] = ()  # examples of the code that it lives by, if it has one
    contacts: ContactChoice
    funds: int
    moves: tuple[str, ...]
    more_moves: tuple[str, ...] = ()  # from elsewhere, which it can learn as its own
    electives: int = 0
    bonds: tuple[BondPrompt, ...]
