"""The drawers for adding an effect, and for looking at one."""

from collections.abc import Iterator
from typing import get_args

from sixthworld.rules.blocks import (
    Block,
    Button,
    Buttons,
    Counter,
    Do,
    Option,
    Options,
    Pick,
    Row,
    Stepper,
    Submit,
    Text,
    Typed,
)
from sixthworld.rules.fields import Id
from sixthworld.rules.game import Drawer
from sixthworld.rules.layouts import Panel
from sixthworld.rules.sixth_world.catalogue import catalogue
from sixthworld.rules.sixth_world.commands.boons import Sort
from sixthworld.rules.sixth_world.crew import living
from sixthworld.rules.sixth_world.effects import holds
from sixthworld.rules.sixth_world.entries import State
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.screens import words
from sixthworld.rules.sixth_world.screens.vitals import mark
from sixthworld.rules.sixth_world.sheet import Active, Seat
from sixthworld.rules.things import find

SPANS = {
    "roll": "One roll",
    "scene": "This scene",
    "minutes": "Minutes",
    "rest": "Until I rest",
    "removed": "Until ended",
}


def switch(runner: Runner, state: State) -> Option:
    on = any(active.key == state.id for active in runner.sheet.actives)
    return Option(state.name, Do("switch", {"state": state.id, "on": int(not on)}), on)


def switches(runner: Runner, group: str) -> Iterator[Options]:
    states = [
        state
        for state in catalogue().states.values()
        if state.group == group and holds(state.needs, runner.tags)
    ]
    if states:
        yield Options("", [switch(runner, state) for state in states], compact=True)


class AddEffectDrawer(Drawer):
    sort: Sort = "forward"
    lasts: Id = ""

    def draw(self, table: Seat) -> Panel:
        runner, sort = Runner(table), self.sort
        blocks: list[Block] = [
            Pick("sort", "What", {each: each.capitalize() for each in get_args(Sort)}, sort)
        ]
        if sort not in ("boosted", "glitched"):
            blocks.append(Stepper("amount", "Amount", 1, -9, 9))
        if sort not in ("damage", "armor"):
            moves = {
                move.id: move.name
                for move in runner.moves.values()
                if move.roll and move.source not in ("plain", "spirit")
            }
            blocks.append(Pick("scope", "On", {"": "Any roll", **moves}))
        if sort not in ("forward", "hold"):
            spans = {
                span: label
                for span, label in SPANS.items()
                if span != "roll" or sort not in ("ongoing", "armor")
            }
            lasts = self.lasts if self.lasts in spans else "roll" if "roll" in spans else "removed"
            blocks += [
                Pick("lasts", "Lasts", spans, lasts),
                *([Typed("minutes", "Minutes", "60", numeric=True)] if lasts == "minutes" else []),
            ]
        blocks += [
            Typed("name", "From", hint="What causes it"),
            Text("", "Or an affliction"),
            *switches(runner, "afflictions"),
        ]
        return Panel(
            "Add an effect", blocks, submits=Do("add-effect"), buttons=[Button("Add", Submit(), primary=True)]
        )


class EffectDrawer(Drawer):
    active: Id

    def draw(self, table: Seat) -> Panel:
        active = find(table.sheet.actives, self.active)
        state = catalogue().states.get(active.key)
        blocks: list[Block] = [Text(state.text)] if state else []
        blocks += [
            Row(
                words.move_names(Runner(table), effect) or effect.tick or "Where it applies",
                aside=words.gist(effect),
            )
            for effect in active.effects
            if words.gist(effect) and not state
        ]
        if active.hold or active.refill:
            blocks.append(
                Counter("Hold", str(active.hold), mark("hold", active.id), "Spend it from a roll’s card")
            )
        blocks += self.gifts(table, active)
        if active.committed:
            fate = "returns" if active.refill else "counts as spent"
            blocks.append(Text(f"It {fate} when this ends.", f"Holds {active.committed} Essence.", "arcane"))
        lasts = (
            f"Lasts another {words.duration(active.minutes)}."
            if active.until == "minutes"
            else words.ENDS[active.until]
        )
        return Panel(
            active.name,
            [*blocks, Text(lasts, muted=True)],
            buttons=[Button("End it", Do("end-effect", {"active": active.id}))],
        )

    def gifts(self, table: Seat, active: Active) -> Iterator[Block]:
        for runner_id, name in living(table).items() if active.shared else ():
            arguments = {"active": active.id, "to": runner_id}
            last = Button("Their last roll", Do("give-hold", arguments, rolls=True))
            yield Buttons(
                [last, Button("Their next roll", Do("give-hold", {**arguments, "forward": 1}))],
                f"+1 for {name}",
            )
