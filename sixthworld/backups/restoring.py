"""Replaces the database with a backup, in one transaction: its tables as they were then, its rows, and
then every migration since."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.sql import emit_post_migrate_signal
from django.db import DatabaseError, connection

from sixthworld import database
from sixthworld.backups import counters, file, folder, rows
from sixthworld.backups.schema import Schema
from sixthworld.rules.fields import plural
from sixthworld.rules.refusal import Refusal


@dataclass(frozen=True)
class Restored:
    taken_at: datetime
    users: int
    replaced_characters: int
    former_data: Path | None


def restore(path: Path, *, replace: bool = False) -> Restored:
    header = file.verify(path)
    then, latest = Schema(header.migrations), Schema.latest()
    if not then.is_known:
        raise Refusal(f"{path.name} {file.TOO_NEW}")
    with database.one_at_a_time():
        try:
            with database.all_or_nothing():
                former_data = clear(replace)
                then.build()
                replaced = load(path, then)
                latest.build()
                emit_post_migrate_signal(verbosity=0, interactive=False, db=connection.alias)
        except DatabaseError as error:
            reason = first_reason(error)
            raise Refusal(f"The database would not take {path.name}, and is as it was ({reason}).") from error
    return Restored(header.taken_at, latest.count_users(), replaced, former_data)


def first_reason(error: DatabaseError) -> str:
    """Clearing up after a full disk fails in its turn, and says less."""
    while isinstance(error.__context__, DatabaseError):
        error = error.__context__
    return " ".join(str(error).split())[:300]


def clear(replace: bool) -> Path | None:
    """Drop every table. If there was data, returns the backup of it, which misses no write."""
    now = Schema.of_database()
    database.seize(now.models)
    users = now.count_users()
    if users and not replace:
        raise Refusal(
            f"This server already has data, with {plural(users, 'account')}. "
            "Add --replace to back that up and then replace it."
        )
    former_data = folder.add(folder.RESTORE) if users else None
    now.drop()
    return former_data


def load(path: Path, schema: Schema) -> int:
    loader, waiting = rows.Loader(), schema.backed_up
    try:
        for heading, table_rows in tables(file.records(path)):
            model = waiting.pop(heading["table"])
            if heading["columns"] != rows.column_names(model):
                raise file.damaged(path, f"{heading['table']} has the wrong columns")
            loader.load(model, table_rows)
            counters.write(model, heading["last_id"])
    except (LookupError, TypeError, ValueError, AttributeError, ValidationError, RecursionError) as error:
        raise file.damaged(path, "its rows do not fit its tables") from error
    if waiting:
        raise file.damaged(path, f"it lacks {min(waiting)}")
    connection.check_constraints()
    return loader.replaced


def tables(records: Iterator[Any]) -> Iterator[tuple[Any, Iterator[list[Any]]]]:
    """Each heading, with the rows under it."""
    heading = None

    def latest_heading(record: Any) -> Any:
        nonlocal heading
        heading = record if isinstance(record, dict) else heading
        return heading

    for key, group in groupby(records, latest_heading):
        yield key, (record for record in group if not isinstance(record, dict))
