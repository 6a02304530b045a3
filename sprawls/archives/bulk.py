"""A long journal's rows, at a fraction of the ORM's cost in memory and in time under SQLite's write lock."""

from collections.abc import Iterable
from dataclasses import make_dataclass
from operator import attrgetter
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections, models

AS_THEY_ARE = (
    models.CharField,
    models.TextField,
    models.IntegerField,
    models.BooleanField,
    models.ForeignKey,
)


def stored(model: type[models.Model]) -> list[Any]:
    return [column for column in model._meta.concrete_fields if column is not model._meta.auto_field]


def light(model: type[models.Model]) -> Any:
    """A class with a slot for each column, and nothing else."""
    return make_dataclass(
        model.__name__, [(column.attname, Any, None) for column in stored(model)], slots=True
    )


def insert(model: type[models.Model], rows: Iterable[Any]) -> None:
    """In order. They may be light ones, or the model's own."""
    connection, columns = connections[DEFAULT_DB_ALIAS], stored(model)
    read, quote = attrgetter(*(column.attname for column in columns)), connection.ops.quote_name
    special = [(place, column) for place, column in enumerate(columns) if not isinstance(column, AS_THEY_ARE)]

    def values(row: Any) -> list[Any]:
        ready = list(read(row))
        for place, column in special:
            ready[place] = column.get_db_prep_save(ready[place], connection)
        return ready

    names, slots = ", ".join(quote(column.column) for column in columns), ", ".join(["%s"] * len(columns))
    with connection.cursor() as cursor:
        statement = f"INSERT INTO {quote(model._meta.db_table)} ({names}) VALUES ({slots})"
        cursor.executemany(statement, map(values, rows))  # type: ignore[arg-type]
