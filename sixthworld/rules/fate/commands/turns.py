"""The scene's commands. Players send them from their own sheets, and the GM for anybody."""

from typing import Literal

from sixthworld.rules.fate import kit
from sixthworld.rules.fate.scene import Bid, Scene, gm_fate, is_npc, next_up, place, standing, thieves
from sixthworld.rules.fate.sheet import Edge, Seat, Sheet
from sixthworld.rules.fields import Count, Id, Input, Name, Signed, plural
from sixthworld.rules.game import Command
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.things import find, maybe


class Actor(Input):
    who: Id = ""

    def seat(self, table: Seat) -> Seat:
        return table.reach(self.who) if table.chair == "scene" else table


def steals_left(seat: Seat, edge: Edge | None = None) -> int:
    scene: Scene = seat.scene
    allowed = kit.steals(seat.sheet, edge) if edge else kit.most_steals(seat.sheet)
    return max(0, allowed - scene.stolen.get(seat.id, 0))


class HandOff(Command):
    """The GM's first hand-off starts the conflict."""

    to: Id
    moment: Id = ""  # at which the button was drawn, so that a second tap skips nobody's turn

    def apply(self, table: Seat) -> None:
        scene: Scene = table.scene
        if self.moment not in ("", scene.moment):
            raise Refusal("The initiative has moved on since.")
        if table.chair != "scene" and scene.turn != table.id:
            raise Refusal("Only whoever holds the initiative can hand it off.")
        if thieves(table):
            raise Refusal("The stolen action comes first.")
        left = next_up(table)
        if self.to not in (left or standing(table)):
            raise Refusal("Choose somebody who has yet to act in this round.")
        if left and scene.round:
            scene.acted.append(scene.turn)
        else:
            scene.round, scene.acted, scene.stolen = scene.round + 1, [], {}
        scene.turn, scene.bids = self.to, []
        opens = "" if scene.acted else f" to open round {scene.round}"
        table.reach(self.to).say(f"has the initiative{opens}")
        if table.id != self.to and table.chair != "scene":
            table.say(f"handed off to {table.cast[self.to]}")


class EndConflict(Command):
    def apply(self, table: Seat) -> None:
        scene: Scene = table.scene
        scene.round, scene.turn, scene.acted, scene.stolen, scene.bids = 0, "", [], {}, []
        table.say("is out of the conflict")


class Offer(Actor):
    edge: Id = ""
    sacrificed: Count = 0

    def fastest(self, sheet: Sheet) -> Edge | None:
        """The chosen Edge, or the one in use if that allows a steal, or the best."""
        if (edge := sheet.edge_for(self.edge)) and (self.edge or kit.steals(sheet, edge)):
            return edge
        return max(sheet.edges, key=lambda each: each.rating, default=None)


class Steal(Offer, Command):
    def apply(self, table: Seat) -> None:
        seat, scene = self.seat(table), table.scene
        if not scene.round or seat.id not in standing(table):
            raise Refusal("Only somebody who is in a conflict can steal the initiative.")
        edge = self.fastest(seat.sheet)
        left = steals_left(seat, edge) if edge else 0
        if edge is None or self.sacrificed >= left:
            needs = plural(self.sacrificed + 1, "extra action")
            raise Refusal(f"That takes {needs}, with {left} left for this Edge and round.", "sacrificed")
        bid = Bid(id=seat.id, sacrificed=self.sacrificed, spot=seat.sheet.rating("Spot") + edge.rating)
        scene.bids = [*(each for each in scene.bids if each.id != seat.id), bid]
        line = "steals the initiative" if thieves(table) == [seat.id] else "bids for the initiative"
        seat.say(f"{line}, sacrificing {plural(self.sacrificed, 'action')}" if self.sacrificed else line)


class Favour(Actor, Command):
    def apply(self, table: Seat) -> None:
        if self.who not in thieves(table):
            raise Refusal("They are not tied for the initiative.")
        for bid in table.scene.bids:
            bid.favoured = bid.id == self.who
        self.seat(table).say("wins the tie for the initiative")


class EndSteal(Actor, Command):
    """Only the winner pays. The others keep their extra actions for a later steal."""

    def apply(self, table: Seat) -> None:
        seat, scene = self.seat(table), table.scene
        if thieves(table) != [seat.id]:
            raise Refusal("They do not hold a stolen initiative.")
        scene.stolen[seat.id] = scene.stolen.get(seat.id, 0) + 1 + find(scene.bids, seat.id).sacrificed
        scene.bids = []
        seat.say("finished their extra action")


class AddSituation(Command):
    name: Name
    free: Count = 0
    side: Literal["crew", "gm"] = "crew"
    boost: bool = False

    def apply(self, table: Seat) -> None:
        place(table, self.name, max(self.free, self.boost), boost=self.boost, for_gm=self.side == "gm")
        table.say(
            f"{'has' if is_npc(table) else 'added'} the {'boost' if self.boost else 'aspect'} {self.name}"
        )


class FreeInvokes(Command):
    aspect: Id
    side: Literal["crew", "gm"]
    by: Signed

    def apply(self, table: Seat) -> None:
        aspect = find(table.scene.aspects, self.aspect)
        setattr(aspect, self.side, max(0, getattr(aspect, self.side) + self.by))
        table.say(f"changed the free invokes on {aspect.name}")


class RemoveSituation(Command):
    aspect: Id

    def apply(self, table: Seat) -> None:
        if (aspect := maybe(table.scene.aspects, self.aspect)) is None:
            raise Refusal("That aspect has gone already.")
        table.scene.aspects.remove(aspect)
        table.say(f"is rid of the aspect {aspect.name}")


class GmFate(Command):
    quiet = True

    by: Signed

    def apply(self, table: Seat) -> None:
        table.scene.gm_fate += max(self.by, -gm_fate(table))
        table.say(f"has {plural(gm_fate(table), 'Fate point')} for the GM")
