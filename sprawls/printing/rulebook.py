"""What a game prints before anybody has played: blank playbooks, and the moves reference."""

from collections.abc import Sequence
from typing import Any

from dossiers.printing.blocks import sections
from dossiers.printing.documents import Part
from dossiers.printing.dossier import character
from dossiers.tables import seat
from sixthworld.campaigns.access import Viewer
from sixthworld.rules.blocks import Section
from sixthworld.rules.game import Game, Setting
from sixthworld.rules.layouts import Layout
from sixthworld.rules.table import Table


def blank_table(viewer: Viewer, game: Game[Any]) -> Table[Any]:
    return seat(viewer, "blank", game.blank(), crew={})


def playbook_part(name: str, kind: str, layout: Layout, imprint: str, address: str) -> Part:
    content = character(name, layout, [Section("Notes", [])], marks=False)
    return Part("playbook", f"{name} {kind}", imprint, address, content)


def moves_part(
    name: str, crib: Sequence[Section], house_rules: Sequence[Setting], imprint: str, address: str
) -> Part:
    changes = " ".join(f"{rule.name}: {rule.on}." for rule in house_rules)
    subtitle = f"At this table. {changes}" if changes else ""
    content = {"name": name, "subtitle": subtitle, "sections": sections(crib, marks=False)}
    return Part("reference", f"{name} reference", imprint, address, content)
