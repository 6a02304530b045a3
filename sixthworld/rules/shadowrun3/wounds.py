"""The two tracks: wound levels, penalties, staging, overflow and death."""

from typing import Literal

from sixthworld.rules.dice.text import counted
from sixthworld.rules.shadowrun3.sheet import Harm, Level, Seat, Sheet

TRACK = 10
MOST_BOXES = 999
BOXES: dict[Level, int] = {"L": 1, "M": 3, "S": 6, "D": 10}
LEVELS = list(BOXES)
NAMES: dict[Level, str] = {"L": "Light", "M": "Moderate", "S": "Serious", "D": "Deadly"}

Condition = Literal["", "unconscious", "dying", "stable", "dead"]


def penalty_for(boxes: int) -> int:
    return sum(boxes >= BOXES[level] for level in LEVELS[:-1])


def penalty(sheet: Sheet) -> int:
    return penalty_for(sheet.stun) + penalty_for(sheet.physical)


def overflow(sheet: Sheet) -> int:
    return max(0, sheet.physical - TRACK)


def condition(sheet: Sheet) -> Condition:
    if overflow(sheet) >= sheet.body:
        return "dead"
    if sheet.physical >= TRACK:
        return "stable" if sheet.stable else "dying"
    return "unconscious" if sheet.stun >= TRACK else ""


def staged(level: Level, net: int) -> Level | None:
    """`net` is in the attacker's favour. An odd success counts for neither side."""
    step = LEVELS.index(level) + int(net / 2)
    return LEVELS[min(step, len(LEVELS) - 1)] if step >= 0 else None


def to_shrug_off(level: Level, successes: int) -> int:
    """The successes that stage an attack down to nothing."""
    return successes + 2 * (LEVELS.index(level) + 1)


def wound_words(level: Level, track: Harm) -> str:
    return f"a {NAMES[level]} {track} wound ({counted(BOXES[level], 'box', 'boxes')})"


def mark(table: Seat, track: Harm, boxes: int, line: str) -> None:
    """Fewer than none heals. Stun past the end of its track goes on as physical damage."""
    sheet, before = table.sheet, condition(table.sheet)
    physical, lines = boxes, [line]
    if track == "stun":
        physical = max(0, sheet.stun + boxes - TRACK)
        sheet.stun = max(0, sheet.stun + boxes - physical)
        lines += [f"{physical} overflowed into physical"] if physical else []
    sheet.physical = min(MOST_BOXES, max(0, sheet.physical + physical))
    sheet.stable = sheet.stable and physical <= 0 and sheet.physical >= TRACK
    if (after := condition(sheet)) != before:
        lines.append(f"is {after or 'back on their feet'}")
    table.say("; ".join(lines))


def take(table: Seat, level: Level, track: Harm) -> None:
    mark(table, track, BOXES[level], f"took {wound_words(level, track)}")
