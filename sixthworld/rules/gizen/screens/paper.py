"""What goes on paper, where it differs from the sheet in play."""

from collections.abc import Iterable

from sixthworld.rules.blocks import (
    Block,
    Open,
    Option,
    Options,
    RollRow,
    Section,
    Stat,
    Submit,
    Text,
    Track,
)
from sixthworld.rules.forms import inputs
from sixthworld.rules.gizen import calendar
from sixthworld.rules.gizen.catalogue import Playbook, Topic, catalogue
from sixthworld.rules.gizen.creation import STARTING_MOVES, move_topics
from sixthworld.rules.gizen.entries import STATS
from sixthworld.rules.gizen.samurai import ADVANCING_HONOR, ARMOR_TEXT
from sixthworld.rules.gizen.screens import moves, tabs, vitals, words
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


def menu(title: str, topics: Iterable[Topic], count: int = 1, *, front: bool = False) -> Section:
    options = [Option(each.name, Submit(), detail=each.text) for each in topics]
    return Section(title, [Options("", options)], aside=f"Pick {count}", front=front)


def blank(key: str, playbook: Playbook) -> Layout:
    book = catalogue()
    sheet = Sheet(version=VERSION, playbook=key, gear=[Gear(id="armor", kind="armor", equipped=True)])
    signature = book.moves[playbook.move]
    making = book.primer["How to play"]["Making a samurai"]
    boxes = [Option(each.name, Submit()) for each in playbook.advancements.values()]
    weapons = [each for each in book.gear.values() if each.kind == "weapon"]
    sections = [
        Section("Making a samurai", [Text(making)], front=True),
        Section(signature.name, [Text(line) for line in words.move_text(signature)], front=True),
        tabs.injuries(sheet),
        Section("Giri and Ninjo", list(inputs(sheet, "giri", "ninjo")), front=True),
        menu("Clan", map(words.clan, book.clans.values()), front=True),
        menu("Body", map(words.body, book.bodies.values()), front=True),
        Section("Advancement", [Options("", boxes)], front=True),
        Section("Gear", [], front=True),
        menu(book.lists[playbook.learns], move_topics([playbook.learns]).values(), STARTING_MOVES),
        menu("Family focus", (Topic(name=each.name, text=each.text) for each in book.moves_in("family"))),
        Section("Weapons", [Text(" ".join(f"{each.name}: {each.text}" for each in weapons))]),
        *(Section(title, []) for title in ("Other moves", "Oaths and favors")),
    ]
    counts: list[Block] = [
        Track("Honor", 0, ADVANCING_HONOR, shape="round"),
        Stat("Shadow", ""),
        Stat("Credits", ""),
    ]
    tiles = [Stat(stat.title(), "") for stat in STATS]
    return Layout(Summary(playbook.text, counts), tiles, [], [], [Tab("paper", "", "more", sections)])


def playbooks() -> dict[str, Layout]:
    return {playbook.name: blank(key, playbook) for key, playbook in catalogue().playbooks.items()}


def crib() -> list[Section]:
    book = catalogue()
    primer = book.primer["How to play"]
    wounds = [f"• {each.name}: {each.text}" for each in book.wounds.values() if not each.extra]
    more = {
        "duel": [f"{part}: {primer[f'Duel {part}']}" for part in ("Rules", "Stakes")],
        "becoming-injured": [f"• Armor: {ARMOR_TEXT}", *wounds],
        "gaining-honor": [f"• {question}" for question in book.questions.values()],
    }
    rows = [
        RollRow(move.name, "", Open(""), Open(""), text=[*words.move_text(move), *more.get(move.id, ())])
        for move in book.moves_in("basic")
    ]
    return [Section("Basic moves", [Text(primer["Rolling"]), *rows])]
