"""Writes every table, as of one instant, to a backup file."""

from collections.abc import Generator
from contextlib import closing
from pathlib import Path
from typing import Any

from django.utils import timezone

from sixthworld import database
from sixthworld.backups import counters, file, rows
from sixthworld.backups.schema import Schema


def take(path: Path) -> None:
    """The caller holds `database.one_at_a_time`, so that no table changes its shape meanwhile."""
    schema = Schema.of_database()
    header = file.Header(taken_at=timezone.now(), migrations=schema.migrations)
    with closing(records(schema)) as everything:
        file.write(path, header, everything)


def records(schema: Schema) -> Generator[Any, None, None]:
    models = schema.backed_up
    with database.snapshot():
        for table, model in models.items():
            yield {"table": table, "columns": rows.column_names(model), "last_id": counters.read(model)}
            yield from rows.dump(model)
