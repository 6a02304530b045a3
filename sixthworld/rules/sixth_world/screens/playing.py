"""The sheet in play, put together from parts that different taps leave alone."""

from sixthworld.rules.blocks import Section, Stat
from sixthworld.rules.layouts import Layout, Tab
from sixthworld.rules.reuse import reused
from sixthworld.rules.sixth_world.runner import Runner
from sixthworld.rules.sixth_world.screens import (
    downtime,
    loadout,
    machines,
    magic,
    moves,
    notices,
    nuyen,
    people,
    vitals,
)
from sixthworld.rules.sixth_world.sheet import Seat


@reused
def means(table: Seat) -> tuple[list[Stat], list[Section], list[Section]]:
    """Stats, moves and loadout go together because each needs every effect on the sheet."""
    runner = Runner(table)
    kit = [
        *magic.magic_sections(runner),
        *machines.deck_section(runner),
        *machines.machine_sections(runner),
        loadout.weapons(runner),
        *loadout.chrome_section(runner),
        loadout.armor_section(runner),
    ]
    return moves.stat_tiles(runner), moves.move_sections(runner), kit


@reused
def holdings(table: Seat) -> list[Tab]:
    runner = Runner(table)
    return [
        Tab("nuyen", "Gear & nuyen", "gear", nuyen.gear_sections(runner)),
        Tab("people", "People", "people", list(people.people_sections(runner))),
    ]


def layout(table: Seat) -> Layout:
    runner = Runner(table)
    tiles, rolls, kit = means(table)
    return Layout(
        summary=vitals.summary(runner),
        tiles=tiles,
        notices=list(notices.notices(runner)),
        rolls=rolls,
        tabs=[
            Tab("loadout", "Loadout", "gear", kit),
            *holdings(table),
            Tab("downtime", "Downtime", "more", list(downtime.downtime_sections(runner))),
        ],
    )
