"""What follows from a sheet: its moves, stats, effects and Injury boxes."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from sixthworld.rules.gizen.catalogue import Advancement, catalogue
from sixthworld.rules.gizen.entries import Effect, StatName, Step
from sixthworld.rules.gizen.sheet import Blow, Boon, Gear, Known, Sheet
from sixthworld.rules.things import find, maybe

STAT_PAIRS = ((2, -1), (1, 0), (0, 1), (-1, 2))
STAT_CAP = 3
ADVANCING_HONOR = 6
SHADOW_STEP = 5
SAFE_SHADOW_MOVES = 3
AUGMENTATION_LIMIT = 3
ARMOR_TEXT = "A repair clears it."


@cache
def common_moves() -> list[Known]:
    return [Known(id=move.id, name=move.name, move=move) for move in catalogue().moves_in("basic", "plain")]


def moves_of(sheet: Sheet) -> list[Known]:
    """A basic move is on the sheet itself only once it has been restyled."""
    own = {known.id: known for known in sheet.moves}
    return [own.pop(known.id, known) for known in common_moves()] + list(own.values())


def move_of(sheet: Sheet, known_id: str) -> Known:
    return find(moves_of(sheet), known_id)


def learned(sheet: Sheet) -> list[Known]:
    return [known for known in sheet.moves if not maybe(common_moves(), known.id)]


def from_list(sheet: Sheet, source: str) -> list[Known]:
    """Lent moves are not their owner's own."""
    return [known for known in sheet.moves if known.move.source == source and not known.lender]


def shadow_moves(sheet: Sheet) -> int:
    return len(from_list(sheet, "shadow")) + sheet.shadow_moves_owed


def is_doomed(sheet: Sheet) -> bool:
    return shadow_moves(sheet) > SAFE_SHADOW_MOVES


def next_threshold(sheet: Sheet) -> int:
    return (max(sheet.shadow, sheet.shadow_peak) // SHADOW_STEP + 1) * SHADOW_STEP


def stat_of(sheet: Sheet, stat: StatName) -> int:
    return int(getattr(sheet, stat)) + sum(advance.stat == stat for advance in sheet.advances)


def advancements(sheet: Sheet) -> dict[str, Advancement]:
    playbook = catalogue().playbooks.get(sheet.playbook)
    return playbook.advancements if playbook else {}


def unused(sheet: Sheet) -> dict[str, Advancement]:
    return {slot: each for slot, each in advancements(sheet).items() if not maybe(sheet.advances, slot)}


def obstacle(sheet: Sheet, known: Known) -> str:
    if known.spent:
        return {"scene": "Used in this fight", "rest": "Needs a rest", "session": "Used this session"}[
            known.spent
        ]
    bearer = maybe(sheet.companions, known.lender)
    return f"{bearer.name} is slain" if bearer and not bearer.in_play else ""


@dataclass(frozen=True)
class Source:
    """An effect, and the thing on the sheet that carries it."""

    effect: Effect
    holder: Known | Gear | Boon

    @property
    def name(self) -> str:
        return self.holder.title if isinstance(self.holder, Known) else self.holder.name

    @property
    def price(self) -> tuple[Step, ...]:
        """A lent move that is rolled has been paid for by then."""
        lent = self.holder.price if isinstance(self.holder, Known) and not self.holder.move.roll else ()
        return (*self.effect.price, *lent)

    @property
    def is_asked(self) -> bool:
        return bool(self.effect.ask or self.price)

    @property
    def is_one_use(self) -> bool:
        return bool(self.price) or (isinstance(self.holder, Boon) and self.holder.kind != "ongoing")


def in_hand(sheet: Sheet) -> list[Gear]:
    return [gear for gear in sheet.gear if gear.kind == "weapon" and gear.equipped and not gear.empty]


def sources(sheet: Sheet, *kinds: str) -> Iterator[Source]:
    usable = [known for known in moves_of(sheet) if known.move.effects and not obstacle(sheet, known)]
    for known in usable:
        for effect in known.move.effects:
            if effect.modify in kinds and effect.variant in ("", known.variant):
                yield Source(effect, known)
    holders: list[Gear | Boon] = [*in_hand(sheet), *sheet.boons]
    for holder in holders:
        yield from (Source(effect, holder) for effect in holder.effects if effect.modify in kinds)


def total(sheet: Sheet, kind: str) -> int:
    return sum(source.effect.add for source in sources(sheet, kind))


@dataclass(frozen=True)
class Box:
    id: str
    name: str
    text: str
    armor: Gear | None = None
    ruins: bool = False  # marking it destroys the armor


def boxes(sheet: Sheet) -> list[Box]:
    """Mildest first. Armor that is put away keeps its damage, but has no box."""
    found = []
    for gear in [gear for gear in sheet.gear if gear.kind == "armor" and gear.equipped]:
        name = gear.name if gear.until else "Armor"
        found.append(Box(gear.id, name, ARMOR_TEXT, gear, gear.until == "struck"))
        if total(sheet, "armor-boxes") and gear.until != "struck":
            found.append(Box(f"{gear.id}-again", f"{name}, again", "This destroys it.", gear, ruins=True))
    hardened = total(sheet, "wound-boxes")
    return found + [
        Box(wound_id, wound.name, wound.text)
        for wound_id, wound in catalogue().wounds.items()
        if hardened or not wound.extra
    ]


def marked(sheet: Sheet) -> list[Box]:
    return [box for box in boxes(sheet) if box.id in sheet.injuries]


def next_blow(sheet: Sheet) -> Blow:
    """The one that has waited longest, or else one that the GM has only spoken."""
    return sheet.blows[0] if sheet.blows else Blow(id="")


def free_boxes(sheet: Sheet, blow: Blow) -> list[Box]:
    """Those that could take this Injury. Armor's second box opens once its first is marked."""
    wounds = list(catalogue().wounds)
    allowed = wounds[wounds.index(blow.least) :] if blow.least in wounds else wounds

    def is_open(box: Box) -> bool:
        if box.armor is None:
            return box.id in allowed
        return not (blow.pierces or blow.least) and (box.id == box.armor.id or box.armor.id in sheet.injuries)

    return [box for box in boxes(sheet) if box.id not in sheet.injuries and not blow.kills and is_open(box)]
