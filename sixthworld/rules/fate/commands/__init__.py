"""Every command, by name: those that characters and NPCs share, and each one's own."""

from sixthworld.rules import editing, forms
from sixthworld.rules.fate.commands import absorbing, attacks, rolling, turns, upkeep
from sixthworld.rules.fate.samples import Sample
from sixthworld.rules.fate.sheet import Npc
from sixthworld.rules.game import Command

Commands = dict[str, type[Command]]


class Edit(editing.Edit):
    editable = forms.editable_paths(Npc) | {"consequences/#/name": "line"}


class Nudge(editing.Nudge):
    editable = {path: shape for path, shape in Edit.editable.items() if shape == "value"}


NPC_COMMANDS: Commands = {
    "edit": Edit,
    "nudge": Nudge,
    "add": forms.Add,
    "remove": forms.Remove,
    "roll": rolling.Roll,
    "place": rolling.Place,
    "invoke": rolling.Invoke,
    "answer-offer": rolling.AnswerOffer,
    "attack": attacks.Attack,
    "defend": attacks.Defend,
    "take-hit": attacks.TakeHit,
    "ease-off": attacks.EaseOff,
    "even-the-score": attacks.EvenTheScore,
    "absorb": absorbing.Absorb,
    "dismiss": absorbing.Dismiss,
    "concede": absorbing.Concede,
    "mark": upkeep.Mark,
    "fate-points": upkeep.FatePoints,
    "suffer": upkeep.Suffer,
    "recover": upkeep.Recover,
    "disturb": upkeep.Disturb,
    "set-condition": upkeep.SetCondition,
    "set-standing": upkeep.SetStanding,
    "reload": upkeep.Reload,
}
TABLE_COMMANDS: Commands = {
    "hand-off": turns.HandOff,
    "steal": turns.Steal,
    "end-steal": turns.EndSteal,
    "add-situation": turns.AddSituation,
    "free-invokes": turns.FreeInvokes,
    "remove-situation": turns.RemoveSituation,
}
SCENE_COMMANDS: Commands = TABLE_COMMANDS | {
    "end-conflict": turns.EndConflict,
    "favour": turns.Favour,
    "gm-fate": turns.GmFate,
}
CHARACTER_COMMANDS: Commands = {
    **NPC_COMMANDS,
    **TABLE_COMMANDS,
    "take-sample": Sample,
    "buy": attacks.Buy,
    "use-edge": upkeep.UseEdge,
    "bring-in": upkeep.BringIn,
    "wear": upkeep.Wear,
    "rest": upkeep.Rest,
}
