"""The turn order and the situation, as a player, the GM or an onlooker meets them."""

from collections.abc import Iterator
from typing import Literal

from sixthworld.rules.blocks import (
    Block,
    Button,
    Buttons,
    Counter,
    Do,
    Open,
    Pick,
    Row,
    Section,
    Stepper,
    Submit,
    Text,
    Tick,
    Typed,
)
from sixthworld.rules.combat import YOUR_TURN
from sixthworld.rules.fate.commands.turns import Offer, steals_left
from sixthworld.rules.fate.scene import Scene, Situation, gm_fate, live_bids, next_up, standing, thieves
from sixthworld.rules.fate.sheet import Seat
from sixthworld.rules.fields import Count, Id, Label, joined, plural
from sixthworld.rules.game import Drawer
from sixthworld.rules.layouts import Panel
from sixthworld.rules.things import find


def sections(table: Seat) -> Iterator[Section]:
    scene: Scene = table.scene
    if table.chair == "scene" and not table.is_gm:
        yield from overview(table)
        return
    if scene.round:
        end = [Button("End conflict", Do("end-conflict"))] * table.directs
        yield Section(f"Round {scene.round}", [*order(table), *moves(table)], end, cue=cue(table))
    elif table.directs:
        yield Section("Turn order", [hand_offs(scene, standing(table), "Start a conflict with")])
    if scene.aspects or table.directs:
        blocks: list[Block] = list(situation_rows(table))
        if table.directs:
            blocks.append(
                Counter(
                    "GM’s Fate points",
                    str(gm_fate(table)),
                    Do("gm-fate"),
                    "Each scene starts with one for every character",
                )
            )
        yield Section("Situation", blocks, [ADD])


def cue(table: Seat) -> str:
    return YOUR_TURN if (thieves(table) or [table.scene.turn]) == [table.id] else ""


def overview(table: Seat) -> Iterator[Section]:
    """One section of plain lines, which a television has room for."""
    scene: Scene = table.scene
    aspects = [Text(free_invokes(aspect), aspect.name) for aspect in scene.aspects]
    if scene.round:
        yield Section(f"Round {scene.round}", [*order(table), *aspects])
    elif aspects:
        yield Section("Situation", aspects)


def may_hand_off(table: Seat) -> bool:
    return (table.directs or table.scene.turn == table.id) and not thieves(table)


def order(table: Seat) -> Iterator[Text]:
    cast, scene, stealing = table.cast, table.scene, thieves(table)
    holder = cast.get(scene.turn)
    if stealing:
        names = " and ".join(cast[who] for who in stealing)
        verb = "has stolen the initiative." if len(stealing) == 1 else "are tied for it: the GM decides."
        yield Text(verb + (f" {holder} follows." if holder else ""), names, "accent")
        bids = live_bids(table)
        if paid := [f"{cast[bid.id]} {bid.sacrificed}" for bid in bids if bid.sacrificed]:
            yield Text(joined(*paid), "Actions sacrificed:", muted=True)
        if beaten := [cast[bid.id] for bid in bids if bid.id not in stealing]:
            yield Text(", ".join(beaten), "Outbid:", muted=True)
    else:
        yield Text("has the initiative.", holder or "The GM", "accent")
    if not may_hand_off(table) and (left := next_up(table)):  # or the buttons name them
        yield Text(", ".join(left.values()), "Yet to act:", muted=True)


def hand_offs(scene: Scene, people: dict[str, str], label: str) -> Buttons:
    buttons = [
        Button(name, Do("hand-off", {"to": who, "moment": scene.moment}), spoken=f"{label} {name}")
        for who, name in people.items()
    ]
    return Buttons(buttons, label)


