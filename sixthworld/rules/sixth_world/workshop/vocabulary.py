"""The words of the effects language, each with what a GM reads in its place."""

from sixthworld.rules.sixth_world import resources, wounds
from sixthworld.rules.sixth_world.catalogue import OPEN
from sixthworld.rules.sixth_world.effects import STATS

STAT_NAMES = {str(stat): stat.title() for stat in STATS}
RESOURCES = {str(resource): name for resource, name in resources.NAMES.items()}
SOURCES = {
    OPEN: "Anyone, with an Advance",
    "core": "Everyone, as a core move",
    "secondary": "Everyone, as a secondary move",
    "gear": "Whoever has an item",
}
ROLLS = {"": "No roll", **STAT_NAMES, "choice": "The player’s choice of stat", "bond": "Bond"}
TARGETS = {
    "": "Nobody, unless a step is",
    "anyone": "Anyone, the runner included",
    "crewmate": "Somebody else",
    "bonded": "Somebody with a bond",
    "contact": "A contact",
}
AMOUNTS = {"": "No", "essence": "Essence", "karma": "Karma", "days": "Days"}
MOVE_TAGS = {
    "arcane": "Needs Awaken",
    "no-xp": "A miss marks no XP",
    "questions": "Its options are questions",
    "physical": "Not while projecting",
    "hacks": "Can be aimed at a Matrix node",
    "last-resort": "Open to the fallen",
}
TRAITS = {
    "awakened": "Awakened",
    "astral-sight": "Astral sight",
    "astral-projection": "Astral projection",
}
GRANTS = {
    "boosted": "Boosted",
    "glitched": "Glitched",
    "twice": "Damage is rolled twice, and the higher counts",
    "lethal": "Stun damage is lethal",
    "halved": "Damage taken is halved",
    "immune-to-poison": "Immune to poison",
    "several-spirits": "Keeps several spirits",
    "shrugs-off": "Can take an injury to stay up",
    **TRAITS,
}
NUMBERS = {
    "roll": "rolls",
    "damage": "damage",
    "pierce": "armor ignored",
    "armor": "armor",
    "matrix-armor": "armor against biofeedback",
    "stat": "a stat",
    "boxes": "wound boxes",
    "karma": "Karma",
    "essence": "Essence",
    "cost": "the Essence cost of magic",
    "services": "spirits’ services",
    "spirit-points": "points for building a spirit",
    "picks": "questions to ask",
    "mask": "Mask",
    "hardening": "Hardening",
}
MOMENTS = {"roll": "After a roll", "damage": "On dealing damage", "hit": "On being hurt"}
SCOPES = {"self": "The runner’s", "crew": "The whole crew’s", "carer": "Those of whoever treats them"}
WHOM = {"self": "The runner", "target": "The target", "crew": "Their crewmates", "everyone": "The whole crew"}
UNTIL = {
    "roll": "the next roll that it bears on",
    "scene": "the end of the scene",
    "minutes": "some minutes pass",
    "rest": "a rest",
    "knocked-out": "a knockout",
    "treated": "wounds are treated",
    "stable": "they are stabilized",
    "removed": "it is ended by hand",
}
RUNGS = {rung: rung.replace("-", " ").capitalize() for rung in wounds.RUNGS}
# What each step may be given as its `what`. One that is not here takes none.
WHATS = {
    **dict.fromkeys(["spend", "lose", "gain"], RESOURCES),
    "hurt": {"stun": "Stun", "lethal": "Wounds", "armored": "Wounds, less armor"},
    "ladder": RUNGS,
    "apply": {
        "": "Replaces the last one",
        "pooled": "Its hold adds up",
        "stacked": "Stacks",
        "linked": "Ends with the item",
        "borne": "Ends with the sustained spell",
    },
    "offer": {"damage": "Deal your damage", "hit": "Take a hit", "half-hit": "Take half a hit"},
    "prompt": {"": "None", "xp": "Mark XP"},
    "contact": {"": "They go away for some days", "favor": "They are owed a favor"},
    "make": {"": "Sound", "weak": "Weak"},
    "summon": {"": "Bound", "rogue": "Out of control"},
    "dose": {"": "Whole", "half": "Half"},
}
RESULTS = {
    "strong": "the roll is 10+",
    "weak": "the roll is 7–9",
    "miss": "the roll is a miss",
    "hit": "the roll is 7+",
    "weak|miss": "the roll is 9 or less",
    "12+": "the roll is 12+",
    "snake-eyes": "the dice show double ones",
}
CIRCUMSTANCES = {
    "awakened": "the runner is Awakened",
    "essence-spent": "the runner has spent Essence",
    "sustaining": "the runner is sustaining a spell",
    "has-bound-spirit": "the runner has a spirit at hand",
    "in-matrix": "the runner is in the Matrix",
    "projecting": "the runner is projecting",
    "jumped-in": "the runner has jumped in",
    "wired": "the runner’s wires are on",
    "deck-works": "the runner’s deck works",
    "wearing:worn": "the runner wears armor",
    "wearing:shield": "the runner holds a shield",
}
MEANS = {
    "attack": "it is made with a weapon",
    "armed": "its item deals damage",
    "takes-ammo": "its item takes ammo",
    "empty": "its item is empty",
    "kind:spell": "it is made with a spell",
    "kind:spirit": "it is made with a spirit",
    "kind:program": "it is made with a program",
    "kind:vehicle|kind:drone": "it is made with a vehicle or a drone",
}
# True at times by the engine's doing, with no entry that gives them.
FACTS = frozenset({
    *RESULTS, *CIRCUMSTANCES, *MEANS, *GRANTS, "ample", "dry", "every-injury", "expendable", "foe",
    "forgiven-quickly", "hooked", "mana", "never", "node", "poison", "rogue", "single-shot", "stored",
    "stored-spell", "stored-spirit", "usable", "wrecked",
})  # fmt: skip
