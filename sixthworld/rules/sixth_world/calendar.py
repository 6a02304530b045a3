"""What passing time does to a runner: minutes, the end of a scene, a night's rest, days, a game session."""

from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world import boons, resources, wounds
from sixthworld.rules.sixth_world.sheet import Seat

DAY, NIGHT = 24 * 60, 8 * 60
DAYS_A_BOX = DAYS_A_PREP = 2
CLEAN_SESSIONS = 3


def pass_minutes(table: Seat, minutes: int) -> list[str]:
    """Like the others here, returns the names of the boons that ended."""
    timed = [active for active in table.sheet.actives if active.until == "minutes"]
    ended = [active for active in timed if active.minutes <= minutes]
    for active in ended:
        boons.end(table, active)
    for active in timed:
        active.minutes -= minutes
    return [active.name for active in ended]


def end_scene(table: Seat) -> list[str]:
    if table.sheet.condition == "lost":
        wounds.die(table)
    return boons.expire(table, "scene")


def check_can_rest(table: Seat) -> None:
    sheet = table.sheet
    if sheet.condition == "dead":
        raise Refusal("The dead do not rest.")
    if sheet.condition in (*wounds.DYING, "lost"):
        raise Refusal("They are dying. See to that first.")
    if sheet.gut_check:
        raise Refusal("A Gut Check is owed. Roll it or skip it first.")


def rest(table: Seat, nights: int = 1, minutes: int = NIGHT) -> list[str]:
    sheet = table.sheet
    check_can_rest(table)
    ended = [*end_scene(table), *pass_minutes(table, minutes), *boons.expire(table, "rest", "knocked-out")]
    sheet.essence_spent = 0
    resources.adjust(table, "karma", nights)
    wounds.heal(table, sheet.stun, stun_first=True)
    if sheet.condition == "out":
        sheet.condition = ""
    for drone in sheet.items_of("drone"):
        drone.services = 0  # hold left from an old order would keep it from taking a new one
    for focus in sheet.actives:
        focus.hold = max(focus.hold, focus.refill)
    return ended


def pass_days(table: Seat, days: int) -> list[str]:
    for contact in table.sheet.contacts:
        contact.away = max(0, contact.away - days)
    return rest(table, days, days * DAY)


def recover(table: Seat, days: int) -> int:
    """Days of bed rest and basic care, on top of their passing. Returns the boxes healed."""
    sheet = table.sheet
    boxes, odd_day = divmod(sheet.care + days, DAYS_A_BOX)
    healed = wounds.heal(table, boxes)
    sheet.care = odd_day if sheet.lethal else 0
    return healed


def end_session(table: Seat) -> list[str]:
    for habit in table.sheet.habits:
        habit.clean = 0 if habit.dosed else habit.clean + 1
        habit.dosed = False
        if habit.clean == CLEAN_SESSIONS:
            habit.clean, habit.test_due = 0, True
    return end_scene(table)
