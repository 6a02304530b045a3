"""Initiative. The quick start names the test and the score; how they become an order is our default."""

from dataclasses import dataclass, replace
from typing import Any

from sixthworld.rules import combat
from sixthworld.rules.fields import Id, Line, Signed
from sixthworld.rules.game import Command
from sixthworld.rules.lazy import lazy
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.shadowrun4.monitors import DOWN, condition
from sixthworld.rules.shadowrun4.pools import initiative_pool
from sixthworld.rules.shadowrun4.scene import chair_of, scene_of
from sixthworld.rules.shadowrun4.sheet import Npc, Place
from sixthworld.rules.shadowrun4.throws import count_hits
from sixthworld.rules.table import Table
from sixthworld.rules.things import maybe


@dataclass
class Order:
    """This Combat Turn, among those who are on their feet. Only the GM's has the hidden NPCs in it."""

    table: Table[Any]

    @lazy
    def npcs(self) -> dict[str, Table[Any]]:
        return {npc.id: npc for npc in combat.npcs(self.table)}

    @lazy
    def standing(self) -> dict[str, str]:
        everybody = self.table.cast | {key: npc.sheet.name for key, npc in self.npcs.items()}
        return {key: name for key, name in everybody.items() if not self.is_down(key)}

    def is_down(self, sheet_id: str) -> bool:
        if mate := self.table.crew.get(sheet_id):
            return DOWN in mate.shares
        return bool(condition(self.npcs.get(sheet_id, self.table).sheet))

    @property
    def places(self) -> list[Place]:
        """Of equal scores, the one that was rolled first goes first."""
        shared = {place.id: place for place in scene_of(self.table).places}
        latest = shared | {key: place_of(npc) for key, npc in self.npcs.items()}
        present = [place for place in latest.values() if place and place.id in self.standing]
        return sorted(present, key=lambda place: -place.score)

    @property
    def yet_to_roll(self) -> list[str]:
        placed = {place.id for place in self.places}
        return [each for each in self.standing if each not in placed]

    @lazy
    def acting(self) -> Place | None:
        waiting = (place for place in self.places if place.acted < place.passes)
        return min(waiting, key=lambda place: place.acted, default=None)

    @property
    def passes_over(self) -> int:
        return self.acting.acted if self.acting else 0


def place_of(chair: Table[Any]) -> Place | None:
    """The scene's, unless the NPC has got further while hidden."""
    scene = scene_of(chair)
    kept = chair.sheet.place if isinstance(chair.sheet, Npc) else None
    is_current = kept and (kept.id, kept.turn_id) == (chair.id, scene.turn_id)
    known = filter(None, [maybe(scene.places, chair.id), kept if is_current else None])
    return max(known, key=lambda place: place.acted, default=None)


def keep(chair: Table[Any], place: Place) -> None:
    scene = scene_of(chair)
    if chair.chair == "hidden foe":
        chair.sheet.place = place
    else:
        scene.places = list(({each.id: each for each in scene.places} | {place.id: place}).values())


def new_turn(table: Table[Any]) -> None:
    scene = scene_of(table)
    scene.turn, scene.turn_id, scene.places = scene.turn + 1, table.new_id(), []


def roll_initiative(chair: Table[Any], modifier: int = 0, faces: str = "") -> None:
    sheet, scene, is_hidden = chair.sheet, scene_of(chair), chair.chair == "hidden foe"
    if place_of(chair):
        raise Refusal(f"{sheet.name or 'This character'} has rolled Initiative for this Combat Turn already.")
    rolled = count_hits(chair, initiative_pool(sheet).plus("modifier", modifier), faces)
    score = sheet.initiative + rolled.result.total
    detail = f"Initiative {sheet.initiative} + {rolled.result.detail}"
    rolled.result = replace(rolled.result, total=score, detail=detail)
    # Neither a hidden NPC nor a character who is all alone starts a fight.
    if not scene.turn and not is_hidden and len(chair.cast) > 1:
        new_turn(chair)
    if scene.turn:
        # An NPC joins in the pass that has been reached. A player who is slow to roll loses nothing by it.
        over = 0 if chair.chair == "character" else Order(chair).passes_over
        keep(chair, Place(id=chair.id, turn_id=scene.turn_id, score=score, passes=sheet.passes, acted=over))


class RollInitiative(Command):
    who: Id = ""
    modifier: Signed = 0
    faces: Line = ""

    def apply(self, table: Table[Any]) -> None:
        roll_initiative(chair_of(table, self.who), self.modifier, self.faces)


class NewTurn(Command):
    """The NPCs roll at once, unless the GM has real dice for them. The players roll their own."""

    npcs_roll: bool = True

    def apply(self, table: Table[Any]) -> None:
        new_turn(table)
        table.say(f"is in Combat Turn {scene_of(table).turn}")
        order = Order(table)
        for key, npc in order.npcs.items():
            if self.npcs_roll and key in order.standing:
                roll_initiative(npc)


class Done(Command):
    """Names who was acting, and in which pass, so that two taps at once do not skip anybody."""

    quiet = True

    who: Id = ""
    acted: Signed | None = None

    def apply(self, table: Table[Any]) -> None:
        acting, chair = Order(table).acting, chair_of(table, self.who)
        if acting is None or acting.id != chair.id or self.acted not in (None, acting.acted):
            raise Refusal(combat.MOVED_ON)
        keep(chair, acting.model_copy(update={"acted": acting.acted + 1}))
        table.say("moves on in the order" if table.directs else "has acted")


class EndFight(Command):
    def apply(self, table: Table[Any]) -> None:
        scene = scene_of(table)
        scene.turn, scene.turn_id, scene.places = 0, "", []
        table.say(combat.ENDED)
