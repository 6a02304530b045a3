"""What the GM does to the scene that the table shares."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from dossiers.actions.saving import save_table
from dossiers.tables import Archive, scene_table, scenes_of
from sixthworld.campaigns.journal import Act, action
from sixthworld.rules.game import Scenes
from sixthworld.rules.table import Table


@action
def run_command(act: Act, name: str, arguments: Mapping[str, Any]) -> None:
    with directed(act) as (scenes, table):
        table.quiet = scenes.run(table, name, arguments).quiet


@contextmanager
def directed(act: Act) -> Iterator[tuple[Scenes[Any], Table[Any]]]:
    act.viewer.require_gm()
    archive = Archive(act.viewer, act)
    table = scene_table(act.viewer, archive)
    yield scenes_of(act.campaign), table
    archive.scene_sheet = table.sheet
    save_table(act, table, archive)
