"""The two condition monitors. The quick start gives no size and no penalty, so those are our defaults."""

from dataclasses import dataclass
from math import ceil
from typing import Literal

from sixthworld.rules.shadowrun4.sheet import Attribute, S, Sheet

Kind = Literal["physical", "stun"]
BASE_BOXES = 8
DOWN = {"down": True}  # shared with the crew, so that drawing the scene opens nobody's sheet


@dataclass(frozen=True)
class Monitor:
    sheet: Sheet
    kind: Kind

    @property
    def parts(self) -> list[tuple[str, int]]:
        attribute: Attribute = "body" if self.kind == "physical" else "willpower"
        return [
            ("Base", BASE_BOXES),
            (f"Half {attribute.title()}, rounded up", ceil(self.sheet.rating(attribute) / 2)),
            ("Extra boxes", self.sheet.physical_boxes if self.kind == "physical" else self.sheet.stun_boxes),
        ]

    @property
    def size(self) -> int:
        return max(1, sum(boxes for _, boxes in self.parts))

    @property
    def filled(self) -> int:
        return min(self.size, self.sheet.physical if self.kind == "physical" else self.sheet.stun)

    @property
    def is_full(self) -> bool:
        return self.filled == self.size

    @property
    def penalty(self) -> int:
        felt = max(0, self.filled - self.sheet.ignored_boxes)
        return -(felt // self.sheet.wound_step) if self.sheet.wound_step else 0


def monitors(sheet: Sheet) -> tuple[Monitor, Monitor]:
    return Monitor(sheet, "physical"), Monitor(sheet, "stun")


def wound_penalty(sheet: Sheet) -> int:
    return sum(monitor.penalty for monitor in monitors(sheet))


def condition(sheet: Sheet) -> Literal["", "unconscious", "dead"]:
    physical, stun = monitors(sheet)
    return "dead" if physical.is_full else "unconscious" if stun.is_full else ""


def unhurt(sheet: S) -> S:
    return sheet.model_copy(update={"physical": 0, "stun": 0}, deep=True)
