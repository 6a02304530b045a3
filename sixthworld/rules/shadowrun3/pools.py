"""The six dice pools, and the Karma Pool."""

from sixthworld.rules.refusal import Refusal
from sixthworld.rules.shadowrun3.sheet import Pool, Sheet

USES: dict[Pool, str] = {
    "combat": "Attacks, dodging and resisting damage",
    "task": "Brain work such as building and repair",
    "control": "A rigger’s driving and dodging",
    "hacking": "A decker’s work in the Matrix",
    "spell": "Casting, drain and spell defense",
    "astral": "An initiate’s astral projection",
}
SLOWS_AT = 11  # each later point of Karma Pool takes twice the Karma


def name_of(pool: Pool) -> str:
    return f"{pool.title()} Pool"


def size(sheet: Sheet, pool: Pool) -> int:
    return int(getattr(sheet, f"{pool}_pool"))


def left(sheet: Sheet, pool: Pool) -> int:
    return max(0, size(sheet, pool) - sheet.spent.get(pool, 0))


def owned(sheet: Sheet) -> list[Pool]:
    return [pool for pool in USES if size(sheet, pool)]


def spend(sheet: Sheet, pool: Pool, dice: int) -> None:
    """Fewer than none gives dice back."""
    remaining = min(size(sheet, pool), max(0, left(sheet, pool) - dice))
    spent = sheet.spent | {pool: size(sheet, pool) - remaining}
    sheet.spent = {each: count for each, count in spent.items() if count}


def new_turn(sheet: Sheet) -> None:
    sheet.spent, sheet.initiative, sheet.acted = {}, None, 0


def karma_rate(sheet: Sheet) -> int:
    return 10 if sheet.metatype == "human" else 15


def karma_for(sheet: Sheet, points: int) -> int:
    """The Total Karma that earns so many points of Karma Pool."""
    slow = max(0, points - max(0, SLOWS_AT - sheet.starting_pool))
    return (points + slow) * karma_rate(sheet)


def earned(sheet: Sheet) -> int:
    steps = sheet.total_karma // karma_rate(sheet)
    quick = min(steps, max(0, SLOWS_AT - sheet.starting_pool))
    return quick + (steps - quick) // 2


def permanent(sheet: Sheet) -> int:
    return max(0, sheet.starting_pool + earned(sheet) - sheet.burned)


def karma_left(sheet: Sheet) -> int:
    return max(0, permanent(sheet) - sheet.karma_spent)


def spend_karma(sheet: Sheet, points: int, field: str = "") -> None:
    if points > karma_left(sheet):
        raise Refusal(f"That costs {points} from the Karma Pool, which has {karma_left(sheet)} left.", field)
    sheet.karma_spent += points


def burn(sheet: Sheet, points: int, field: str = "") -> None:
    if points > permanent(sheet):
        raise Refusal(f"That burns {points}, and the permanent Karma Pool is {permanent(sheet)}.", field)
    sheet.burned += points
    sheet.karma_spent = min(sheet.karma_spent, permanent(sheet))
