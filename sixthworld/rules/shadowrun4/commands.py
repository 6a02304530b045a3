"""Changes to a sheet, and the commands of characters and NPCs by name."""

from typing import Any

from sixthworld.rules import editing, forms
from sixthworld.rules.editing import Shape
from sixthworld.rules.fields import Id, Signed
from sixthworld.rules.game import Command
from sixthworld.rules.refusal import Refusal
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


def is_blank(sheet: Sheet) -> bool:
    untouched = sheet.model_copy(update={"name": "", "notes": ""}).document() == blank().document()
    return untouched and not isinstance(sheet, Npc)


class TakeSample(Command):
    quiet = True

    sample: Id

    def apply(self, table: Table[Any]) -> None:
        if self.sample not in samples():
            raise Refusal("There is no such sample character.")
        if not is_blank(table.sheet):
            raise Refusal("This sheet has been written on. Start a new one to use a sample.")
        sample, own = samples()[self.sample], table.sheet
        table.sheet = sample.model_copy(
            update={"name": own.name or sample.name, "notes": own.notes}, deep=True
        )
        table.say(f"started from a sample: {sample.concept}")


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
    "take-sample": TakeSample,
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
