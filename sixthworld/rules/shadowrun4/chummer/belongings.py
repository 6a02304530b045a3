"""A save's lists: weapons, armor, implants, gear, magic and people. Formulas stay text."""

from typing import Any
from xml.etree.ElementTree import Element

from sixthworld.rules.fields import CONTROL, LINE_LIMIT, fold, joined
from sixthworld.rules.shadowrun4.catalogue import catalogue, key_of
from sixthworld.rules.shadowrun4.chummer.reading import Reader, flag, raw
from sixthworld.rules.shadowrun4.kit import DEPTH_LIMIT, Armor, Contact, Item, Quality, Spell, Weapon

# For each of a sheet's lists, Chummer's. Gear is last, so that it is what gives way in a huge save.
SOURCES = {
    "weapons": ["weapons"],
    "armor": ["armors"],
    "spells": ["spells"],
    "qualities": ["qualities"],
    "contacts": ["contacts"],
    "powers": ["powers", "critterpowers", "techprograms", "metamagics", "martialarts", "martialartmaneuvers"],
    "spirits": ["spirits"],
    "implants": ["cyberwares"],
    "vehicles": ["vehicles"],
    "gear": ["gears", "lifestyles"],
}
# The tags under which Chummer keeps one thing's parts.
HOLDERS = (
    "children", "accessories", "weaponmods", "underbarrel", "armormods", "mods", "weapons", "cyberwares",
    "gears", "martialartadvantages", "programoptions",
)  # fmt: skip
OWN_NAMES = ("weaponname", "armorname", "vehiclename", "gearname", "crittername", "lifestylename")
KINDS = {
    "techprogram": "Complex form",
    "metamagic": "Metamagic or echo",
    "martialart": "Martial art",
    "martialartmaneuver": "Maneuver",
    "critterpower": "Critter power",
    "lifestyle": "Lifestyle",
}
DEVICE = {"response": "Response", "signal": "Signal", "system": "System", "firewall": "Firewall"}
# For each kind of thing, the figures that go in its detail.
FIGURES = {
    "gear": DEVICE,
    "cyberware": {"location": ""},
    "weapon": {"reach": "Reach", "rc": "Recoil compensation"},
    "vehicle": {
        "handling": "Handling", "accel": "Acceleration", "speed": "Speed", "pilot": "Pilot", "body": "Body",
        "armor": "Armor", "sensor": "Sensor", "physicalcmfilled": "Damage",
    },
    "spell": {"category": "", "type": "Type", "range": "Range", "damage": "Damage", "duration": "Duration"},
    "spirit": {"force": "Force", "services": "Services"},
    "lifestyle": {"months": "Months paid:"},
    "contact": {"groupname": ""},
}  # fmt: skip
MOUNTED_WEAPON = {"damage": "", "ap": "AP", "mode": "", "ammo": ""}
EXOTIC_FAMILIES = ("Flamethrowers", "Laser Weapons")  # one skill serves all of each
NOTHING = ("", "0", "-", "Standard")


def figures(node: Element, labels: dict[str, str]) -> list[str]:
    return [
        f"{label} {raw(node, tag)}".strip() for tag, label in labels.items() if raw(node, tag) not in NOTHING
    ]


def parts_of(node: Element) -> list[Element]:
    return [part for holder in node if holder.tag in HOLDERS for part in holder]


class Belongings:
    def __init__(self, root: Element, reader: Reader) -> None:
        self.root, self.read = root, reader

    def lists(self) -> dict[str, Any]:
        readers = {
            "weapons": self.weapon,
            "armor": self.armor,
            "spells": self.spell,
            "qualities": self.quality,
            "contacts": self.contact,
        }
        return {name: [readers.get(name, self.item)(node) for node in self.under(name)] for name in SOURCES}

    def under(self, name: str) -> list[Element]:
        nodes = [node for tag in SOURCES[name] for node in self.root.findall(f"{tag}/*")]
        return self.read.fitting(nodes, f"more in {name}")

    def thing(self, node: Element, *details: str) -> dict[str, Any]:
        # The oldest saves give a quality as bare text.
        name = raw(node, "name") or CONTROL.sub("", node.text or "")
        own_names = [f"“{raw(node, tag)}”" for tag in OWN_NAMES if raw(node, tag) not in ("", name)]
        said = [KINDS.get(node.tag), *own_names, raw(node, "extra"), *details]
        return {
            "id": self.read.new_id(),
            "name": self.read.line(name),
            "detail": self.read.line(joined(*said, *figures(node, FIGURES.get(node.tag, {}))), LINE_LIMIT),
            "notes": self.read.prose(raw(node, "notes")),
        }

    def children(self, node: Element, depth: int) -> list[Item]:
        """At the deepest level that a sheet allows, everything further in lies side by side."""
        if depth == DEPTH_LIMIT:
            return []
        parts = parts_of(node)
        if depth == DEPTH_LIMIT - 1:
            for part in parts:  # it grows as it is walked
                parts += parts_of(part)
            if len(parts) > len(parts_of(node)):
                self.read.lose(f"Nesting past {DEPTH_LIMIT} levels: those things are listed side by side")
        return [self.item(part, depth + 1) for part in self.read.fitting(parts, "fitted things")]

    def item(self, node: Element, depth: int = 1) -> Item:
        details = figures(node, MOUNTED_WEAPON) if node.tag == "weapon" else []
        if depth == 1:  # what is fitted to an implant shares its grade
            details += figures(node, {"grade": ""})
        if raw(node, "improvementsource") == "Bioware":
            details.append("Bioware")
        if node.tag == "spirit":
            details += [raw(node, "type"), "bound" if flag(node, "bound") else ""]
        return Item(
            **self.thing(node, *details),
            rating=self.read.number(node, "rating", high=999),
            quantity=self.read.number(node, "qty", high=10**9, default=1),
            children=self.children(node, depth),
        )

    def weapon(self, node: Element) -> Weapon:
        shown = {tag: self.read.label(node, tag) for tag in MOUNTED_WEAPON if raw(node, tag) not in NOTHING}
        skill = self.read.line(weapon_skill(node))
        return Weapon(**self.thing(node), **shown, skill=skill, children=self.children(node, 1))

    def armor(self, node: Element) -> Armor:
        return Armor(
            **self.thing(node),
            ballistic=self.read.label(node, "b"),
            impact=self.read.label(node, "i"),
            worn=flag(node, "equipped"),
            children=self.children(node, 1),
        )

    def spell(self, node: Element) -> Spell:
        return Spell(**self.thing(node), drain=self.read.label(node, "dv"))

    def quality(self, node: Element) -> Quality:
        negative = fold(raw(node, "qualitytype")) == "negative"
        return Quality(**self.thing(node), kind="negative" if negative else "positive")

    def contact(self, node: Element) -> Contact:
        kind = raw(node, "type")
        return Contact(
            **self.thing(node, "" if kind == "Contact" else kind),
            connection=self.read.number(node, "connection", default=1),
            loyalty=self.read.number(node, "loyalty", default=1),
        )


def weapon_skill(weapon: Element) -> str:
    category = raw(weapon, "category")
    if category == "Special Weapons":
        category = raw(weapon, "range")
    skill = raw(weapon, "useskill") or key_of(catalogue().weapon_skills, category)
    return skill_name(skill, category if category in EXOTIC_FAMILIES else raw(weapon, "name"))


def skill_name(name: str, specialty: str) -> str:
    """An exotic skill is learned anew for each weapon, so the weapon belongs in its name."""
    return f"{name} ({specialty})" if name.startswith("Exotic ") and specialty else name
