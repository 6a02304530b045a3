"""Changes to a sheet, and the commands of characters and NPCs by name."""

from typing import Any

from sixthworld.rules import editing, forms
from sixthworld.rules.editing import Shape
from sixthworld.rules.fields import Signed, joined
from sixthworld.rules.game import Command
from sixthworld.rules.samples import TakeSample
from sixthworld.rules.shadowrun4 import calls, testing, turns
from sixthworld.rules.shadowrun4.catalogue import samples
from sixthworld.rules.shadowrun4.kit import DEPTH_LIMIT
from sixthworld.rules.shadowrun4.monitors import Kind, Monitor, condition
from sixthworld.rules.shadowrun4.sheet import ATTRIBUTES, VERSION, Npc, Sheet, average
from sixthworld.rules.table import Table

RATINGS: dict[str, Shape] = {
    f"{part}/{attribute}": "value" for part in ("natural", "augments") for attribute in ATTRIBUTES
}
EDITABLE = forms.editable_paths(Npc, depth=DEPTH_LIMIT + 1) | RATINGS


class Edit(editing.Edit):
    editable = EDITABLE


class Nudge(editing.Nudge):
    editable = EDITABLE


class Mark(Command):
    track: Kind
    by: Signed

    def apply(self, table: Table[Any]) -> None:
        monitor, before = Monitor(table.sheet, self.track), condition(table.sheet)
        change = min(monitor.size, max(0, monitor.filled + self.by)) - monitor.filled
        if not change:
            return
        setattr(table.sheet, self.track, monitor.filled + change)
        line = f"{'took' if change > 0 else 'healed'} {abs(change)} {self.track.title()}"
        after = condition(table.sheet)
        table.say(line if after == before else f"{line} and is {after or 'back on their feet'}")


def blank() -> Sheet:
    return Sheet(version=VERSION, natural=average())


class Sample(TakeSample):
    unfilled, samples = staticmethod(blank), staticmethod(samples)

    @staticmethod
    def describe(sample: Sheet) -> tuple[str, str]:
        return sample.concept, joined(sample.metatype, sample.description)


NPC_COMMANDS: dict[str, type[Command]] = {
    "edit": Edit,
    "nudge": Nudge,
    "add": forms.Add,
    "remove": forms.Remove,
    "mark": Mark,
    "roll": testing.Roll,
    "initiative": turns.RollInitiative,
}
COMMANDS: dict[str, type[Command]] = {
    **NPC_COMMANDS,
    "take-sample": Sample,
    "answer": calls.Answer,
    "resist": testing.Resist,
    "done": turns.Done,
}
SCENE_COMMANDS: dict[str, type[Command]] = {
    "call": calls.MakeCall,
    "answer": calls.Answer,
    "announce": calls.Announce,
    "dismiss": calls.Dismiss,
    "resist": testing.Resist,
    "break-tie": testing.BreakTie,
    "new-turn": turns.NewTurn,
    "initiative": turns.RollInitiative,
    "done": turns.Done,
    "end-fight": turns.EndFight,
}
