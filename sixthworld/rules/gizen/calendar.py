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


def begin_session(sheet: Sheet) -> None:
    """For an oath sworn since the last one ended, this is the next session."""
    for oath in sheet.oaths:
        oath.sessions = min(oath.sessions, 1)


def end_session(table: Seat) -> None:
    """Honor is put aside for the questions, so that answering late takes nothing from the next session."""
    sheet = table.sheet
    refresh(sheet, "session")
    for oath in sheet.oaths:
        oath.sessions = max(0, oath.sessions - 1)
    due = [oath for oath in sheet.oaths if not oath.sessions]
    sheet.oaths = [oath for oath in sheet.oaths if oath.sessions]
    reckoning = Reckoning(id=table.new_id(), honor=sheet.honor, oaths=due)
    sheet.reckonings = [*sheet.reckonings, reckoning][-LIST_LIMIT:]
    table.say(f"ends the session with {sheet.honor} Honor, and has five questions to answer")
    sheet.honor = STARTING_HONOR
    sheet.asked_about_shadow = False  # the questions ask it again


def pass_time(table: Seat, span: Span, amount: int) -> None:
    sheet = table.sheet
    if not sheet.in_play or span == "minutes":
        return
    end_fight(sheet)
    if span == "scene" and amount:
        sheet.asked_about_shadow = True
    elif span == "scene":  # no scene was played: the GM has started a session
        begin_session(sheet)
    elif span == "session":
        end_session(table)
    elif span == "days":
        rest(table)
