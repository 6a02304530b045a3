"""Initiative. The quick start names the test and the score; how they become an order is our default."""

from dataclasses import dataclass, replace
from typing import Any

from sixthworld.rules.fields import Id, Line, Signed
from sixthworld.rules.game import Command
from sixthworld.rules.lazy import lazy
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.shadowrun4.monitors import condition
from sixthworld.rules.shadowrun4.pools import initiative_pool
from sixthworld.rules.shadowrun4.scene import Place, Scene, chair_of, scene_of
from sixthworld.rules.shadowrun4.throws import count_hits
from sixthworld.rules.table import Table
from sixthworld.rules.things import maybe

DOWN = {"down": True}  # shared with the crew, so that drawing the order opens nobody's sheet


@dataclass
class Order:
    """This Combat Turn, among those who are in the scene and on their feet."""

    table: Table[Any]

    @lazy
    def standing(self) -> list[str]:
        return [each for each in self.table.cast if not self.is_down(each)]

    def is_down(self, sheet_id: str) -> bool:
        if mate := self.table.crew.get(sheet_id):
            return DOWN in mate.shares
        return bool(condition(self.table.reach(sheet_id).sheet))

    @property
    def places(self) -> list[Place]:
        present = [place for place in scene_of(self.table).places if place.id in self.standing]
        return sorted(present, key=lambda place: -place.score)

    @property
    def yet_to_roll(self) -> list[str]:
        return [each for each in self.standing if not maybe(scene_of(self.table).places, each)]

    @property
    def acting(self) -> Place | None:
        waiting = (place for place in self.places if place.acted < place.passes)
        return min(waiting, key=lambda place: place.acted, default=None)

    @property
    def passes_over(self) -> int:
        return self.acting.acted if self.acting else 0


def new_turn(scene: Scene) -> None:
    scene.turn, scene.places = scene.turn + 1, []


def roll_initiative(table: Table[Any], chair: Table[Any], modifier: int = 0, faces: str = "") -> None:
    sheet, scene = chair.sheet, scene_of(table)
    # A hidden NPC must leave no trace in the scene, and a character on their own has nobody to go before.
    joins = chair.chair != "hidden foe" and bool(scene.turn or len(table.cast) > 1)
    if joins and maybe(scene.places, chair.id):
        raise Refusal(f"{chair.known_as} has rolled Initiative for this Combat Turn already.")
    rolled = count_hits(chair, initiative_pool(sheet).plus("modifier", modifier), faces)
    score = sheet.initiative + rolled.result.total
    if chair.chair != "foe":
        detail = f"Initiative {sheet.initiative} + {rolled.result.detail}"
        rolled.result = replace(rolled.result, total=score, detail=detail)
    if joins:
        place = Place(id=chair.id, score=score, passes=sheet.passes, acted=Order(table).passes_over)
        scene.turn, scene.places = scene.turn or 1, [*scene.places, place]
    elif chair.chair == "hidden foe":
        rolled.card.text = "Only a revealed NPC takes a place in the order."


class RollInitiative(Command):
    who: Id = ""
    modifier: Signed = 0
    faces: Line = ""

    def apply(self, table: Table[Any]) -> None:
        roll_initiative(table, chair_of(table, self.who), self.modifier, self.faces)


class NewTurn(Command):
    """The revealed NPCs roll at once, unless the GM has real dice for them. The players roll their own."""

    npcs_roll: bool = True

    def apply(self, table: Table[Any]) -> None:
        new_turn(scene_of(table))
        table.say(f"is in Combat Turn {scene_of(table).turn}")
        for each in Order(table).yet_to_roll:
            if self.npcs_roll and each not in table.crew:
                roll_initiative(table, table.reach(each))


class Done(Command):
    """Names who was acting, and in which pass, so that two taps at once do not skip anybody."""

    quiet = True

    who: Id = ""
    acted: Signed | None = None

    def apply(self, table: Table[Any]) -> None:
        acting, chair = Order(table).acting, chair_of(table, self.who)
        if acting is None or acting.id != chair.id or self.acted not in (None, acting.acted):
            raise Refusal("The order has moved on.")
        acting.acted += 1
        table.say("moves on in the order" if table.chair == "scene" else "has acted")


class EndFight(Command):
    def apply(self, table: Table[Any]) -> None:
        scene = scene_of(table)
        scene.turn, scene.places = 0, []
        table.say("is out of combat")
