"""What goes on paper, where it differs from the sheet in play."""

from dataclasses import replace

from sixthworld.rules.blocks import Block, Do, Open, Option, Options, RollRow, Section, Stat, Text, Track
from sixthworld.rules.forms import inputs
from sixthworld.rules.gizen import calendar
from sixthworld.rules.gizen.catalogue import Playbook, catalogue
from sixthworld.rules.gizen.creation import STARTING_MOVES
from sixthworld.rules.gizen.entries import STATS
from sixthworld.rules.gizen.samurai import ADVANCING_HONOR, common_moves
from sixthworld.rules.gizen.screens import moves, reference, tabs, vitals, words
from sixthworld.rules.gizen.screens.notices import notices
from sixthworld.rules.gizen.sheet import VERSION, Gear, Sheet
from sixthworld.rules.layouts import Layout, Summary, Tab


def layout(sheet: Sheet) -> Layout:
    return Layout(
        vitals.summary(sheet),
        moves.stat_tiles(sheet),
        notices(sheet),
        moves.move_sections(sheet),
        tabs.tabs(sheet),
    )


def unmarked(sheet: Sheet) -> Sheet:
    """Without today's wounds and boons, so that no printed number counts them."""
    calendar.end_fight(sheet)
    sheet.boons, sheet.injuries = [], []
    for known in sheet.moves:
        known.spent = ""
    return sheet


def menu(title: str, topics: dict[str, str], aside: str = "", *, front: bool = False) -> Section:
    options = [Option(name, Do(""), detail=text) for name, text in topics.items()]
    return Section(title, [Options("", options, compact=not any(topics.values()))], aside=aside, front=front)


def blank(key: str, playbook: Playbook) -> Layout:
    book = catalogue()
    sheet = Sheet(version=VERSION, playbook=key, gear=[Gear(id="armor", kind="armor", equipped=True)])
    signature = book.moves[playbook.move]
    own = {move.name: "\n".join(words.move_text(move)) for move in book.moves_in(playbook.learns)}
    making = book.primer["How to play"]["Making a samurai"]
    sections = [
        Section("Making a samurai", [Text(making)], front=True),
        Section(signature.name, [Text(line) for line in words.move_text(signature)], front=True),
        tabs.injuries(sheet),
        Section("Giri and Ninjo", list(inputs(sheet, "giri", "ninjo")), front=True),
        menu("Clan", dict.fromkeys((each.name for each in book.clans.values()), ""), front=True),
        menu("Body", dict.fromkeys((each.name for each in book.bodies.values()), ""), front=True),
        menu("Family focus", dict.fromkeys((each.name for each in book.moves_in("family")), ""), front=True),
        replace(tabs.advancements(sheet), front=True),
        Section("Gear", [], front=True),
        menu(book.lists[playbook.learns], own, f"Pick {STARTING_MOVES}"),
        *(Section(title, []) for title in ("Other moves", "Oaths", "Favors")),
    ]
    counts: list[Block] = [
        Track("Honor", 0, ADVANCING_HONOR, shape="round"),
        Stat("Shadow", ""),
        Stat("Credits", ""),
    ]
    tiles = [Stat(stat.title(), "") for stat in STATS]
    return Layout(Summary(playbook.name, counts), tiles, [], [], [Tab("paper", "", "more", sections)])


def playbooks() -> dict[str, Layout]:
    return {playbook.name: blank(key, playbook) for key, playbook in catalogue().playbooks.items()}


def crib() -> list[Section]:
    rows = [
        RollRow(each.title, "", Open(""), Open(""), text=words.move_text(each.move))
        for each in common_moves()
        if each.move.source == "basic"
    ]
    return [Section("Basic moves", rows), reference.questions()]
