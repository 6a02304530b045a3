"""What is stored of a samurai."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from sixthworld.rules.fields import Count, Id, Label, Line, Money, Prose, read_number
from sixthworld.rules.gizen.entries import Few, Gift, Kit, Move, StatName, Step
from sixthworld.rules.table import BaseSheet, Record, Table
from sixthworld.rules.things import Thing

VERSION = 1
STARTING_HONOR = 3
HONOR_LIMIT = 99
LIST_LIMIT = 200
Rating = Annotated[int, Field(ge=-9, le=9), BeforeValidator(read_number)]
Honor = Annotated[int, Field(ge=0, le=HONOR_LIMIT)]
Boxes = Annotated[int, Field(ge=1, le=20), BeforeValidator(read_number)]
Fate = Literal["", "dead", "retired", "monster"]


class Known(Thing):
    """A copy of a move, under its owner's name for it."""

    move: Move
    style: Prose = ""
    variant: Label = ""
    lender: Id = ""  # the move or augmentation that it comes through
    price: Few[Step] = ()
    spent: Literal["", "scene", "rest", "session"] = ""  # until then

    @property
    def title(self) -> str:
        return self.name or self.move.name


class Gear(Kit, Thing):
    equipped: bool = False
    empty: bool = False
    displaced: bool = False  # by a conjured weapon, until that is gone

    def has_tag(self, tag: str) -> bool:
        return tag in self.tags.casefold().replace(",", " ").split()


class Boon(Gift, Thing):
    count: Count = 1


class Blow(Thing):
    """An Injury that waits for its box. Its name is what dealt it."""

    least: Id = ""  # the mildest wound that will do
    pierces: bool = False
    kills: bool = False


class Favor(Thing):
    name: Label = Field("", title="Who")
    way: Literal["they owe me", "I owe them"] = Field("they owe me", title="Which way")
    text: Line = Field("", title="What for")


class Companion(Thing):
    """A clone, an Oni or a familiar: an NPC that belongs to a samurai, and travels with their sheet."""

    boxes: Boxes = Field(1, title="Injury boxes")
    focus: Rating = Field(0, title="Focus")
    vigilance: Rating = Field(0, title="Vigilance")
    honor: Count = Field(0, title="Honor", description="For a clone")
    shadow: Count = Field(0, title="Shadow", description="For a clone")
    harm: Count = 0
    text: Line = Field("", title="Notes")

    @property
    def in_play(self) -> bool:
        return self.harm < self.boxes


class Oath(Thing):
    sessions: Count = 2  # how many more may end before it falls due


class Reckoning(Thing):
    """The questions of a session that has ended."""

    honor: Honor | None = None  # what it ended on, put aside if the next one starts before the answers
    oaths: Annotated[list[Oath], Field(max_length=LIST_LIMIT)] = []


class Advance(Thing):
    """A marked box of the playbook. Its name is what it went on."""

    struck: bool = False
    stat: StatName | None = None


class Draft(Record):
    heir: bool  # with no default, so that an empty draft is still stored
    picks: Annotated[dict[Id, Few[Id]], Field(max_length=20)] = {}
    own_focus: Line = ""
    barred: Id = ""  # the Focus and Vigilance of the one whose heir this is


class Sheet(BaseSheet):
    draft: Draft | None = None
    family: Label = Field("", title="Family name")
    playbook: Id = ""
    clan: Id = ""
    body: Label = Field("", title="Body", description="Human, AI, Nemurani, Uplift or your own")
    giri: Prose = Field("", title="Giri: your duty")
    ninjo: Prose = Field("", title="Ninjo: your desire")
    focus: Rating = Field(0, title="Focus")
    vigilance: Rating = Field(0, title="Vigilance")
    void: Rating = Field(0, title="Void")
    honor: Honor = STARTING_HONOR
    shadow: Count = Field(0, title="Shadow", description="A change made here brings no Shadow move")
    shadow_peak: Count = Field(0, title="Highest Shadow so far")
    shadow_moves_owed: Count = Field(0, title="Shadow moves to take")
    advancements_owed: Count = Field(0, title="Advancements to take")
    credits: Money = Field(0, title="Energy credits", description="Below 0 is a debt")
    fate: Fate = ""
    asked_about_shadow: bool = False
    between_sessions: bool = False
    injuries: Annotated[list[Id], Field(max_length=LIST_LIMIT)] = []
    blows: Annotated[list[Blow], Field(max_length=LIST_LIMIT)] = []
    moves: Annotated[list[Known], Field(max_length=LIST_LIMIT)] = []
    boons: Annotated[list[Boon], Field(max_length=LIST_LIMIT)] = []
    advances: Annotated[list[Advance], Field(max_length=LIST_LIMIT)] = []
    oaths: Annotated[list[Oath], Field(max_length=LIST_LIMIT)] = []
    reckonings: Annotated[list[Reckoning], Field(max_length=LIST_LIMIT)] = []
    forebears: Annotated[list[Line], Field(max_length=LIST_LIMIT)] = []
    gear: list[Gear] = Field([], title="Gear", max_length=LIST_LIMIT)
    favors: list[Favor] = Field([], title="Favors", max_length=LIST_LIMIT)
    companions: list[Companion] = Field([], title="Companions", max_length=LIST_LIMIT)

    @property
    def is_draft(self) -> bool:
        return self.draft is not None

    @property
    def in_play(self) -> bool:
        return not (self.fate or self.is_draft) and self.honor > 0

    def ended_on(self, reckoning: Reckoning) -> int:
        return self.honor if reckoning.honor is None else reckoning.honor


Seat = Table[Sheet]
