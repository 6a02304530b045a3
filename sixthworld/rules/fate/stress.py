"""Stress boxes and consequence slots, and the ways in which they can absorb a hit."""

from dataclasses import dataclass
from itertools import combinations
from typing import get_args

from sixthworld.rules.fate.sheet import TRACKS, Consequence, Edge, Hit, Npc, Professional, Sheet, Slot, Stress
from sixthworld.rules.things import maybe

BOLSTERED_BY: dict[Stress, str] = {"physical": "Bod", "mental": "Focus", "wealth": "Scrounge"}
LADDER: tuple[Slot, ...] = ("minor", "moderate", "severe", "extreme")
SECOND_MINOR_AT = 5


def worth(slot: Slot) -> int:
    return 2 * (LADDER.index(slot) + 1) if slot in LADDER else 2


def slot_name(slot: Slot) -> str:
    return slot if slot in LADDER else f"minor {slot}"


def boxes_at(rating: int) -> int:
    return 6 if rating >= 3 else 4 if rating >= 1 else 3


def bolster(sheet: Sheet, track: Stress, edge: Edge | None = None) -> int:
    return sheet.rating(BOLSTERED_BY[track]) + (edge.rating if edge and getattr(edge, track) else 0)


def boxes(sheet: Sheet, track: Stress) -> int:
    adjustment: int = getattr(sheet, f"more_{track}")
    return max(0, boxes_at(bolster(sheet, track)) + adjustment)


def marked(sheet: Sheet, track: Stress) -> int:
    count: int = getattr(sheet, track)
    return min(count, boxes(sheet, track))


def edge_boxes(sheet: Sheet, track: Stress, edge: Edge | None) -> int:
    return max(0, boxes_at(bolster(sheet, track, edge)) - boxes_at(bolster(sheet, track)))


def most_edge_boxes(sheet: Sheet, track: Stress) -> int:
    """Edges do not stack: they open the same further boxes."""
    return max((edge_boxes(sheet, track, edge) for edge in sheet.edges), default=0)


def gives_second_minor(sheet: Sheet, track: Stress, edge: Edge | None) -> bool:
    return max(bolster(sheet, track), bolster(sheet, track, edge)) >= SECOND_MINOR_AT


def helpful_edges(sheet: Sheet, track: Stress) -> list[Edge]:
    usual = gives_second_minor(sheet, track, None)
    return [
        edge
        for edge in sheet.edges
        if edge_boxes(sheet, track, edge) or gives_second_minor(sheet, track, edge) != usual
    ]


def ladder_of(sheet: Sheet) -> list[Slot]:
    """An NPC has the slots up to the one at which they give up, and never the extreme one."""
    if not isinstance(sheet, Npc):
        return list(LADDER)
    return list(LADDER[: min(3, get_args(Professional).index(sheet.professional))])


def slots(sheet: Sheet) -> list[Slot]:
    """Each that some Edge opens, and each that is filled."""
    edges: list[Edge | None] = [None, *sheet.edges]
    second = [track for track in TRACKS if any(gives_second_minor(sheet, track, edge) for edge in edges)]
    ladder = ladder_of(sheet)
    found = {*ladder, *(second if ladder else ()), *(each.id for each in sheet.consequences)}
    return sorted(found, key=lambda slot: (worth(slot), get_args(Slot).index(slot)))


def real_consequences(sheet: Sheet) -> list[Consequence]:
    return [each for each in sheet.consequences if not each.virtual]


def is_broken(sheet: Sheet) -> bool:
    """The slot that matches their professional rating is filled."""
    return isinstance(sheet, Npc) and maybe(real_consequences(sheet), sheet.professional) is not None


def has_virtual(sheet: Sheet) -> bool:
    return bool(sheet.virtual) or any(each.virtual for each in sheet.consequences)


def wipe_virtual(sheet: Sheet) -> None:
    sheet.virtual, sheet.consequences = {}, real_consequences(sheet)


def make_virtual_real(sheet: Sheet) -> None:
    for track, count in sheet.virtual.items():
        add_edge_stress(sheet, track, max(0, marked(sheet, track) + count - boxes(sheet, track)))
        add_stress(sheet, track, count)
    for consequence in sheet.consequences:
        consequence.virtual = False
    sheet.virtual = {}


def add_stress(sheet: Sheet, track: Stress, count: int) -> None:
    setattr(sheet, track, max(0, min(boxes(sheet, track), marked(sheet, track) + count)))


def add_edge_stress(sheet: Sheet, track: Stress, count: int) -> None:
    now = min(most_edge_boxes(sheet, track), sheet.edge_stress.pop(track, 0) + count)
    if now > 0:
        sheet.edge_stress[track] = now


@dataclass(frozen=True)
class Plan:
    """One way to absorb the whole of a hit."""

    slots: tuple[Slot, ...]
    boxes: int
    edge_boxes: int

    @property
    def id(self) -> str:
        return "-".join(self.slots) or "boxes"


def open_slots(sheet: Sheet, hit: Hit, edge: Edge | None) -> list[Slot]:
    held = {each.id for each in (sheet.consequences if hit.manner == "virtual" else real_consequences(sheet))}
    second = hit.track if gives_second_minor(sheet, hit.track, edge) else None
    return [slot for slot in slots(sheet) if slot not in held and (slot in LADDER or slot == second)]


def plans(sheet: Sheet, hit: Hit, edge: Edge | None) -> list[Plan]:
    """Mildest first, and none with a consequence that the others make needless."""
    spare = boxes(sheet, hit.track) - marked(sheet, hit.track)
    edge_spare = max(0, edge_boxes(sheet, hit.track, edge) - sheet.edge_stress.get(hit.track, 0))
    if hit.manner == "virtual":
        spare, edge_spare = max(0, spare + edge_spare - sheet.virtual.get(hit.track, 0)), 0
    free, found = open_slots(sheet, hit, edge), []
    for count in range(len(free) + 1):
        for taken in combinations(free, count):
            left = hit.stress - sum(map(worth, taken))
            if left <= spare + edge_spare and all(left + worth(slot) > 0 for slot in taken):
                in_edge = max(
                    0, min(left, edge_spare)
                )  # these go first, since the next hit may not allow them
                found.append(Plan(taken, max(0, left - in_edge), in_edge))
    return sorted(found, key=lambda plan: ("extreme" in plan.slots, sum(map(worth, plan.slots))))
