"""A roll as it stands after its invokes, and the result that this comes to."""

from dataclasses import replace
from typing import Literal

from sixthworld.rules import dice
from sixthworld.rules.dice import limits
from sixthworld.rules.dice.fate import DICE, EARNS_FATE_POINT, Colour, Fate, Side
from sixthworld.rules.dice.outcomes import against_opponent
from sixthworld.rules.fate import kit
from sixthworld.rules.fate.ladder import STYLE
from sixthworld.rules.fate.sheet import Fire, Manner
from sixthworld.rules.table import Record

Action = Literal["overcome", "advantage", "attack", "defend"]
COLOURS: dict[Action, Colour] = {"attack": "red", "defend": "blue"}


class Throw(Record):
    """A roll's memory."""

    action: Action
    terms: kit.Terms
    npc: bool = False  # so its card keeps its numbers to itself
    faces: list[int] = []
    rating: int = 0  # red or blue
    plus: int = 0
    gel: bool = False
    against: int | None = None

    invokes: kit.Terms = []  # a reroll adds 0
    paid: list[str] = []  # the aspects that have had a Fate point
    rerolled: list[list[int]] = []
    offer: Literal["", "taken", "declined"] = ""

    aspect: str = ""  # that an advantage creates
    opponent: str = ""  # as the table knows them
    target: str = ""  # the id of the sheet that holds the hit
    hit: str = ""
    manner: Manner = "lethal"
    stress: int = 0
    standing: str = ""  # of the hit, once it has a defence
    buying: bool = False
    eased: bool = False
    weapon: str = ""
    fire: Fire = "no ammo"
    emptied: bool = False
    clearable: list[tuple[str, str]] = []  # the slots and names of social consequences that this feat matches
    ending: str = ""  # once it can no longer be changed

    @property
    def expression(self) -> Fate:
        rating = min(self.rating, limits.RATING.highest)
        colour = COLOURS.get(self.action, "") if rating else ""
        return Fate(Side(kit.total(self.terms) + kit.total(self.invokes), colour, rating))

    @property
    def total(self) -> int:
        return self.expression.side.skill + sum(self.faces)

    @property
    def shifts(self) -> int | None:
        return None if self.against is None else self.total - self.against

    @property
    def effect(self) -> int:
        """The stress that red dice add, or that blue dice absorb."""
        if self.action == "defend" and self.gel:
            return self.rating
        return self.expression.side.effect(tuple(self.faces)) + self.plus

    @property
    def has_style(self) -> bool:
        return (self.shifts or 0) >= STYLE

    @property
    def can_ease(self) -> bool:
        return self.action == "attack" and self.has_style and not self.eased

    @property
    def is_offered(self) -> bool:
        return not self.offer and len(self.faces) == DICE and sum(self.faces) <= EARNS_FATE_POINT

    @property
    def result(self) -> dice.Result:
        thrown = dice.read(self.expression, " ".join(map(str, self.faces)))
        outcome = None if self.shifts is None else against_opponent(self.shifts)
        return replace(thrown, outcome=outcome, detail=self.detail)

    @property
    def detail(self) -> str:
        if not self.effect:
            return ""
        if self.action == "attack":
            return f"+{self.effect} stress on a hit"
        return f"absorbs {self.effect} stress{' from gel rounds' * self.gel}"
