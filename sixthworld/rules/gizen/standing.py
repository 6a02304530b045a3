"""Honor, Shadow, credits and a samurai's end."""

from sixthworld.rules.fields import plural
from sixthworld.rules.gizen.samurai import SHADOW_STEP, is_doomed
from sixthworld.rules.gizen.sheet import HONOR_LIMIT, Fate, Seat, Sheet
from sixthworld.rules.refusal import Refusal

FATES: dict[Fate, str] = {
    "": "is back in play",
    "dead": "is dead",
    "retired": "has retired",
    "monster": "is lost to the Shadow",
}


def require_in_play(sheet: Sheet) -> None:
    if not sheet.in_play:
        raise Refusal(f"{sheet.name or 'This samurai'} is out of play.")


def gained(by: int) -> str:
    return f"{'gained' if by > 0 else 'lost'} {abs(by)}"


def change_honor(table: Seat, by: int) -> None:
    sheet, before = table.sheet, table.sheet.honor
    sheet.honor = min(max(0, before + by), HONOR_LIMIT)
    if sheet.honor != before:
        table.say(f"{gained(sheet.honor - before)} Honor, now {sheet.honor}")
    if before and not sheet.honor:
        table.say("is cast out in disgrace")


def change_shadow(table: Seat, by: int) -> None:
    sheet, before, was_doomed = table.sheet, table.sheet.shadow, is_doomed(table.sheet)
    peak = max(sheet.shadow_peak, before)
    sheet.shadow = max(0, before + by)
    if sheet.shadow == before:
        return
    sheet.shadow_peak = max(peak, sheet.shadow)
    table.say(f"{gained(sheet.shadow - before)} Shadow, now {sheet.shadow}")
    if crossed := sheet.shadow_peak // SHADOW_STEP - peak // SHADOW_STEP:
        sheet.shadow_moves_owed += crossed
        table.say(f"must take {plural(crossed, 'Shadow move')}")
    if is_doomed(sheet) and not was_doomed:
        table.say("is doomed to become a monster")


def change_credits(table: Seat, by: int) -> None:
    if by < 0 and table.sheet.credits + by < 0:
        raise Refusal(f"That takes {plural(-by, 'credit')}, and you have {max(0, table.sheet.credits)}.")
    table.sheet.credits += by
    if by:
        table.say(f"{'gained' if by > 0 else 'spent'} {plural(abs(by), 'credit')}")


def meet_fate(table: Seat, fate: Fate) -> None:
    table.sheet.fate, table.sheet.blows = fate, []
    table.say(FATES[fate])
