"""What the table shares: whose turn it is, the bids to steal it, and the situation's aspects."""

from pydantic import Field

from sixthworld.rules.fate.sheet import Seat, room
from sixthworld.rules.fields import Count, Id
from sixthworld.rules.table import BaseSheet, Record
from sixthworld.rules.things import Thing

OUT = {"out": True}  # what a sheet shares with the crew while it is out of the conflict


class Situation(Thing):
    """An aspect of the scene, with the free invokes that each side holds on it."""

    crew: Count = 0
    gm: Count = 0
    boost: bool = False


class Bid(Record):
    id: Id
    sacrificed: Count = 0
    spot: int = 0
    favoured: bool = False  # by the GM, to break a tie

    @property
    def strength(self) -> tuple[int, int, bool]:
        return self.sacrificed, self.spot, self.favoured


class Scene(BaseSheet):
    round: int = 0  # of the conflict, if there is one
    turn: Id = ""  # who was handed the initiative; it waits for them while it is stolen
    acted: list[Id] = Field([], max_length=1000)
    stolen: dict[Id, Count] = {}  # the extra actions used in this round
    bids: list[Bid] = room()
    aspects: list[Situation] = room()
    gm_fate: int = 0  # above or below the one for each character that a scene starts with

    @property
    def moment(self) -> str:
        """Changes with every hand-off."""
        return f"{self.round}.{len(self.acted)}"


def recount(before: Scene, after: Scene) -> str:
    if before.round != after.round:
        return f"is in round {after.round} of a conflict" if after.round else "is out of the conflict"
    if before.aspects != after.aspects:
        names = ", ".join(aspect.name for aspect in after.aspects)
        return f"has a change of situation: {names}" if names else "has no situation aspect left"
    if before.gm_fate != after.gm_fate:
        return f"has {'fewer' if after.gm_fate < before.gm_fate else 'more'} Fate points for the GM"
    return "has a change in the turn order"


def is_npc(table: Seat) -> bool:
    return table.chair != "character"


def characters(table: Seat) -> int:
    return len(table.crew) + (table.chair == "character")


def gm_fate(table: Seat) -> int:
    scene: Scene = table.scene
    return max(0, characters(table) + scene.gm_fate)


def is_out(table: Seat, who: str) -> bool:
    """A crewmate's sheet need not be fetched for this."""
    return OUT in table.crew[who].shares if who in table.crew else bool(table.reach(who).sheet.out)


def standing(table: Seat) -> dict[str, str]:
    """In one order from every chair: the characters by name, then the NPCs."""
    foes, cast = table.archive.foes(), table.cast
    order = sorted(cast, key=lambda who: (who in foes, cast[who].casefold(), who))
    return {who: cast[who] for who in order if not is_out(table, who)}


def next_up(table: Seat) -> dict[str, str]:
    """Who can be handed the initiative in this round. With nobody left, anybody may open the next."""
    scene: Scene = table.scene
    return {who: name for who, name in standing(table).items() if who not in (*scene.acted, scene.turn)}


def live_bids(table: Seat) -> list[Bid]:
    present = standing(table)
    return [bid for bid in table.scene.bids if bid.id in present]


def thieves(table: Seat) -> list[str]:
    """Whoever has stolen the initiative, or all who are tied for it."""
    bids = live_bids(table)
    return [bid.id for bid in bids if bid.strength == max(each.strength for each in bids)]


def place(table: Seat, name: str, free: int, *, boost: bool = False, for_gm: bool) -> None:
    """An aspect that is already there gains the invokes."""
    aspects: list[Situation] = table.scene.aspects
    same = (each for each in aspects if each.name.casefold() == name.casefold() and each.boost == boost)
    if (aspect := next(same, None)) is None:
        aspects.append(aspect := Situation(id=table.new_id(), name=name, boost=boost))
    if for_gm:
        aspect.gm += free
    else:
        aspect.crew += free
