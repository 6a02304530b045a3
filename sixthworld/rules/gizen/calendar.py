"""What the end of a fight, a scene or a session does to a sheet, and what a rest does."""

from sixthworld.rules.game import Span
from sixthworld.rules.gizen.catalogue import catalogue
from sixthworld.rules.gizen.injuries import clear_box
from sixthworld.rules.gizen.samurai import marked
from sixthworld.rules.gizen.sheet import LIST_LIMIT, STARTING_HONOR, Reckoning, Seat, Sheet
from sixthworld.rules.gizen.steps import equip


def refresh(sheet: Sheet, until: str) -> None:
    for known in sheet.moves:
        if known.spent == until:
            known.spent = ""


def end_fight(sheet: Sheet) -> None:
    refresh(sheet, "scene")
    conjured = {gear.id for gear in sheet.gear if gear.until}
    sheet.gear = [gear for gear in sheet.gear if gear.id not in conjured]
    sheet.injuries = [box for box in sheet.injuries if box not in conjured]
    sheet.boons = [boon for boon in sheet.boons if not boon.until]
    for gear in sheet.gear:
        gear.empty = False
        if gear.displaced:
            equip(sheet, gear)


def rest(table: Seat) -> None:
    refresh(table.sheet, "rest")
    for box in marked(table.sheet):
        if not box.armor and catalogue().wounds[box.id].rests:
            clear_box(table, box)


def resumed(sheet: Sheet) -> Sheet:
    """With the Honor that its next move will find, for the warnings that come before one."""
    return sheet.model_copy(update={"honor": STARTING_HONOR}) if sheet.between_sessions else sheet


def resume(table: Seat) -> None:
    """Any play starts the next session, so that a table need not wait for the GM's clock."""
    sheet = table.sheet
    if not (sheet.between_sessions and sheet.in_play):
        return
    for reckoning in sheet.reckonings:
        reckoning.honor = sheet.ended_on(reckoning)
    sheet.honor, sheet.between_sessions = STARTING_HONOR, False
    table.say(f"starts the session with {STARTING_HONOR} Honor")


def begin_session(table: Seat) -> None:
    """For an oath sworn before the first one, this is the next session."""
    resume(table)
    for oath in table.sheet.oaths:
        oath.sessions = min(oath.sessions, 1)


def end_session(table: Seat) -> None:
    sheet = table.sheet
    refresh(sheet, "session")
    for oath in sheet.oaths:
        oath.sessions = max(0, oath.sessions - 1)
    due = [oath for oath in sheet.oaths if not oath.sessions]
    sheet.oaths = [oath for oath in sheet.oaths if oath.sessions]
    sheet.reckonings = [*sheet.reckonings, Reckoning(id=table.new_id(), oaths=due)][-LIST_LIMIT:]
    sheet.between_sessions = True
    sheet.asked_about_shadow = False  # the questions ask it again
    table.say(f"ends the session with {sheet.honor} Honor, and has five questions to answer")


def pass_time(table: Seat, span: Span, amount: int) -> None:
    sheet = table.sheet
    if span == "session" and sheet.honor and (sheet.fate == "dead" or (sheet.draft and sheet.draft.heir)):
        sheet.between_sessions = True  # the heir starts the next one like anybody else
    if not sheet.in_play or span == "minutes":
        return
    end_fight(sheet)
    if span == "days":
        rest(table)
    elif span == "session":
        resume(table)
        end_session(table)
    elif amount:
        resume(table)
        sheet.asked_about_shadow = True
        table.note("is asked whether the Shadow touched them")
    else:
        begin_session(table)
