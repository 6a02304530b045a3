"""What the end of a scene or a game session does to a sheet."""

from sixthworld.rules.fate import exchange, stress
from sixthworld.rules.fate.scene import is_npc
from sixthworld.rules.fate.sheet import TRACKS, Seat, Sheet, Slot
from sixthworld.rules.fields import plural
from sixthworld.rules.game import Setting, Span

ENDS_TO_HEAL = 2  # the rest of this scene or session, and a whole one
LASTING_DEBTS = Setting("lasting-debts", "Wealth stress clears", "With the scene", "With the session")


def pass_time(table: Seat, span: Span, amount: int = 1) -> None:
    if span in ("scene", "session"):
        end_scene(table, ends_session=span == "session", played=amount > 0)


def end_scene(table: Seat, *, ends_session: bool, played: bool) -> None:
    sheet: Sheet = table.sheet
    exchange.close_all(table, "The scene ended first.")
    clear_stress(table, wealth=ends_session or not table.settings.get(LASTING_DEBTS.id))
    for aspect in sheet.aspects:
        aspect.live = ""
    for weapon in sheet.weapons:
        weapon.reload()
    for consequence in sheet.consequences:
        consequence.fresh = False
    if played:
        heal(table, "minor", *TRACKS)
    if sheet.owed:
        table.say(f"gained {plural(sheet.owed, 'Fate point')} for hostile invokes")
        sheet.fate, sheet.owed = sheet.fate + sheet.owed, 0
    if not is_npc(table) and sheet.out != "dead":
        sheet.out = ""
    if ends_session:
        heal(table, "moderate")
        if not is_npc(table) and sheet.fate < sheet.refresh:
            sheet.fate = sheet.refresh
            table.say(f"refreshed to {plural(sheet.fate, 'Fate point')}")
    table.note("is ready for a new scene")


def break_through(table: Seat) -> None:
    table.sheet.breakthroughs += 1
    table.say("earned a breakthrough")
    heal(table, "severe", "extreme", ends=ENDS_TO_HEAL)


def clear_stress(table: Seat, *, wealth: bool) -> None:
    sheet: Sheet = table.sheet
    stress.wipe_virtual(sheet)
    tracks = [track for track in TRACKS if wealth or track != "wealth"]
    if any(getattr(sheet, track) or track in sheet.edge_stress for track in tracks):
        table.say("cleared their stress")
    for track in tracks:
        setattr(sheet, track, 0)
        sheet.edge_stress.pop(track, None)


def heal(table: Seat, *slots: Slot, ends: int = 1) -> None:
    for consequence in [each for each in table.sheet.consequences if each.healing and each.id in slots]:
        consequence.healing = max(0, consequence.healing - ends)
        if not consequence.healing:
            table.sheet.consequences.remove(consequence)
            table.say(f"recovered from {consequence.name}")
