"""The combat turn that the table shares: the order of actions, pass by pass."""

from dataclasses import dataclass
from typing import Any

from sixthworld.rules.combat import ENDED, MOVED_ON, npcs
from sixthworld.rules.fields import Label
from sixthworld.rules.game import Command
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.shadowrun3 import pools
from sixthworld.rules.shadowrun3.sheet import Seat
from sixthworld.rules.shadowrun3.turns import Acted, Initiative, Place, place_of, shared_place
from sixthworld.rules.table import BaseSheet, Table
from sixthworld.rules.things import maybe


class Combat(BaseSheet):
    turn: int = 0
    beat: int = 0  # goes up whenever a revealed NPC's place changes


@dataclass(frozen=True)
class Fighter:
    id: str
    name: str
    place: Place
    hidden: bool = False

    @property
    def score(self) -> str:
        return str(self.place.score).replace("-", "−")

    @property
    def moment(self) -> str:
        return f"{self.place.acted}:{self.place.score}"


def everybody(table: Table[Combat]) -> list[Seat]:
    return [*map(table.reach, table.crew), *npcs(table)]


def fighters(table: Table[Any]) -> list[Fighter]:
    """Those that this chair may know of, highest score first."""
    found = [Fighter(key, mate.name, shared_place(mate)) for key, mate in table.crew.items()]
    for seat in [*([table] if table.chair == "character" else []), *npcs(table)]:
        if seat.sheet.initiative_dice:
            found.append(Fighter(seat.id, seat.sheet.name, place_of(seat.sheet), seat.chair == "hidden foe"))
    return sorted(found, key=lambda each: (each.place.score is None, -(each.place.score or 0), each.name))


def up_now(order: list[Fighter]) -> list[Fighter]:
    soonest = min(filter(None, (each.place.next_action for each in order)), default=None)
    return [each for each in order if soonest and each.place.next_action == soonest]


def turn_of(table: Table[Any], order: list[Fighter]) -> int:
    """The first roll of initiative starts a fight."""
    begun = any(each.place.score is not None and not each.hidden for each in order)
    return int(table.scene.turn or begun)


class NewTurn(Command):
    """The NPCs roll at once, unless the GM has real dice for them. The players roll their own."""

    npcs_roll: bool = True

    def apply(self, table: Table[Combat]) -> None:
        table.sheet.turn = turn_of(table, fighters(table)) + 1
        for seat in everybody(table):
            pools.new_turn(seat.sheet)
        table.say(f"begins combat turn {table.sheet.turn}, with fresh dice pools")
        if self.npcs_roll:
            RollFor().apply(table)


class EndCombat(Command):
    def apply(self, table: Table[Combat]) -> None:
        if turn_of(table, fighters(table)):
            table.say(ENDED)
            table.sheet.beat += 1
        table.sheet.turn = 0
        for seat in everybody(table):
            pools.new_turn(seat.sheet)


def yet_to_roll(order: list[Fighter]) -> list[Fighter]:
    return [each for each in order if each.place.score is None and not each.place.is_out]


class RollFor(Command):
    """Initiative for the NPCs who have none yet, or for everybody."""

    quiet = True

    everybody: bool = False

    def apply(self, table: Table[Combat]) -> None:
        waiting = {each.id for each in yet_to_roll(fighters(table))}
        for seat in everybody(table) if self.everybody else npcs(table):
            if seat.id in waiting and seat.sheet.initiative_dice:
                Initiative().apply(seat)


class Next(Command):
    quiet = True

    moment: Label = ""  # as the button knew it, so that two taps at once skip nobody

    def apply(self, table: Table[Combat]) -> None:
        acting = up_now(fighters(table))
        if not acting:
            raise Refusal("Every pass is done. Start a new combat turn.")
        if self.moment not in ("", acting[0].moment):
            raise Refusal(MOVED_ON)
        for seat in everybody(table):
            if maybe(acting, seat.id):
                Acted().apply(seat)


SCENE_COMMANDS: dict[str, type[Command]] = {
    "new-turn": NewTurn,
    "end-combat": EndCombat,
    "roll-for": RollFor,
    "next": Next,
}
