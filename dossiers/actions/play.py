"""Changes to what is written on a dossier."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from dossiers.access import editable
from dossiers.actions.saving import save_table
from dossiers.forms import NoteEdit
from dossiers.models import Dossier, Portrait, PrivateNote
from dossiers.tables import Archive, table_for
from sixthworld.campaigns.journal import Act, action
from sixthworld.rules.clashes import merge_prose
from sixthworld.rules.game import Game
from sixthworld.rules.table import Table


@action
def run_command(act: Act, dossier_id: str, name: str, arguments: Mapping[str, Any]) -> None:
    """Access is checked on the acting sheet. What it may do to crewmates' is up to the game's rules."""
    with seated(act, dossier_id) as (game, table):
        table.quiet = game.run(table, name, arguments).quiet


@contextmanager
def seated(act: Act, dossier_id: str) -> Iterator[tuple[Game[Any], Table[Any]]]:
    """A dossier's rules and table. Whatever is done at that table is then saved as part of the action."""
    dossier = editable(act.viewer, act.load(Dossier, dossier_id))
    archive = Archive(act.viewer, act)
    archive.dossiers[dossier.id] = dossier
    table = table_for(act.viewer, dossier, archive)
    yield dossier.rules, table
    save_table(act, table, archive)


@action
def write_private_note(act: Act, dossier_id: str, edit: NoteEdit) -> None:
    dossier = act.load(Dossier, dossier_id)
    note, _ = PrivateNote.objects.get_or_create(dossier=dossier, author_id=act.viewer.user_id)
    act.watch(note).text = merge_prose(note.text, edit.base, edit.value)
    act.record(note, "has new private notes from you", quiet=True)


@action
def set_portrait(act: Act, dossier_id: str, jpeg: bytes | None) -> None:
    dossier = editable(act.viewer, act.load(Dossier, dossier_id))
    dossier.portrait = Portrait.objects.create(jpeg=jpeg) if jpeg else None
    act.record(dossier, "has a new portrait" if jpeg else "has no portrait now", quiet=True)
