"""The commands that characters and NPCs share, by name."""

from sixthworld.rules import editing, forms
from sixthworld.rules.game import Command
from sixthworld.rules.shadowrun3 import turns
from sixthworld.rules.shadowrun3.commands import attacks, luck, settling, tests, upkeep
from sixthworld.rules.shadowrun3.sheet import Sheet


class Edit(editing.Edit):
    editable = forms.editable_paths(Sheet)


class Nudge(editing.Nudge):
    editable = Edit.editable


COMMANDS: dict[str, type[Command]] = {
    "edit": Edit,
    "nudge": Nudge,
    "add": forms.Add,
    "remove": forms.Remove,
    "test": tests.Test,
    "haggle": tests.Haggle,
    "answer": tests.Answer,
    "attack": attacks.Attack,
    "dodge": attacks.Dodge,
    "resist": attacks.Resist,
    "settle": settling.Settle,
    "call-off": settling.CallOff,
    "reroll": luck.Reroll,
    "avoid-botch": luck.AvoidBotch,
    "buy-success": luck.BuySuccess,
    "initiative": turns.Initiative,
    "acted": turns.Acted,
    "mark": upkeep.Mark,
    "wound": upkeep.Wound,
    "suffer": upkeep.Suffer,
    "stabilize": upkeep.Stabilize,
    "mark-pool": upkeep.MarkPool,
    "refresh": upkeep.Refresh,
    "karma": upkeep.ChangeKarma,
    "hand-of-god": upkeep.HandOfGod,
}
