"""Every drawer, by name."""

from sixthworld.rules import forms
from sixthworld.rules.fate.samples import Sample
from sixthworld.rules.fate.screens import editing, hits, rolling, scene, upkeep
from sixthworld.rules.game import Drawer

Drawers = dict[str, type[Drawer]]

NPC_DRAWERS: Drawers = {
    "new": forms.NewDrawer,
    "thing": forms.ThingDrawer,
    "list": editing.ListDrawer,
    "book": editing.BookDrawer,
    "roll": rolling.RollDrawer,
    "attack": rolling.AttackDrawer,
    "defend": rolling.DefendDrawer,
    "invoke": rolling.InvokeDrawer,
    "absorb": hits.AbsorbDrawer,
    "take-hit": hits.TakeHitDrawer,
    "stress": upkeep.StressDrawer,
    "consequence": upkeep.ConsequenceDrawer,
    "armor": upkeep.ArmorDrawer,
}
SCENE_DRAWERS: Drawers = {
    "add-situation": scene.AddSituationDrawer,
    "situation-aspect": scene.SituationAspectDrawer,
    "steal": scene.StealDrawer,
}
CHARACTER_DRAWERS: Drawers = {
    **NPC_DRAWERS,
    **SCENE_DRAWERS,
    "situation": scene.SituationDrawer,
    "samples": Sample,
    "buy": rolling.BuyDrawer,
    "fate": upkeep.FateDrawer,
    "aspect": upkeep.AspectDrawer,
}
