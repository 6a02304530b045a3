"""The last id that each table has handed out. It travels with the rows, because the journal may still name a
deleted account's id, which must never come to mean somebody else."""

from django.db import connection
from django.db.models import Max, Model

SEQUENCE = "pg_get_serial_sequence(%s, %s)"


def read(model: type[Model]) -> int:
    key = model._meta.auto_field
    if key is None:
        return 0
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            table = connection.ops.quote_name(model._meta.db_table)
            cursor.execute(f"SELECT pg_sequence_last_value({SEQUENCE})", [table, key.column])
        else:
            cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [model._meta.db_table])
        [counted] = cursor.fetchone()
    highest: int | None = model._base_manager.aggregate(highest=Max("pk"))["highest"]
    return max(counted or 0, highest or 0)


def write(model: type[Model], last_id: int) -> None:
    key, table = model._meta.auto_field, model._meta.db_table
    if key is None or not last_id:
        return
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            quoted = connection.ops.quote_name(table)
            cursor.execute(f"SELECT setval({SEQUENCE}, %s)", [quoted, key.column, last_id])
        else:
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence (name, seq) VALUES (%s, %s)", [table, last_id])
