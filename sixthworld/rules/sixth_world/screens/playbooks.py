"""Paper for a table with no screen: blank playbooks, and the moves reference."""

from sixthworld.rules.blocks import Section
from sixthworld.rules.layouts import Layout
from sixthworld.rules.sixth_world.runner import Runner, Seat
from sixthworld.rules.sixth_world.screens.moves import move_sections


def playbooks(table: Seat) -> dict[str, Layout]:
    return {}


def crib(table: Seat) -> list[Section]:
    return move_sections(Runner(table))
