"""The wound ladder: from a scratch through the Gut Check and Bleeding Out to death."""

from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world import boons
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.sheet import Condition, Seat

MAJOR_TRAUMA = 6
DEADLY_EXCESS = 6
DYING = ("down", "bleeding")
NEWS: dict[Condition, str] = {
    "": "is back on their feet",
    "out": "is knocked out",
    "down": "is down and needs First Aid",
    "bleeding": "is Bleeding Out",
    "stable": "is stable",
    "lost": "is beyond First Aid",
    "dead": "is dead",
}


def become(table: Seat, condition: Condition) -> None:
    if table.sheet.condition != condition:
        table.sheet.condition = condition
        table.say(NEWS[condition])
    if condition:
        table.sheet.gut_check = ""
        boons.expire(table, "knocked-out")
    else:
        boons.expire(table, "stable")


def wound(table: Seat, lethal: int, stun: int) -> None:
    """Mark damage that has already been through armor."""
    sheet, boxes = table.sheet, Runner(table).boxes.value
    was_full = sheet.wounds >= boxes
    sheet.lethal = min(sheet.lethal + lethal, 99)
    sheet.stun += min(stun, max(0, boxes - sheet.wounds))  # stun never spills past the last box
    if not lethal + stun or sheet.condition == "dead":
        return
    if sheet.condition or (was_full and not sheet.gut_check):
        collapse(table, bool(lethal))
    elif sheet.wounds >= boxes or lethal + stun >= MAJOR_TRAUMA:
        sheet.gut_check = "lethal" if lethal or sheet.gut_check == "lethal" else "stun"
        table.say("owes a Gut Check")


def collapse(table: Seat, lethal: bool) -> None:
    sheet, boxes = table.sheet, Runner(table).boxes.value
    if sheet.wounds >= boxes + DEADLY_EXCESS:
        become(table, "dead")
    elif sheet.wounds > boxes and sheet.condition != "lost":
        become(table, "bleeding")
    elif not sheet.condition:
        become(table, "down" if lethal else "out")


def would_kill(runner: Runner, lethal: int) -> bool:
    sheet, boxes = runner.sheet, runner.boxes.value
    no_check = bool(sheet.condition) or (sheet.wounds >= boxes and not sheet.gut_check)
    return no_check and sheet.condition != "dead" and sheet.wounds + lethal >= boxes + DEADLY_EXCESS


def can_shrug_off(runner: Runner) -> bool:
    """Whether they may trade Bleeding Out for a chronic injury."""
    tags = runner.tags
    return runner.sheet.condition == "bleeding" and "shrugs-off" in tags and "every-injury" not in tags


def forget_excess(table: Seat) -> None:
    sheet = table.sheet
    sheet.lethal -= min(sheet.lethal, max(0, sheet.wounds - Runner(table).boxes.value))


def stand(table: Seat) -> None:
    """A Gut Check hit."""
    table.sheet.gut_check = ""
    if not table.sheet.condition:
        forget_excess(table)


def fall(table: Seat) -> None:
    """A Gut Check missed."""
    sheet = table.sheet
    collapse(table, sheet.gut_check == "lethal" if sheet.gut_check else sheet.lethal > 0)


def tend(table: Seat) -> None:
    """Before a roll to stabilize them."""
    sheet = table.sheet
    if sheet.condition in ("lost", "dead"):
        raise Refusal(f"{sheet.name} {NEWS[sheet.condition]}.")
    if sheet.condition not in DYING:
        raise Refusal(f"{sheet.name} is not dying, and needs no stabilizing.")


def stabilize(table: Seat) -> None:
    if table.sheet.condition in DYING:
        survive(table)


def survive(table: Seat) -> None:
    sheet, runner = table.sheet, Runner(table)
    overflowed = sheet.condition == "bleeding" or sheet.wounds > runner.boxes.value
    if overflowed and "every-injury" not in runner.tags:
        sheet.injury_owed = True
    sheet.fresh_injury = ""
    forget_excess(table)
    boons.expire(table, "stable", "treated")
    become(table, "stable")


def spare(table: Seat) -> None:
    """Its owner may have been quicker to pick the injury than their doctor was to prevent it."""
    sheet = table.sheet
    if sheet.fresh_injury in sheet.injuries:
        sheet.injuries.remove(sheet.fresh_injury)
    sheet.injury_owed, sheet.fresh_injury = False, ""


def lose(table: Seat) -> None:
    if table.sheet.condition in DYING:
        become(table, "lost")


def slip_away(table: Seat) -> None:
    if table.sheet.condition in DYING:
        die(table)


def die(table: Seat) -> None:
    become(table, "dead")


def heal(table: Seat, amount: int, *, stun_first: bool = False) -> int:
    """Healing does not stabilize. It returns how many boxes it cleared."""
    sheet = table.sheet
    healed = min(amount, sheet.wounds)
    stun = min(healed, sheet.stun) if stun_first else max(0, healed - sheet.lethal)
    sheet.stun -= stun
    sheet.lethal -= healed - stun
    if healed:
        boons.expire(table, "treated")
    if healed and sheet.wounds < Runner(table).boxes.value:
        if sheet.condition in ("out", "stable"):
            sheet.condition = ""
        if not sheet.condition:
            boons.expire(table, "stable")
    return healed


RUNGS = {
    "stand": stand,
    "fall": fall,
    "tend": tend,
    "stabilize": stabilize,
    "survive": survive,
    "spare": spare,
    "lose": lose,
    "slip-away": slip_away,
    "die": die,
}
