"""What the table shares: the GM's calls, opposed tests that wait for their other side, and initiative."""

from typing import Annotated, Any

from pydantic import Field

from sixthworld.rules.dice import limits
from sixthworld.rules.fields import Count, Id, Signed
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.shadowrun4.pools import Test
from sixthworld.rules.shadowrun4.sheet import Place
from sixthworld.rules.table import BaseSheet, Record, Table
from sixthworld.rules.things import maybe

WAITING_LIMIT = 30
CAST_LIMIT = 200
AVERAGE_THRESHOLD = 2

Threshold = Annotated[Count, Field(ge=limits.THRESHOLD.lowest, le=limits.THRESHOLD.highest)]
Ids = Annotated[list[Id], Field(max_length=CAST_LIMIT)]


class Asked(Record):
    """A character in a call. Once they have rolled, they stay only while the threshold is hidden."""

    id: Id
    roll: Id = ""
    hits: Count = 0


class Call(Record):
    id: Id
    test: Test
    modifier: Signed = 0
    threshold: Threshold = 1
    hidden: bool = False
    asked: list[Asked] = Field([], max_length=CAST_LIMIT)

    @property
    def notation(self) -> str:
        """As anybody may read it."""
        return self.test.name if self.hidden else f"{self.test.name} ({self.threshold})"


class Contest(Record):
    """An opposed test whose first side has rolled. Its id is that roll's."""

    id: Id
    actor: Id
    hits: Count
    against: Ids
    test: Test  # what the other side is asked to roll
    modifier: Signed = 0  # what bears on both sides
    tied_with: Id = ""  # the other side's roll, while a stalemate waits for the GM


class Scene(BaseSheet):
    calls: list[Call] = Field([], max_length=WAITING_LIMIT)
    contests: list[Contest] = Field([], max_length=WAITING_LIMIT)
    turn: int = Field(0, ge=0)  # 0 outside a fight
    turn_id: Id = ""
    places: list[Place] = Field([], max_length=CAST_LIMIT)


def scene_of(table: Table[Any]) -> Scene:
    scene: Scene = table.scene
    return scene


def chair_of(table: Table[Any], who: str) -> Table[Any]:
    """The GM may roll from the scene for anybody in it. A sheet rolls only for itself."""
    if table.chair != "scene":
        return table
    return maybe(table.hidden_foes(), who) or table.reach(who)


def names(table: Table[Any], ids: list[str]) -> str:
    cast = table.cast
    return ", ".join(cast[each] for each in ids if each in cast)


def check_room(waiting: list[Any]) -> None:
    if len(waiting) >= WAITING_LIMIT:
        raise Refusal(f"{WAITING_LIMIT} tests are waiting already. The GM can dismiss some.")
