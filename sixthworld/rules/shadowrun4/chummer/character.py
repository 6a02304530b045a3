"""From a Chummer save to a sheet."""

import binascii
from base64 import b64decode
from itertools import chain
from typing import Any
from xml.etree.ElementTree import Element

from sixthworld.rules.fields import LINE_LIMIT, fold, joined
from sixthworld.rules.game import Converted
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.shadowrun4.chummer.belongings import SOURCES, Belongings, skill_name
from sixthworld.rules.shadowrun4.chummer.reading import Reader, decimal, flag, parse, raw
from sixthworld.rules.shadowrun4.sheet import ATTRIBUTES, EVERYBODYS, VERSION, Attribute, Sheet, Skill

CODES: dict[str, Attribute] = {attribute[:3].upper(): attribute for attribute in ATTRIBUTES}
SWITCHES = {"magic": "magenabled", "resonance": "resenabled"}
LOOKS = ("sex", "age", "height", "weight", "eyes", "hair", "skin", "movement", "tradition", "stream")
STANDING = {
    "totalkarma": "Career Karma",
    "streetcred": "Street Cred",
    "notoriety": "Notoriety",
    "publicawareness": "Public Awareness",
    "initiategrade": "Initiate grade",
    "submersiongrade": "Submersion grade",
    "attributes/response": "Response",
    "attributes/signal": "Signal",
}
UNREAD = {
    "expenses/*": "The log of Karma and nuyen",
    "calendar/*": "The calendar",
    "foci/*": "Which foci are bonded (the foci themselves are in Gear)",
    "initiationgrades/*": "How each initiation was made",
    "improvements/*": "Bonuses to anything but attributes, skill pools, initiative and the monitors",
    "skillgroups/skillgroup[rating!='0']": "Skill groups (their skills are listed one by one)",
    ".//cost": "Prices, availability, page references and each implant’s Essence cost",
    "playername[.!='']": "The player’s name",
}
KNOWN_LISTS = {"attributes", "skills", *(path.split("/")[0] for path in UNREAD), *chain(*SOURCES.values())}


def convert(save: bytes) -> Converted[Sheet] | None:
    root = parse(save)
    if root is None or (
        root.find("metatype") is None and root.find("attributes/attribute/totalvalue") is None
    ):
        return None
    if (edition := raw(root, "gameedition")) not in ("", "SR4"):
        raise Refusal(f"This Chummer save is for {edition[:20]}. Only Shadowrun 4 saves can be read.")
    return Save(root).converted()


