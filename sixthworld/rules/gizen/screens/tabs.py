"""The pages of a sheet in play."""

from sixthworld.rules.blocks import Block, Button, Chip, Do, Open, Option, Options, Row, Section, Text, Track
from sixthworld.rules.fields import joined
from sixthworld.rules.forms import inputs
from sixthworld.rules.gizen import samurai
from sixthworld.rules.gizen.entries import Step
from sixthworld.rules.gizen.screens import companions, words
from sixthworld.rules.gizen.sheet import Gear, Sheet
from sixthworld.rules.gizen.steps import last_honor
from sixthworld.rules.layouts import Tab
from sixthworld.rules.things import Thing, maybe


def opened(where: str, thing: Thing) -> Open:
    return Open("thing", {"path": f"{where}/#{thing.id}"})


def or_else(rows: list[Block], hint: str) -> list[Block]:
    return rows or [Text(hint, muted=True)]


def gear_row(gear: Gear) -> Row:
    row = Row(gear.name, words.kit(gear), tap=opened("gear", gear))
    if gear.kind != "item":
        ready, state = ("Draw", "in hand") if gear.kind == "weapon" else ("Wear", "worn")
        verb = "Put away" if gear.equipped else ready
        row.aside = "out of ammo" if gear.empty else state if gear.equipped else ""
        tap = Do("equip", {"gear": gear.id, "on": int(not gear.equipped)})
        row.buttons = [Button(verb, tap, spoken=f"{verb} {gear.name}")]
    return row


def gear(sheet: Sheet) -> Section:
    ordered = sorted(sheet.gear, key=lambda each: ("weapon", "armor", "item").index(each.kind))
    add = Button("Add", Open("gear"), spoken="Add gear")
    return Section("Gear", or_else([*map(gear_row, ordered)], "You carry nothing."), [add], front=True)


def injuries(sheet: Sheet) -> Section:
    def tap(box: samurai.Box) -> Do:
        """A free box answers the Injury that is waiting, so that it is not taken twice."""
        if box.id in sheet.injuries:
            return Do("heal", {"box": box.id})
        return Do("take-injury", {"box": box.id, "blow": samurai.next_blow(sheet).id})

    options = [Option(box.name, tap(box), box.id in sheet.injuries) for box in samurai.boxes(sheet)]
    return Section("Injury boxes", [Options("", options, compact=True)], front=True)


def oaths(sheet: Sheet) -> Section:
    warning = last_honor(sheet, [Step(do="honor", by=-1)])
    rows: list[Block] = [
        Row(
            oath.name,
            "Due by the end of this session" if oath.sessions < 2 else "Due by the end of the next session",
            buttons=[
                Button("Kept", Do("end-oath", {"oath": oath.id, "kept": 1}), spoken=f"Kept: {oath.name}"),
                Button(
                    "Broken",
                    Do("end-oath", {"oath": oath.id, "kept": 0}, confirm=warning),
                    note="−1",
                    spoken=f"Broken: {oath.name}",
                ),
            ],
        )
        for oath in sheet.oaths
    ]
    return Section(
        "Oaths", or_else(rows, "Each one that you swear earns 1 Honor."), [Button("Swear", Open("oath"))]
    )


def favors(sheet: Sheet) -> Section:
    rows: list[Block] = [
        Row(
            favor.name,
            favor.text,
            badge=Chip("I owe") if favor.way == "I owe them" else Chip("Owes me", tone="chrome"),
            tap=opened("favors", favor),
            buttons=[
                Button("Settle", Do("settle-favor", {"favor": favor.id}), spoken=f"Settle with {favor.name}")
            ],
        )
        for favor in sheet.favors
    ]
    add = Button("Add", Open("new", {"path": "favors"}), spoken="Add a favor")
    return Section("Favors", or_else(rows, "Nothing is owed either way."), [add])


def advancements(sheet: Sheet) -> Section:
    rows: list[Block] = []
    for slot, each in samurai.advancements(sheet).items():
        used = maybe(sheet.advances, slot)
        detail = (
            ""
            if used is None or used.name == each.name
            else f"Struck out for {used.name}"
            if used.struck
            else used.name
        )
        box = Track(each.name, int(bool(used)), 1, tone="harm" if used and used.struck else "accent")
        rows.append(Row(each.name, detail, track=box, muted=bool(used and used.struck)))
    return Section(
        "Advancement", or_else(rows, "Choose a playbook under Edit."), [Button("Advance", Open("advance"))]
    )


def augmentations(sheet: Sheet) -> Section:
    fitted = samurai.from_list(sheet, "augmentation")
    rows: list[Block] = [
        Row(
            each.title,
            joined(each.style, *(lent.title for lent in sheet.moves if lent.lender == each.id)),
            tap=Open("style", {"move": each.id}),
        )
        for each in fitted
    ]
    add = Button("Add", Open("augment"), spoken="Add an augmentation")
    count = f"{len(fitted)} of {samurai.AUGMENTATION_LIMIT}"
    return Section(
        "Augmentations", or_else(rows, "Each takes the place of an unused advancement."), [add], count
    )


def tabs(sheet: Sheet) -> list[Tab]:
    duty = Section("Giri and Ninjo", list(inputs(sheet, "giri", "ninjo")), front=True)
    lineage = [Section("Forebears", [Row(each) for each in sheet.forebears])] if sheet.forebears else []
    hint = Text(
        "The GM’s end of session brings up the five questions. With no GM here, bring them up yourself.",
        muted=True,
    )
    session = Section("Session", [hint], [Button("End my session", Do("end-session"))], prints=False)
    return [
        Tab("gear", "Body & gear", "gear", [injuries(sheet), gear(sheet), *companions.own(sheet)]),
        Tab("people", "Duty & favors", "people", [duty, oaths(sheet), favors(sheet), *lineage]),
        Tab("growth", "Advancement", "more", [advancements(sheet), augmentations(sheet), session]),
    ]
