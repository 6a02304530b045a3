"""What new entries, effects and steps start as."""

from sixthworld.rules.patches import Document
from sixthworld.rules.sixth_world.workshop.vocabulary import GRANTS, MOMENTS, TRAITS

LASTING = ("immune-to-poison", "several-spirits", "shrugs-off", *TRAITS)
PLUS_ONE = {"modify": "roll", "add": 1}
MACHINE = {"power": 1, "armor": 0, "frame": 6, "sensors": 1, "fuel": 3}
ENTRIES: dict[str, Document] = {
    "archetype": {
        "gear": ["commlink"],
        "choices": [
            {"id": "armor", "label": "Armor", "options": ["lined-coat", "leather-armor"]},
            {"id": "weapons", "label": "Weapons", "options": ["ares-predator", "combat-knife"]},
        ],
        "contacts": {"count": 2, "options": ["Fixer", "Bartender", "Street cop"]},
        "electives": 1,
    },
    "move": {"roll": "steady"},
    "weapon": {"damage": "1d6", "tags": ["melee"], "range": ["close"]},
    "armor": {"armor": 1, "tags": ["worn"]},
    "implant": {"essence": 1},
    "deck": {"ratings": {"system": 5, "mask": 1, "hardening": 1, "storage": 5}},
    "program": {"size": 2},
    "vehicle": {"ratings": MACHINE | {"seats": 2}},
    "drone": {"ratings": MACHINE | {"tactical": 0}},
    "drug": {"supply": 1, "minutes": 60},
    "supplies": {},
    "talisman": {},
    "spell": {"group": "Combat", "essence": 1},
    "spirit": {
        "tags": ["natural", "protector"],
        "damage": "1d8",
        "ratings": {
            "harm": 1,
            "search": 1,
            "guard": 2,
            "enthrall": -1,
            "mentor": 1,
            "armor": 1,
            "wounds": 10,
        },
    },
    "totem": {},
}
GEAR_CHOICES: dict[str, Document] = {
    **{
        label: {"id": label.lower(), "label": label}
        for label in ("Armor", "Weapons", "Deck", "Vehicle", "Drone", "Totem", "Spirits")
    },
    "Anything else": {"label": "Gear"},
}
LOOKS: dict[str, Document] = {
    heading: {"id": heading, "value": []} for heading in ("Eyes", "Hair", "Clothes", "Skin", "Body", "Other")
}
BONDS: dict[str, Document] = {
    "A debt": {"kind": "debt", "text": "got me out of trouble."},
    "A favor": {"kind": "favor", "text": "owes me for getting them out of trouble."},
}


def effects(weapon: str) -> dict[str, Document]:
    """A weapon's bonuses start out counting only when it is the one used."""
    own = {"when": [f"ref:{weapon}"]} if weapon else {}
    return {
        "A bonus or penalty to rolls": PLUS_ONE | own,
        "More or less damage": {"modify": "damage", "add": 1} | own,
        "Ignore some armor": {"modify": "pierce", "add": 1} | own,
        "Boost rolls": {"grant": "boosted"} | own,
        "Glitch rolls": {"grant": "glitched"} | own,
        "Roll another stat": {"swap": "sharp"} | own,
        "Raise or lower a stat": {"modify": "stat", "add": 1, "when": ["stat:hard"]},
        "Armor": {"modify": "armor", "add": 1},
        "Wound boxes": {"modify": "boxes", "add": 1},
        "Karma": {"modify": "karma", "add": 1},
        "Essence": {"modify": "essence", "add": 1},
        "Cheaper or dearer magic": {"modify": "cost", "add": -1, "moves": ["cast-a-spell"]},
        "Services from spirits": {"modify": "services", "add": 1, "moves": ["conjure"]},
        "Points for building a spirit": {"modify": "spirit-points", "add": 1},
        "More questions": {"modify": "picks", "add": 1, "moves": ["check-the-situation"]},
        "A deck’s Mask": {"modify": "mask", "add": 1},
        "A deck’s Hardening": {"modify": "hardening", "add": 1},
        "Armor against biofeedback": {"modify": "matrix-armor", "add": 1},
        **{f"{words}, something happens": {"phase": phase} for phase, words in MOMENTS.items()},
        **{GRANTS[grant]: {"grant": grant, "phase": "damage"} | own for grant in ("twice", "lethal")},
        GRANTS["halved"]: {"grant": "halved", "phase": "hit", "tick": "Braced for it"},
        **{GRANTS[grant]: {"grant": grant} for grant in LASTING},
    }


def giving(until: str, effect: Document) -> Document:
    return {"do": "apply", "boon": {"until": until, "effects": [effect]}}


def steps(moment: str) -> dict[str, Document]:
    """`moment` is `before` the dice, a `pick`, or an effect's phase, which for an outcome is `roll`."""
    hold = giving("scene", PLUS_ONE | {"after": True, "cost": "hold"})
    found: dict[str, Document] = {
        "Pay a cost, or it cannot be done": {"do": "spend", "what": "karma"},
        "Take +1 forward": giving("roll", PLUS_ONE),
        "Gain an effect for a while": giving("scene", PLUS_ONE),
        "Boost the next roll": giving("roll", {"grant": "boosted"}),
        "Gain hold": hold | {"what": "pooled", "hold": 1},
        "Take stun or wounds": {"do": "hurt", "what": "stun"},
        "Heal": {"do": "heal"},
        "Stabilize the dying": {"do": "ladder", "what": "stabilize", "to": "target"},
        "Gain Karma, XP, Prep or the like": {"do": "gain", "what": "prep"},
        "Lose Karma, ammo, Fuel or the like": {"do": "lose", "what": "karma"},
        "End a state, such as poison": {"do": "end", "what": "poisoned"},
        "Let days pass": {"do": "days"},
        "Leave a reminder on the sheet": {"do": "prompt", "text": "Tell the GM."},
        "Show a note": {"do": "note", "text": "The die shows {amount}.", "amount": "1d6"},
        "Offer to deal damage": {"do": "offer", "what": "damage"},
        "Offer to take a hit": {"do": "offer", "what": "hit"},
        "Offer another move": {"do": "offer", "what": "stay-frosty"},
    }
    barred = {
        "before": (),
        "pick": (),
        "roll": ("spend",),
        "damage": ("spend", "offer"),
        "hit": ("spend", "offer", "note", "hurt"),
    }[moment]
    return {label: step for label, step in found.items() if step["do"] not in barred}
