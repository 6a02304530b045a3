"""A samurai's drawers, by name."""

from sixthworld.rules.forms import NewDrawer, ThingDrawer
from sixthworld.rules.game import Drawer
from sixthworld.rules.gizen.screens import duels, growth, moves, vitals

DRAWERS: dict[str, type[Drawer]] = {
    "move": moves.MoveDrawer,
    "style": moves.StyleDrawer,
    "reroll": moves.RerollDrawer,
    "strike": moves.StrikeDrawer,
    "injuries": vitals.InjuriesDrawer,
    "honor": vitals.HonorDrawer,
    "shadow": vitals.ShadowDrawer,
    "credits": vitals.CreditsDrawer,
    "fate": vitals.FateDrawer,
    "boon": vitals.BoonDrawer,
    "add-boon": vitals.AddBoonDrawer,
    "questions": growth.QuestionsDrawer,
    "oath": growth.OathDrawer,
    "advance": growth.AdvanceDrawer,
    "shadow-move": growth.ShadowMoveDrawer,
    "augment": growth.AugmentDrawer,
    "borrow": growth.BorrowDrawer,
    "learn": growth.LearnDrawer,
    "gear": growth.GearDrawer,
    "duel": duels.DuelDrawer,
    "initiative": duels.InitiativeDrawer,
    "new": NewDrawer,
    "thing": ThingDrawer,
}
