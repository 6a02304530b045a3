"""What is stored of a character or an NPC."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from sixthworld.rules.fields import Count, Id, Label, Line, Money, Price, Signed, fold, read_number
from sixthworld.rules.table import BaseSheet, Record, Table
from sixthworld.rules.things import Thing

VERSION = 1
LIST_LIMIT = 200
WAITING_LIMIT = 60
KARMA_LIMIT = 1_000_000
USUAL_TARGET = 4  # the primer has no table of target numbers

Metatype = Literal["human", "dwarf", "elf", "ork", "troll"]
Attribute = Literal["body", "quickness", "strength", "charisma", "intelligence", "willpower"]
Pool = Literal["combat", "task", "control", "hacking", "spell", "astral"]
PoolOrNone = Literal["", Pool]
Level = Literal["L", "M", "S", "D"]
Harm = Literal["physical", "stun"]
Form = Literal["ranged", "melee", "blast", "spell"]

Rating = Annotated[int, Field(ge=0, le=50), BeforeValidator(read_number)]
Score = Annotated[Rating, Field(ge=1)]
Target = Annotated[Rating, Field(ge=2)]
Karma = Annotated[int, Field(ge=0, le=KARMA_LIMIT), BeforeValidator(read_number)]


class Skill(Thing):
    rating: Score = Field(3, title="Rating")
    pool: PoolOrNone = Field("", title="Pool that adds to it")

    @property
    def line(self) -> str:
        return f"Rating {self.rating}" + (f" · {self.pool.title()} Pool" if self.pool else "")


class Damage(Record):
    power: Score = Field(6, title="Power")
    level: Level = Field("M", title="Damage level")
    track: Harm = Field("physical", title="Track")
    form: Form = Field("ranged", title="Kind of attack")

    @property
    def code(self) -> str:
        return f"{self.power}{self.level}" + (" stun" if self.track == "stun" else "")


class Weapon(Damage, Thing):
    skill: Label = Field("", title="Skill", description="As on the sheet, such as Pistols")
    modifier: Signed = Field(0, title="Target number modifier", description="A Smartlink-II is −2")

    @property
    def line(self) -> str:
        return f"{self.code} · {self.form}"


class Note(Thing):
    text: Line = Field("", title="Details")

    @property
    def line(self) -> str:
        return self.text


class Side(Record):
    """One roll of a contest."""

    roll: Id
    successes: Count = 0


class Contest(Record):
    """An attack, a haggle or an opposed test. It waits on the sheet that has to answer it."""

    id: Id  # that of the roll that began it, if one did
    kind: Literal["attack", "haggle", "opposed"]
    by: Label = ""
    by_id: Id = ""  # empty for a hidden NPC
    against: Label = ""
    what: Label = ""
    successes: Count = 0
    dodge: Side | None = None
    answer: Side | None = None
    damage: Damage = Damage()
    attribute: Attribute = "intelligence"  # each side's is the other's target number
    price: Price = 0
    selling: bool = False  # the side that began it

    @property
    def net(self) -> int:
        """In favour of the side that began it."""
        return self.successes - sum(side.successes for side in (self.dodge, self.answer) if side)

    @property
    def is_answered(self) -> bool:
        """Whether it is back with the side that began it. An attack never is."""
        return self.kind != "attack" and self.answer is not None


class Sheet(BaseSheet):
    metatype: Metatype = Field("human", title="Metatype")
    concept: Label = Field("", title="Concept", description="Street samurai, decker, fixer…")
    look: Line = Field("", title="What others see")

    body: Score = Field(3, title="Body")
    quickness: Score = Field(3, title="Quickness")
    strength: Score = Field(3, title="Strength")
    charisma: Score = Field(3, title="Charisma")
    intelligence: Score = Field(3, title="Intelligence")
    willpower: Score = Field(3, title="Willpower")

    initiative_base: Rating = Field(3, title="Initiative", description="The 4 of 4+1D6")
    initiative_dice: Annotated[Rating, Field(le=10)] = Field(1, title="Initiative dice")
    armor: Rating = Field(0, title="Armor", description="Comes off an attack’s Power")
    resistance_dice: Rating = Field(0, title="Extra resistance dice", description="Besides a troll’s own")

    combat_pool: Rating = Field(0, title="Combat Pool")
    task_pool: Rating = Field(0, title="Task Pool")
    control_pool: Rating = Field(0, title="Control Pool")
    hacking_pool: Rating = Field(0, title="Hacking Pool")
    spell_pool: Rating = Field(0, title="Spell Pool")
    astral_pool: Rating = Field(0, title="Astral Pool")
    spent: dict[Pool, Rating] = {}

    karma: Karma = Field(0, title="Unspent Karma")
    total_karma: Karma = Field(0, title="Total Karma")
    starting_pool: Rating = Field(1, title="Starting Karma Pool", description="1 is our default")
    burned: Karma = Field(0, title="Karma Pool burned")
    karma_spent: Karma = 0
    hand_of_god: Literal["unused", "asked", "used"] = "unused"

    stun: Annotated[Count, Field(le=10)] = 0
    physical: Count = 0
    stable: bool = False

    initiative: Annotated[int, Field(ge=-999, le=999)] | None = None  # this combat turn's
    acted: Count = 0  # in so many of its passes
    waiting: list[Contest] = Field([], max_length=WAITING_LIMIT)

    nuyen: Money = Field(0, title="Nuyen")
    skills: list[Skill] = Field([], title="Skills", max_length=LIST_LIMIT)
    weapons: list[Weapon] = Field([], title="Weapons and spells", max_length=LIST_LIMIT)
    gear: list[Note] = Field([], title="Gear and cyberware", max_length=LIST_LIMIT)
    contacts: list[Note] = Field([], title="Contacts", max_length=LIST_LIMIT)

    @property
    def answered(self) -> list[Contest]:
        return [contest for contest in self.waiting if contest.is_answered]

    def skill_named(self, name: str) -> Skill | None:
        return next((skill for skill in self.skills if fold(skill.name) == fold(name)), None)


Seat = Table[Sheet]


def is_npc(table: Seat) -> bool:
    return table.chair != "character"
