"""Changes to what is written on a dossier."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from dossiers.access import editable
from dossiers.forms import NoteEdit
from dossiers.models import Dossier, Portrait, PrivateNote
from dossiers.tables import Archive, table_for
from sixthworld.campaigns.journal import Act, action
from sixthworld.dice.actions import add_sheet_roll, update_roll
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


def save_table(act: Act, table: Table[Any], archive: Archive) -> None:
    for sheet_id, sheet in table.sheets.items():
        dossier = archive.dossiers[sheet_id]
        if sheet.document() != dossier.sheet:  # most rolls change nothing
            dossier.store(sheet)
        lines = table.lines.get(sheet_id)
        act.record(dossier, "; ".join(lines or ["changed"]), quiet=table.quiet or not lines)
    actor = archive.dossiers[table.id]
    for rolled in table.rolls.values():
        if rolled.id in archive.rolls:
            update_roll(act, archive.rolls[rolled.id], rolled)
        else:
            add_sheet_roll(act, rolled, actor.title, actor.owner_id)
    for foe in archive.foe_rows:
        if lines := table.lines.get(foe.id):
            act.watch(foe).store(archive.foes()[foe.id])
            foe.tell(act, lines)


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
