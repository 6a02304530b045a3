"""Edit mode, which is also where a paper character is typed in."""

from sixthworld.rules.blocks import (
    Block,
    Button,
    Counter,
    Do,
    Field,
    Filter,
    Open,
    Option,
    Options,
    Row,
    Section,
    Text,
)
from sixthworld.rules.fields import signed, yen
from sixthworld.rules.game import Drawer
from sixthworld.rules.layouts import Panel
from sixthworld.rules.sixth_world.catalogue import catalogue
from sixthworld.rules.sixth_world.effects import STATS
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.screens import words
from sixthworld.rules.sixth_world.screens.downtime import source_name
from sixthworld.rules.sixth_world.screens.people import bonds_section, contacts_section
from sixthworld.rules.sixth_world.screens.vitals import explain, mark
from sixthworld.rules.sixth_world.sheet import Seat, Sheet

PROGRESS = {
    "karma_earned": ("Karma earned", "Beyond a human’s first point"),
    "advances": ("Advances taken", "Every third gives Karma"),
    "free_advances": ("Free Advances waiting", "They cost no XP"),
    "essence_lost": ("Essence lost", "To implants since taken out"),
}


def nudge(path: str) -> Do:
    return Do("nudge", {"path": path})


def kind_options(runner: Runner, field: str, *, compact: bool) -> Options:
    """The archetypes or the metatypes."""
    kinds = runner.book.archetypes if field == "archetype" else runner.book.metatypes
    options = [
        Option(
            kind.name,
            Do(f"set-{field}", {field: kind.id}),
            kind.id == getattr(runner.sheet, field),
            "" if compact else words.kind_text(runner.book, kind),
        )
        for kind in kinds.values()
    ]
    return Options(field.title() if compact else "", options, compact=compact)


def toggles(label: str, command: str, argument: str, names: dict[str, str], chosen: list[str]) -> Options:
    options = [
        Option(name, Do(command, {argument: each, "on": int(each not in chosen)}), each in chosen)
        for each, name in names.items()
    ]
    return Options(label, options, compact=True)


def edit_sections(runner: Runner) -> list[Section]:
    sheet = runner.sheet
    identity: list[Block] = [
        Field("Street name", "name", sheet.name),
        Field("Real name", "real_name", sheet.real_name),
        kind_options(runner, "archetype", compact=True),
        kind_options(runner, "metatype", compact=True),
        Field("Look", "look", sheet.look),
        *(
            [Field("Code", "code", sheet.code, "prose")]
            if sheet.code or (runner.archetype and runner.archetype.codes)
            else []
        ),
    ]
    return [
        Section("Identity", identity, half=True),
        Section("Stats", stat_blocks(runner), half=True),
        Section(
            "Moves", move_rows(runner), [Button("Add", Open("add-move"), spoken="Add a move")], half=True
        ),
        Section("Progress", progress_blocks(runner), half=True),
        Section(
            "Gear, chrome and magic",
            item_rows(sheet),
            [Button("Catalogue", Open("shop")), Button("Custom item", Open("invent"))],
        ),
        bonds_section(runner),
        contacts_section(runner),
    ]


def stat_blocks(runner: Runner) -> list[Block]:
    sheet = runner.sheet
    blocks: list[Block] = [
        Counter(
            stat.title(),
            signed(sheet.stats.get(stat, 0)),
            nudge(f"stats/{stat}"),
            f"Base; {signed(runner.stats[stat].value)} in all",
        )
        for stat in STATS
    ]
    injuries = {injury.id: injury.name for injury in catalogue().injuries.values()}
    blocks.append(
        toggles(
            "Raised by an Advance",
            "toggle-raised",
            "stat",
            {stat: stat.title() for stat in STATS},
            [*sheet.raised],
        )
    )
    blocks.append(toggles("Chronic injuries", "toggle-injury", "injury", injuries, sheet.injuries))
    return [
        *blocks,
        Options("Parts and overrides", [Option(stat.title(), explain(stat)) for stat in STATS], compact=True),
    ]


def move_rows(runner: Runner) -> list[Block]:
    rows: list[Block] = [
        Row(
            move.name,
            source_name(runner.book, move),
            buttons=[
                Button("Remove", Do("toggle-move", {"move": move.id, "on": 0}), spoken=f"Remove {move.name}")
            ],
        )
        for move in runner.sheet.moves
    ]
    return rows or [Text("Choose an archetype to get its starting moves.", muted=True)]


def progress_blocks(runner: Runner) -> list[Block]:
    sheet = runner.sheet
    return [
        Row("Nuyen", aside=yen(sheet.nuyen), buttons=[Button("Earn or spend", Open("pay"))]),
        Counter("XP", str(sheet.xp), mark("xp")),
        *(
            Counter(label, str(getattr(sheet, path)), nudge(path), note)
            for path, (label, note) in PROGRESS.items()
        ),
        *(
            Row(f"Hooked on {habit.name}", buttons=[Button("Cure", Do("forget", {"id": habit.id}))])
            for habit in sheet.habits
        ),
    ]


def item_rows(sheet: Sheet) -> list[Block]:
    rows: list[Block] = []
    for item in sheet.items:
        edit = Button("Edit", Open("edit-item", {"item": item.id}), spoken=f"Edit {item.name}")
        remove = Button("Remove", Do("discard", {"item": item.id}), spoken=f"Remove {item.name}")
        rows.append(Row(item.name, words.figures(item), buttons=[edit, remove], nested=bool(item.host)))
    return rows or [Text("In the catalogue, “I have it” adds a thing at no charge.", muted=True)]


class AddMoveDrawer(Drawer):
    def draw(self, table: Seat) -> Panel:
        runner, groups = Runner(table), dict[str, list[Block]]()
        for move in sorted(runner.book.learnable(), key=lambda move: move.source != table.sheet.archetype):
            if move.id not in runner.moves:
                add = Button("Add", Do("toggle-move", {"move": move.id, "on": 1}), spoken=f"Add {move.name}")
                groups.setdefault(source_name(runner.book, move), []).append(
                    Row(move.name, move.text, buttons=[add])
                )
        return Panel(
            "Add a move", [Filter("Find a move"), *(Section(title, rows) for title, rows in groups.items())]
        )