def moves(table: Seat) -> Iterator[Buttons]:
    present, stealing = standing(table), thieves(table)
    mine = {who: name for who, name in present.items() if table.directs or who == table.id}
    if may_hand_off(table):
        left = next_up(table)
        yield hand_offs(table.scene, left or present, "Hand off to" if left else "Open the next round with")
    buttons = []
    for who, name in mine.items():
        this, whose = {"who": who}, f"{name}: " * table.directs
        if stealing == [who]:
            buttons.append(Button(f"{whose}Extra action done", Do("end-steal", this), primary=True))
        elif who in stealing and table.directs:
            buttons.append(Button(f"{name} goes first", Do("favour", this), primary=True))
        elif left_over := steals_left(table.reach(who)):
            label = f"{whose}{'Bid' if stealing else 'Steal'}"
            buttons.append(Button(label, Open("steal", this), note=f"{left_over} left"))
    if buttons:
        yield Buttons(buttons, "Extra actions")


def free_invokes(aspect: Situation) -> str:
    sides = ((aspect.crew, "the crew"), (aspect.gm, "the GM"))
    return joined(
        "Boost" * aspect.boost,
        *(f"{plural(count, 'free invoke')} for {side}" for count, side in sides if count),
    )


def situation_rows(table: Seat) -> Iterator[Row]:
    for aspect in table.scene.aspects:
        yield Row(aspect.name, free_invokes(aspect), tap=Open("situation-aspect", {"aspect": aspect.id}))


ADD = Button("Add", Open("add-situation"), spoken="Add to the situation")


class SituationDrawer(Drawer):
    def draw(self, table: Seat) -> Panel:
        rows: list[Block] = list(situation_rows(table))
        return Panel("Situation", rows or [Text("The scene has no aspects yet.")], buttons=[ADD])


class AddSituationDrawer(Drawer):
    name: Label = ""
    free: Count = 0
    side: Literal["crew", "gm"] = "crew"
    boost: bool = False

    def draw(self, table: Seat) -> Panel:
        blocks: list[Block] = [
            Typed("name", "Aspect", self.name, "Driving Rain"),
            Stepper("free", "Free invokes", self.free, 0, 99),
            Pick("side", "Held by", {"crew": "The crew", "gm": "The GM"}, self.side),
            Tick("boost", "A boost", checked=self.boost, note="It vanishes once it is invoked"),
        ]
        return Panel(
            "Add to the situation", blocks, "", Do("add-situation"), [Button("Add", Submit(), primary=True)]
        )


class SituationAspectDrawer(Drawer):
    aspect: Id

    def draw(self, table: Seat) -> Panel:
        aspect, this = find(table.scene.aspects, self.aspect), {"aspect": self.aspect}
        counters = [
            Counter(
                f"Free invokes for {name}",
                str(getattr(aspect, side)),
                Do("free-invokes", {**this, "side": side}),
            )
            for side, name in (("crew", "the crew"), ("gm", "the GM"))
        ]
        remove = Button("Remove", Do("remove-situation", this), closes=True)
        return Panel(aspect.name, counters, buttons=[remove], stays=True)


class StealDrawer(Offer, Drawer):
    def draw(self, table: Seat) -> Panel:
        seat = self.seat(table)
        edge = self.fastest(seat.sheet)
        left = {each.id: (each.name, steals_left(seat, each)) for each in seat.sheet.edges}
        edges = {key: f"{name} · {count} left" for key, (name, count) in left.items() if count}
        if edge is None or not edges:
            return Panel("Steal the initiative", [Text("No extra action is left in this round.")])
        chosen = edge.id if edge.id in edges else next(iter(edges))
        spare = left[chosen][1] - 1
        blocks: list[Block] = [
            Pick("edge", "The Edge that makes them fast here", edges, chosen),
            *[Stepper("sacrificed", "Extra actions to sacrifice", min(spare, self.sacrificed), 0, spare)]
            * bool(spare),
            Text(
                "The biggest sacrifice goes first, then the higher Spot + Edge. Only the winner pays.",
                muted=True,
            ),
        ]
        steal = Button("Steal", Submit(), primary=True)
        return Panel("Steal the initiative", blocks, submits=Do("steal", {"who": seat.id}), buttons=[steal])
