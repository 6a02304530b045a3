"""A runner's stored sheet: choices and current values, never totals."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field

from sixthworld.rules.fields import Count, Id, Label, Line, Money, Name, Prose, Signed, fold
from sixthworld.rules.sixth_world.effects import Boon, StatName
from sixthworld.rules.sixth_world.entries import Archetype, Gear, Move
from sixthworld.rules.table import BaseSheet, Crewmate, Record, Table

VERSION = 1
LIST_LIMIT = 500
LEDGER_LIMIT = 5_000

# out: unconscious. down: needs stabilizing. stable: stabilized, still out of action. lost: First Aid failed.
Condition = Literal["", "out", "down", "bleeding", "stable", "lost", "dead"]


class Item(Gear):
    """A copy of a catalogue entry, which `ref` names, with the marks of use."""

    ref: Id = ""
    stowed: bool = False  # armor not worn, a program not loaded, an implant not yet installed
    host: Id = ""  # the implant that holds this one
    built_in: bool = False  # came with its host, and takes no room
    fired: Count = 0
    harm: Count = 0  # against its wounds, Frame or System
    fuel_used: Count = 0
    services: Count = 0  # a spirit's, a drone's autonomous moves, or what a fetish stores
    committed: Count = 0  # Essence
    subject: Id = ""  # a drone's mode, or what a focus was made for


class Active(Boon):
    """A boon on the sheet."""

    id: Id
    hold: Count = 0
    refill: Count = 0  # a focus's hold after a rest
    committed: Count = 0  # Essence: a focus returns it, and a sustained spell spends it
    item: Id = ""  # it ends if this item goes
    partner: Id = ""  # the runner who has the other half of a sustained spell


class Contact(Record):
    id: Id
    name: Name
    notes: Line = ""
    away: Count = 0  # days
    failures: Count = 0
    favors: Count = 0  # owed to them


class Bond(Record):
    id: Id
    kind: Literal["debt", "favor"]
    runner: Id = ""
    name: Name  # as it was, for when they are no longer in the crew
    text: Line = ""

    def shown_name(self, crew: Mapping[str, Crewmate]) -> str:
        return crew[self.runner].name if self.runner in crew else self.name

    @property
    def person(self) -> str:
        """The same for every bond with one person."""
        return self.runner or f"name:{fold(self.name)}"


class Payment(Record):
    id: Id
    amount: Money
    note: Line = ""


class Habit(Record):
    id: Id  # the drug's
    name: Name
    clean: Count = 0  # game sessions without it
    dosed: bool = False  # in this game session
    test_due: bool = False


class Prompt(Record):
    """A reminder that stays until it is dealt with."""

    id: Id
    text: str
    what: str = ""  # `xp`, or a move to offer


class Draft(Record):
    """The picks of guided creation. Gear and moves are made from them when it is finished."""

    funds: int  # the 3d6, or 0 before they are rolled
    picks: dict[str, list[str]] = {}
    inventions: Annotated[list[Item], Field(max_length=20)] = []  # spirits and totems of the player's own


class Kept(Record):
    """Copies of the homebrew that a sheet leans on without owning it."""

    archetypes: Annotated[
        list[Archetype], Field(max_length=1)
    ] = []  # a list, so that undo takes it out whole
    moves: Annotated[list[Move], Field(max_length=LIST_LIMIT)] = []
    gear: Annotated[list[Gear], Field(max_length=LIST_LIMIT)] = []


class Sheet(BaseSheet):
    archetype: Id = ""
    metatype: Id = ""
    real_name: Label = ""
    look: Line = ""
    code: Prose = ""
    stats: dict[StatName, Signed] = {}

    lethal: Count = 0
    stun: Count = 0
    condition: Condition = ""
    gut_check: Literal["", "lethal", "stun"] = ""  # owed, for a hit of this kind
    injury_owed: bool = False
    fresh_injury: Id = ""  # picked since they were last stabilized
    injuries: list[str] = []
    care: Count = 0  # days of rest toward the next wound box

    essence_spent: Count = 0
    essence_lost: Count = 0  # to implants that have since been taken out
    karma_earned: Signed = 0
    karma_spent: Count = 0
    xp: Count = 0
    prep: Count = 0
    advances: Count = 0
    free_advances: Count = 0
    raised: list[StatName] = []

    moves: Annotated[list[Move], Field(max_length=LIST_LIMIT)] = []
    items: Annotated[list[Item], Field(max_length=LIST_LIMIT)] = []
    actives: Annotated[list[Active], Field(max_length=LIST_LIMIT)] = []
    contacts: Annotated[list[Contact], Field(max_length=LIST_LIMIT)] = []
    bonds: Annotated[list[Bond], Field(max_length=LIST_LIMIT)] = []
    habits: Annotated[list[Habit], Field(max_length=LIST_LIMIT)] = []
    prompts: Annotated[list[Prompt], Field(max_length=LIST_LIMIT)] = []
    ledger: Annotated[list[Payment], Field(max_length=LEDGER_LIMIT)] = []

    overrides: dict[str, Signed] = {}
    breaches: list[str] = []  # rules that creation was finished in spite of
    waived: Annotated[list[str], Field(max_length=LIST_LIMIT)] = []
    draft: Draft | None = None
    kept: Kept | None = None

    @property
    def is_draft(self) -> bool:
        return self.draft is not None

    @property
    def wounds(self) -> int:
        return self.lethal + self.stun

    @property
    def nuyen(self) -> int:
        return sum(payment.amount for payment in self.ledger)

    def items_of(self, *kinds: str) -> list[Item]:
        return [item for item in self.items if item.kind in kinds]

    def bond_with(self, person: str) -> int:
        return sum(bond.person == person for bond in self.bonds)


def own(gear: Gear, item_id: str) -> Item:
    return Item(**{**gear.document(), "id": item_id, "ref": gear.id})


Seat = Table[Sheet]
