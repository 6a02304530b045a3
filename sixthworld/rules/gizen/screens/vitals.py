"""What stays in view."""

from collections.abc import Iterator

from sixthworld.rules.blocks import (
    Block,
    Button,
    Chip,
    Chips,
    Do,
    Open,
    Stat,
    Track,
)
from sixthworld.rules.gizen import samurai
from sixthworld.rules.gizen.commands.body import DEATH, DODGE
from sixthworld.rules.gizen.screens import words
from sixthworld.rules.gizen.sheet import Blow, Sheet
from sixthworld.rules.gizen.steps import boon_lead
from sixthworld.rules.layouts import Summary

FATES = {"dead": "Dead", "retired": "Retired", "monster": "A monster"}


def mark(what: str) -> Do:
    return Do("mark", {"what": what})


def dying(sheet: Sheet) -> str:
    return f"{sheet.name or 'Your samurai'} dies. Go on?"


def chips(sheet: Sheet) -> Iterator[Chip]:
    if sheet.fate or not sheet.honor:
        yield Chip(FATES.get(sheet.fate, "Disgraced"), "", Open("fate" if sheet.fate else "honor"), "harm")
        return
    if sheet.blows:
        yield Chip("Injury to mark", "", Open("injuries"), "harm")
    for box in samurai.marked(sheet):
        yield Chip(box.name, "damaged" if box.armor else "", Open("injuries"), "harm")
    if samurai.is_doomed(sheet):
        yield Chip("Doomed", "", Open("fate"), "arcane")
    if sheet.reckonings:
        yield Chip("Questions", "to answer", Open("questions"))
    for boon in sheet.boons:
        yield Chip(boon_lead(boon), boon.name, Open("boon", {"boon": boon.id}), "good")


def summary(sheet: Sheet) -> Summary:
    if sheet.is_draft:
        return Summary("Being made", [])
    taken, size = len(samurai.marked(sheet)), len(samurai.boxes(sheet))
    wounds = Track(
        "Injuries", taken, size, Do("mark-injuries"), caption=f"/ {size}", tone="harm", shape="large"
    )
    wounds.explain = Open("injuries")
    if sheet.in_play:
        wounds.button = Button("Take an Injury", Open("injuries"))
    room = max(samurai.ADVANCING_HONOR, sheet.honor)
    vitals: list[Block] = [
        wounds,
        Track("Honor", sheet.honor, room, mark("honor"), shape="round", explain=Open("honor")),
        Stat("Shadow", str(sheet.shadow), Open("shadow"), "arcane"),
        Stat("Credits", f"{sheet.credits:,}".replace("-", "−"), Open("credits"), "chrome"),
        Chips("In effect", list(chips(sheet)), Button("+", Open("add-boon"), spoken="Add an effect")),
    ]
    return Summary(words.subtitle(sheet), vitals)


def ways_to_take(sheet: Sheet, blow: Blow) -> list[Button]:
    def take(box: str, confirm: str = "") -> Do:
        return Do("take-injury", {"box": box, "blow": blow.id}, confirm=confirm)

    free = samurai.free_boxes(sheet, blow)
    buttons = [Button(box.name, take(box.id), primary=box is free[0]) for box in free]
    dodges = [Button(f"Avoid it: {each.name}", take(DODGE)) for each in samurai.sources(sheet, "dodge")]
    return [*(buttons or [Button("Die", take(DEATH, dying(sheet)))]), *dodges[:1]]
