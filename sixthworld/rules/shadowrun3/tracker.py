"""The combat turn that the table shares: the order of actions, pass by pass."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sixthworld.rules.blocks import Block, Button, Buttons, Chip, Do, Row, Section, Text
from sixthworld.rules.fields import Label, joined, plural
from sixthworld.rules.game import Command, Scenes, Span
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.shadowrun3 import pools
from sixthworld.rules.shadowrun3.sheet import VERSION, Seat
from sixthworld.rules.shadowrun3.turns import MOVED_ON, Acted, Initiative, Place, place_of, shared_place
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
        """In brackets, as an NPC's name can end in a number."""
        return f"({self.place.score})".replace("-", "−")

    @property
    def moment(self) -> str:
        return f"{self.place.acted}:{self.place.score}"


def npcs(table: Table[Any]) -> list[Seat]:
    revealed = [table.reach(each) for each in table.archive.foes()]
    return revealed + (table.hidden_foes() if table.directs else [])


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
    def apply(self, table: Table[Combat]) -> None:
        table.sheet.turn = turn_of(table, fighters(table)) + 1
        for seat in everybody(table):
            pools.new_turn(seat.sheet)
        table.say(f"begins combat turn {table.sheet.turn}, with fresh dice pools")


class EndCombat(Command):
    def apply(self, table: Table[Combat]) -> None:
        if turn_of(table, fighters(table)):
            table.say("is out of combat")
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


def row_of(fighter: Fighter, *, is_up: bool) -> Row:
    place = fighter.place
    left = plural(max(0, place.actions - place.acted), "action")
    detail = joined("GM only" if fighter.hidden else "", "out of action" if place.is_out else f"{left} left")
    badge = Chip("Now") if is_up else None
    return Row(fighter.name, aside=detail, text=fighter.score, badge=badge, muted=not place.next_action)


def in_brief(rolled: list[Fighter], acting: list[Fighter]) -> Iterator[Block]:
    """A player's own rolls come below it, so it stays short."""
    if acting:
        yield Row(", ".join(each.name for each in acting), badge=Chip("Now"))
    if rolled:
        yield Text(joined(*(f"{each.name}\u00a0{each.score}" for each in rolled)), muted=True)


def gm_buttons(table: Table[Any], order: list[Fighter]) -> Iterator[Button]:
    waiting, acting = yet_to_roll(order), up_now(order)
    if any(each.id not in table.crew for each in waiting):
        yield Button("Roll for NPCs", Do("roll-for", rolls=True), primary=True)
    elif waiting:
        yield Button("Roll for the rest", Do("roll-for", {"everybody": 1}, rolls=True))
    if acting:
        yield Button("Next", Do("next", {"moment": acting[0].moment}), primary=not waiting)
    yield Button("New turn", Do("new-turn"), primary=not (waiting or acting))
    yield Button("End combat", Do("end-combat"))


def own_buttons(table: Seat, order: list[Fighter]) -> Iterator[Button]:
    if maybe(yet_to_roll(order), table.id):
        yield Button("Roll initiative", Do("initiative", rolls=True), primary=True)
    if maybe(up_now(order), table.id):
        yield Button("End my action", Do("acted", {"acted": table.sheet.acted}), primary=True)


class Tracker(Scenes[Combat]):
    name = "The combat turn"
    sheet_type = Combat
    commands = {"new-turn": NewTurn, "end-combat": EndCombat, "roll-for": RollFor, "next": Next}
    drawers = {}

    def blank(self) -> Combat:
        return Combat(version=VERSION)

    def pass_time(self, table: Table[Combat], span: Span, amount: int = 1) -> None:
        table.sheet.turn = 0

    def show(self, table: Table[Any]) -> Sequence[Section]:
        order = fighters(table)
        turn, acting = turn_of(table, order), up_now(order)
        rolled = [each for each in order if each.place.score is not None]
        if not (turn or rolled):
            start = Button("Start combat", Do("new-turn"))
            return [Section("Initiative", [], [start])] if table.directs else []
        blocks: list[Block] = [row_of(each, is_up=each in acting) for each in rolled]
        if table.chair == "character":
            # Until they have rolled, nobody can say who goes before them.
            blocks = list(in_brief(rolled, [] if maybe(yet_to_roll(order), table.id) else acting))
        if waiting := yet_to_roll(order):
            blocks.append(Text(f"Yet to roll: {', '.join(each.name for each in waiting)}.", muted=True))
        if table.directs:
            blocks.append(Buttons(list(gm_buttons(table, order))))
        elif table.chair == "character" and (buttons := list(own_buttons(table, order))):
            blocks.append(Buttons(buttons))
        passes = max((each.place.actions for each in rolled if not each.place.is_out), default=0)
        aside = f"Pass {acting[0].place.acted + 1} of {passes}" if acting else "" if waiting else "All done"
        return [Section(f"Combat turn {turn or 1}", blocks, aside=aside)]
