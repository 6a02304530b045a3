"""Any model's rows out of one database and into another, as values that mean the same on both."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from django.db import connection, connections, models
from django.db.models.functions import Cast

from sixthworld import database

Column = Any  # a concrete field

BATCH = 200

# JSON travels as its text, which is quick, and keeps JSON's null apart from SQL's.
AS_THEY_ARE = (models.CharField, models.TextField, models.IntegerField, models.BooleanField, models.JSONField)
# Escapes are matched whole and in order, so that an escaped backslash never starts one.
JSON_ESCAPE = re.compile(
    r"\\(?:ud[89ab]..\\ud[c-f]..|(?P<unstorable>u0000|ud[89a-f]..)|.)", re.IGNORECASE | re.DOTALL
)
REPLACEMENT = "\ufffd"


def columns(model: type[models.Model]) -> list[Column]:
    fields: list[Column] = [field for field in model._meta.local_fields if field.concrete]
    return sorted((field for field in fields if not field.generated), key=lambda field: field.column)


def column_names(model: type[models.Model]) -> list[str]:
    return [field.column for field in columns(model)]


def dump(model: type[models.Model]) -> Iterator[Sequence[Any]]:
    values = [
        Cast(field.attname, models.TextField()) if isinstance(field, models.JSONField) else field.attname
        for field in columns(model)
    ]
    return model._base_manager.order_by().values_list(*values).iterator(chunk_size=BATCH)


class Loader:
    """Counts the characters that it had to replace: SQLite stores NUL and half a surrogate pair, and
    Postgres refuses them."""

    def __init__(self) -> None:
        self.replaced = 0

    def load(self, model: type[models.Model], rows: Iterable[list[Any]]) -> None:
        fields, quote = columns(model), connection.ops.quote_name
        table = quote(model._meta.db_table)
        target = f"{table} ({', '.join(quote(field.column) for field in fields)})"
        database.execute(f"DELETE FROM {table}")  # a migration may have added rows of its own
        ready = self.converted(fields, rows)
        cursor: Any
        with connection.cursor() as cursor, connection.wrap_database_errors:
            if connection.vendor == "postgresql":
                with cursor.copy(f"COPY {target} FROM STDIN") as copy:
                    for row in ready:
                        copy.write_row(row)
                cursor.execute(f"ANALYZE {table}")  # or its first queries are planned for an empty table
            else:
                insert = f"INSERT INTO {target} VALUES ({', '.join(['%s'] * len(fields))})"
                while batch := list(islice(ready, BATCH)):  # Django's cursor holds on to all that it is given
                    cursor.executemany(insert, batch)

    def converted(self, fields: list[Column], rows: Iterable[list[Any]]) -> Iterator[list[Any]]:
        steps = [(place, step) for place, field in enumerate(fields) if (step := self.converter(field))]
        for row in rows:
            for place, convert in steps:
                if row[place] is not None:
                    row[place] = convert(row[place])
            yield row

    def converter(self, field: Column) -> Callable[[Any], Any] | None:
        while field.is_relation:
            field = field.target_field
        if not isinstance(field, AS_THEY_ARE):
            target = connections[connection.alias]  # each look through the proxy costs more than a value
            return lambda value: field.get_db_prep_save(field.to_python(value), target)
        if connection.vendor != "postgresql":
            return None
        if isinstance(field, models.JSONField):
            return lambda text: JSON_ESCAPE.sub(self.storable_escape, text)
        return self.storable_text if isinstance(field, models.CharField | models.TextField) else None

    def storable_text(self, text: str) -> str:
        self.replaced += text.count("\0")
        return text.replace("\0", REPLACEMENT)

    def storable_escape(self, escape: re.Match[str]) -> str:
        self.replaced += bool(escape["unstorable"])
        return REPLACEMENT if escape["unstorable"] else escape[0]
