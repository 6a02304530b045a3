"""The Edit page, which is also where a paper sheet is typed in."""

from collections.abc import Iterator, Mapping

from sixthworld.rules.blocks import Block, Button, Do, Open, Option, Options, Row, Section, Text
from sixthworld.rules.forms import inputs, listing
from sixthworld.rules.gizen import samurai
from sixthworld.rules.gizen.catalogue import Topic, catalogue
from sixthworld.rules.gizen.sheet import Sheet
from sixthworld.rules.things import maybe


def origins(what: str, shelf: Mapping[str, Topic], chosen: str) -> Options:
    options = [
        Option(each.name, Do("belong", {"what": what, "to": key}), key == chosen)
        for key, each in shelf.items()
    ]
    return Options(what.title(), options, compact=True)


def stats(sheet: Sheet) -> Section:
    blocks: list[Block] = list(inputs(sheet, "focus", "vigilance", "void"))
    if (sheet.focus, sheet.vigilance) not in samurai.STAT_PAIRS:
        blocks.append(
            Text("Focus and Vigilance start at −1, and share 3 points.", "Against the rules.", "accent")
        )
    return Section("Stats", blocks, aside="Before advancements", half=True)


def advancement_boxes(sheet: Sheet) -> Iterator[Option]:
    for slot, each in samurai.advancements(sheet).items():
        used = maybe(sheet.advances, slot)
        for stat in each.raises or ("",):
            on = used is not None and (used.stat is None or used.stat == stat)
            tap = Do("tick-advancement", {"slot": slot, "on": int(not on), "stat": stat})
            yield Option(f"+1 {stat.title()}" if stat else each.name, tap, on)


def moves(sheet: Sheet) -> Section:
    rows = [
        Row(
            known.title,
            catalogue().lists.get(known.move.source, ""),
            tap=Open("style", {"move": known.id}),
            buttons=[Button("Remove", Do("forget", {"move": known.id}), spoken=f"Remove {known.title}")],
        )
        for known in samurai.learned(sheet)
    ]
    return Section("Moves", rows, [Button("Add", Open("learn"), spoken="Add a move")], half=True)


def edit_sections(sheet: Sheet) -> list[Section]:
    book = catalogue()
    identity = [
        *inputs(sheet, "name", "family", "body"),
        origins("playbook", book.playbooks, sheet.playbook),
        origins("clan", book.clans, sheet.clan),
    ]
    boxes = Options("Used or struck out", list(advancement_boxes(sheet)), compact=True)
    gear = listing(sheet, "gear")
    gear.buttons = [Button("Add", Open("gear"), spoken="Add gear")]
    return [
        Section("Samurai", identity, half=True),
        stats(sheet),
        moves(sheet),
        Section(
            "Advancement",
            [*([boxes] if boxes.options else []), *inputs(sheet, "advancements_owed")],
            half=True,
        ),
        Section("Giri and Ninjo", list(inputs(sheet, "giri", "ninjo")), half=True),
        Section(
            "Shadow and credits",
            list(inputs(sheet, "shadow", "shadow_peak", "shadow_moves_owed", "credits")),
            half=True,
        ),
        gear,
        listing(sheet, "companions"),
    ]
