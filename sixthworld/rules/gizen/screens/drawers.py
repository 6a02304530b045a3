"""A samurai's drawers and the GM's, by name."""

from sixthworld.rules.forms import NewDrawer, ThingDrawer
from sixthworld.rules.game import Drawer
from sixthworld.rules.gizen.screens import companions, duels, growth, moves, status

DRAWERS: dict[str, type[Drawer]] = {
    "move": moves.MoveDrawer,
    "style": moves.StyleDrawer,
    "reroll": moves.RerollDrawer,
    "strike": moves.StrikeDrawer,
    "injuries": status.InjuriesDrawer,
    "honor": status.HonorDrawer,
    "shadow": status.ShadowDrawer,
    "credits": status.CreditsDrawer,
    "fate": status.FateDrawer,
    "boon": status.BoonDrawer,
    "add-boon": status.AddBoonDrawer,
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
SCENE_DRAWERS: dict[str, type[Drawer]] = {"duel": duels.DuelDrawer, "companion": companions.CompanionDrawer}