class Save:
    def __init__(self, root: Element) -> None:
        self.root, self.read = root, Reader()

    def converted(self) -> Converted[Sheet]:
        sheet = Sheet(version=VERSION, **self.identity(), **self.attributes(), **self.figures())
        self.add_skills(sheet)
        sheet = sheet.model_copy(update=Belongings(self.root, self.read).lists())
        portrait = self.portrait()
        for path, what in UNREAD.items():
            if self.root.find(path) is not None:
                self.read.lose(what)
        for part in self.root:
            if len(part) and part.tag not in KNOWN_LISTS:
                self.read.lose(f"The list “{part.tag[:40]}”")
        return Converted(sheet, portrait, self.read.left_out)

    def identity(self) -> dict[str, Any]:
        root, read = self.root, self.read
        name, alias, concept = read.label(root, "name"), read.label(root, "alias"), raw(root, "concept")
        metatype, variant = raw(root, "metatype"), raw(root, "metavariant")
        metatype = read.line(f"{metatype} ({variant})" if variant not in ("", "None") else metatype)
        looks = [f"{tag.title()}: {raw(root, tag)}" for tag in LOOKS if raw(root, tag)]
        standing = [f"{label}: {raw(root, tag)}" for tag, label in STANDING.items() if decimal(root, tag)]
        is_brief = len(concept) <= 60  # it goes under the name
        return {
            "name": name or alias or read.line(f"Unnamed {metatype or 'runner'}"),
            "alias": alias if name and alias != name else "",
            "metatype": metatype,
            "concept": read.line(concept) if is_brief else "",
            "description": read.prose(raw(root, "description"), joined(*looks, *standing)),
            "background": read.prose("" if is_brief else concept, raw(root, "background")),
            "notes": read.prose(raw(root, "notes"), raw(root, "gamenotes")),
        }

    def attributes(self) -> dict[str, Any]:
        natural, augments = {}, {}
        for node in self.root.findall("attributes/attribute"):
            attribute = CODES.get(raw(node, "name").upper())
            if attribute and (attribute not in SWITCHES or flag(self.root, SWITCHES[attribute])):
                natural[attribute] = rating = self.read.number(node, "value")
                if added := self.read.number(node, "totalvalue", default=rating) - rating:
                    augments[attribute] = added
        if not natural:
            raise Refusal("This Chummer save is damaged: it has no attributes. Save it again in Chummer.")
        for missing in (each for each in EVERYBODYS if each not in natural):
            self.read.lose(f"{missing.title()}, which the save lacks: it is 0 here")
        return {"natural": natural, "augments": augments}

    def figures(self) -> dict[str, Any]:
        root, read = self.root, self.read
        return {
            "essence": self.essence(),
            "karma": read.number(root, "karma", -(10**6), 10**6),
            "nuyen": read.number(root, "nuyen", -(10**12), 10**12),
            "physical": read.number(root, "physicalcmfilled"),
            "stun": read.number(root, "stuncmfilled"),
            "reflexes": self.improved("Initiative"),
            "passes": min(9, 1 + self.improved("InitiativePass", 0) + self.improved("InitiativePassAdd", 0)),
            "physical_boxes": self.improved("PhysicalCM"),
            "stun_boxes": self.improved("StunCM"),
            "wound_step": 3 + self.improved("CMThreshold", -2, 90),
            "ignored_boxes": self.improved("CMThresholdOffset", 0),
        }

    def essence(self) -> str:
        essence = decimal(self.root, "totaless")
        if essence is None or abs(essence) > 99:
            self.read.lose("Essence, which the save does not total: it is 6 here")
            return "6"
        return f"{essence:.4f}"

    def improved(self, kind: str, low: int = -99, high: int = 99) -> int:
        """Improvements add up, but of those with the same `unique` name only the best counts."""
        best: dict[object, int] = {}
        for node in self.root.findall("improvements/improvement"):
            if raw(node, "improvementttype") == kind and fold(raw(node, "enabled")) != "false":
                amount = self.read.number(node, "val", -99) * self.read.number(node, "rating", default=1)
                group = raw(node, "unique") or node
                best[group] = max(amount, best.get(group, amount))
        return min(high, max(low, sum(best.values())))

    def add_skills(self, sheet: Sheet) -> None:
        nodes = self.root.findall("skills/skill")
        rated = [node for node in nodes if self.read.number(node, "rating")]
        # Chummer's pools have the wound penalty in them, and ours take it off as they are rolled.
        wounds = self.improved("ConditionMonitor", high=0)
        sheet.skills = [self.skill(node, sheet, wounds) for node in self.read.fitting(rated, "skills")]
        unrated = [node for node in nodes if not decimal(node, "rating") and flag(node, "knowledge")]
        native = [raw(node, "name") for node in unrated if is_language(node)]
        sheet.native = self.read.line(", ".join(filter(None, native)), LINE_LIMIT)
        for node in unrated:
            if not is_language(node) and raw(node, "name"):
                self.read.lose(f"The unrated skill {self.read.label(node, 'name')}")

    def skill(self, node: Element, sheet: Sheet, wounds: int) -> Skill:
        """What Chummer's pool has beyond rating and attribute is kept apart, so both can be edited."""
        name = self.read.line(skill_name(raw(node, "name"), raw(node, "spec")))
        rating, specialty = self.read.number(node, "rating"), self.read.label(node, "spec")
        attribute = CODES.get(raw(node, "attribute").upper())
        if attribute is None:
            attribute = "logic"
            self.read.lose(f"The linked attribute of {name or 'a skill'}, which is Logic here")
        plain = rating + sheet.rating(attribute)
        pool = self.read.number(node, "totalvalue", default=plain + wounds)
        # A pool that wounds have emptied says nothing of its other dice.
        bonus = 0 if pool == 0 and plain + wounds <= 0 else pool - wounds - plain
        return Skill(
            id=self.read.new_id(),
            name=name,
            rating=rating,
            attribute=attribute,
            kind="language" if is_language(node) else "knowledge" if flag(node, "knowledge") else "active",
            bonus=min(99, max(-99, bonus)),
            specialty="" if name.endswith(f"({specialty})") else specialty,
        )

    def portrait(self) -> bytes:
        try:
            return b64decode("".join(raw(self.root, "mugshot").split()).encode(), validate=True)
        except binascii.Error:
            self.read.lose("The portrait, which is damaged")
            return b""


def is_language(skill: Element) -> bool:
    return raw(skill, "skillcategory") == "Language"
