"""The drawer that opens any number to its parts, where a GM can override it."""

from collections.abc import Iterator

from sixthworld.rules.blocks import (
    Block,
    Button,
    Buttons,
    Counter,
    Do,
    Option,
    Options,
    Stepper,
    Submit,
    Text,
)
from sixthworld.rules.fields import Id, signed
from sixthworld.rules.game import Drawer
from sixthworld.rules.layouts import Panel
from sixthworld.rules.sixth_world import overrides
from sixthworld.rules.sixth_world.catalogue import catalogue
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.screens import words
from sixthworld.rules.sixth_world.screens.vitals import (
    CONDITIONS,
    essence_track,
    karma_track,
    mark,
    xp_track,
)
from sixthworld.rules.sixth_world.sheet import Condition, Seat


class NumberDrawer(Drawer):
    number: Id

    def draw(self, table: Seat) -> Panel:
        runner = Runner(table)
        title, number, least = overrides.figure(runner, self.number)
        primer = catalogue().primer.get({"boxes": "wounds-and-stun"}.get(self.number, self.number))
        blocks: list[Block] = [*self.controls(runner), *words.part_rows(number.parts)]
        if self.number == "essence":
            blocks += [
                Text(f"{part.amount} committed to {part.label}.", muted=True) for part in runner.commitments
            ]
        blocks += [Text(primer.text, muted=True)] if primer else []
        figure = signed(number.value) if least < 0 else str(number.value)
        if not table.is_gm:
            return Panel(title, blocks, figure, stays=True)
        undo = (
            [Button("By the rules", Submit("clear", "true"))] if self.number in runner.sheet.overrides else []
        )
        blocks += [
            Stepper("value", "GM only: set it to", number.value, least, overrides.MOST),
            Buttons([*undo, Button("Override", Submit())]),
        ]
        return Panel(title, blocks, figure, Do("override"), stays=True)

    def controls(self, runner: Runner) -> Iterator[Block]:
        sheet = runner.sheet
        if track := {"essence": essence_track, "karma": karma_track, "xp": xp_track}.get(self.number):
            drawn = track(runner)
            drawn.explain = None
            yield drawn
        if self.number == "boxes":
            yield Counter("Lethal wounds", str(sheet.lethal), mark("lethal"))
            yield Counter("Stun", str(sheet.stun), mark("stun"))
            yield Options("Condition", [self.condition(runner, each) for each in CONDITIONS], compact=True)

    def condition(self, runner: Runner, condition: Condition) -> Option:
        confirm = f"{runner.sheet.name} dies. Go on?" if condition == "dead" else ""
        tap = Do("set-condition", {"condition": condition}, confirm=confirm)
        return Option(CONDITIONS[condition], tap, condition == runner.sheet.condition)
