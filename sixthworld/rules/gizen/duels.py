"""A formal duel, from the challenge to the Stakes. Duels are the scene that the table shares."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from sixthworld.rules.fields import Id, Line, Signed, read_number
from sixthworld.rules.gizen.injuries import Npc, injure
from sixthworld.rules.gizen.samurai import total
from sixthworld.rules.gizen.sheet import Blow
from sixthworld.rules.gizen.standing import change_honor
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.table import BaseSheet, Record, Table

DUEL_MOVE = "duel"
WAGER_LIMIT = 3
Rule = Literal["touch", "cut", "death"]
Stakes = Literal["honor", "truth", "agreement"]
Wager = Annotated[int, Field(ge=1, le=WAGER_LIMIT), BeforeValidator(read_number)]
Pair = Annotated[list[Id], Field(max_length=2)]
RULES: dict[Rule, str] = {"touch": "to first touch", "cut": "to first cut", "death": "to the death"}
ENDINGS: dict[Rule, str] = {"touch": "spared", "cut": "cut", "death": "cut down"}


class Duel(Record):
    id: Id
    sides: Annotated[Pair, Field(min_length=2)]
    rule: Rule
    stakes: Stakes
    wager: Wager = 1
    matter: Line = ""
    undecided: Pair = []  # who has yet to accept
    initiative: Annotated[dict[Id, Signed], Field(max_length=2)] = {}
    striker: Id = ""
    winner: Id = ""

    def other(self, side: str) -> str:
        return self.sides[self.sides[0] == side]

    @property
    def prize(self) -> str:
        return {"honor": f"{self.wager} Honor", "truth": "the truth", "agreement": "an agreement"}[
            self.stakes
        ]

    @property
    def terms(self) -> str:
        return f"{RULES[self.rule]}, for {self.prize}{f': {self.matter}' if self.matter else ''}"

    @property
    def stage(self) -> str:
        if self.winner:
            return "decided"
        if self.undecided:
            return "proposed"
        return "under way" if self.striker else "waiting on the Initiative"

    @property
    def is_joined(self) -> bool:
        return not self.undecided and not self.winner


class Scene(BaseSheet):
    duels: Annotated[list[Duel], Field(max_length=50)] = []


def duels_in_view(table: Table[Any]) -> list[Duel]:
    """One with a hidden or departed side is as good as absent, and so is one that a side fell out of."""
    present = [duel for duel in table.scene.duels if all(side in table.cast for side in duel.sides)]
    return [
        duel for duel in present if duel.winner or all(table.reach(side).sheet.in_play for side in duel.sides)
    ]


def leave(table: Table[Any], *sides: str) -> None:
    table.scene.duels = [duel for duel in table.scene.duels if not {*duel.sides} & {*sides}]


def duel_of(table: Table[Any], side: str) -> Duel | None:
    return next((duel for duel in duels_in_view(table) if side in duel.sides), None)


def own_duel(table: Table[Any]) -> Duel:
    if (duel := duel_of(table, table.id)) is None:
        raise Refusal("That duel is over.")
    return duel


def open_duel(table: Table[Any], duel: Duel) -> None:
    if duel.sides[0] == duel.sides[1]:
        raise Refusal("A duel takes two.", "opponent")
    for side in duel.sides:
        seat = table.reach(side)
        if not seat.sheet.in_play or duel_of(table, side):
            why = "is already in a duel" if seat.sheet.in_play else "is in no state to fight"
            raise Refusal(f"{seat.known_as} {why}.", "opponent")
    players = [side for side in duel.sides if not isinstance(table.reach(side).sheet, Npc)]
    if not players:
        raise Refusal("One side has to be a player’s samurai.", "opponent")
    duel.undecided = [side for side in players if side != table.id]
    duel.striker = players[0] if len(players) == 1 else ""
    leave(table, *duel.sides)
    table.scene.duels.append(duel)


def decide(table: Table[Any], duel_id: str, *, won: bool) -> None:
    """Even if the winning stroke took their last Honor."""
    duel = next((each for each in table.scene.duels if each.id == duel_id), None)
    if duel and not duel.winner and duel.other(table.id) in table.cast:
        duel.winner = table.id if won else duel.other(table.id)
        table.say(f"{'won' if won else 'lost'} the duel with {table.cast[duel.other(table.id)]}")


def conclude(table: Table[Any], duel: Duel, ending: Rule) -> None:
    """The winner does as they like, but only the agreed ending takes the Stakes."""
    winner, loser = table.reach(duel.winner), table.reach(duel.other(duel.winner))
    kept = ending == duel.rule
    verdict = f"takes the Stakes, {duel.prize}" if kept else "forfeits the Stakes by breaking the Rules"
    winner.say(f"{ENDINGS[ending]} {loser.known_as}, and {verdict}")
    for seat, by in ((winner, duel.wager), (loser, -duel.wager)):
        if kept and duel.stakes == "honor" and seat.sheet.in_play and not isinstance(seat.sheet, Npc):
            change_honor(seat, by)
    if ending != "touch" and loser.sheet.in_play:
        pierces = not isinstance(winner.sheet, Npc) and total(winner.sheet, "pierce") > 0
        injure(loser, Blow(id="", name=winner.known_as, pierces=pierces, kills=ending == "death"))
    table.scene.duels.remove(duel)
