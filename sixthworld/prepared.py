"""Queries whose SQL is built once. The ORM spends several times longer building one than the database does
answering it, and every page and tap asks the same dozen."""

from collections.abc import Callable, Sequence
from functools import cache, wraps
from operator import itemgetter
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, Field, JSONField, Model, QuerySet
from django.db.models import query as orm
from django.db.models.expressions import Col
from django.db.models.utils import create_namedtuple_class
from psycopg import Cursor

from sixthworld.documents import decoded, encoded

T = TypeVar("T")
Fields = list[Any]


class Slot(Expression):
    """Stands in for an argument while the SQL is built."""

    def __init__(self, position: int) -> None:
        super().__init__(output_field=Field())
        self.position = position

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        return "%s", [self]


def prepared(build: Callable[..., QuerySet[Any, T]]) -> Callable[..., list[T]]:
    """Positional arguments are ids, which `build` may only compare. Each set of keyword arguments gets SQL
    of its own, so those may steer it."""

    @cache
    def planned(slots: int, **switches: Any) -> "Plan":
        return Plan(build(*map(Slot, range(slots)), **switches))

    @wraps(build)
    def fetch(*ids: str | int, **switches: Any) -> list[T]:
        return planned(len(ids), **switches).run(ids)

    return fetch


class Plan:
    """Does what iterating a queryset does, less all that is the same each time."""

    def __init__(self, queryset: Any) -> None:
        self.compiler = compiler = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        self.sql, self.params = compiler.as_sql()
        self.width = compiler.col_count
        self.converters = compiler.get_converters([column for column, _, _ in compiler.select])
        for position, (_, column) in self.converters.items():
            if isinstance(column, Col) and isinstance(column.output_field, JSONField):
                self.converters[position] = [decoded], column
        self.shape: Callable[[Any], Any] = tuple
        if queryset._iterable_class is orm.FlatValuesListIterable:
            self.shape = itemgetter(0)
        elif queryset._iterable_class is orm.NamedValuesListIterable:
            self.shape = create_namedtuple_class(*queryset._fields)._make
        elif queryset._iterable_class is orm.ModelIterable:
            self.shape = self.instance
            self.model, own = compiler.klass_info["model"], compiler.klass_info["select_fields"]
            self.own = slice(own[0], own[-1] + 1)
            self.names = [column.target.attname for column, _, _ in compiler.select[self.own]]
            self.related = orm.get_related_populators(compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS)  # type: ignore[call-arg]
        elif queryset._iterable_class is orm.ValuesIterable:
            raise TypeError("A prepared query gives rows or tuples, not dictionaries.")

    def run(self, ids: Sequence[str | int]) -> list[Any]:
        params = [ids[each.position] if isinstance(each, Slot) else each for each in self.params]
        rows = [row[: self.width] for row in execute(self.sql, params)]
        return list(map(self.shape, self.compiler.apply_converters(rows, self.converters)))

    def instance(self, row: Any) -> Any:
        found = self.model.from_db(DEFAULT_DB_ALIAS, self.names, row[self.own])
        for populator in self.related:
            populator.populate(row, found)
        for name, position in self.compiler.annotation_col_map.items():
            setattr(found, name, row[position])
        return found


def execute(sql: str, params: Sequence[object]) -> list[Any]:
    """Postgres keeps its plan for a statement whose values come apart from it. Django's own cursor would
    write them into the SQL."""
    database: Any = connections[DEFAULT_DB_ALIAS]
    if database.connection is None:
        database.ensure_connection()
    with database.wrap_database_errors:
        cursor = Cursor(database.connection) if database.vendor == "postgresql" else database.create_cursor()
        database._prepare_cursor(cursor).execute(sql, params)
        return list(cursor.fetchall()) if sql.startswith("SELECT") else []


def insert(row: Model) -> None:
    """An id that the database chooses is not read back."""
    fields, sql = insertion(type(row))
    write(row, fields, sql)
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def update(row: Model, *names: str) -> None:
    """Those fields, or with no names all of them."""
    write(row, *alteration(type(row), names))


def write(row: Model, fields: Fields, sql: str) -> None:
    database = connections[DEFAULT_DB_ALIAS]
    execute(sql, [stored(field, getattr(row, field.attname), database) for field in fields])


def stored(field: Any, value: Any, database: Any) -> Any:
    return encoded(field, value) if isinstance(field, JSONField) else field.get_db_prep_save(value, database)


@cache
def insertion(model: type[Model]) -> tuple[Fields, str]:
    fields = [field for field in model._meta.fields if field is not model._meta.auto_field]
    columns, slots = ", ".join(f'"{field.column}"' for field in fields), ", ".join(["%s"] * len(fields))
    return fields, f'INSERT INTO "{model._meta.db_table}" ({columns}) VALUES ({slots})'


@cache
def alteration(model: type[Model], names: tuple[str, ...]) -> tuple[Fields, str]:
    fields = [each for each in model._meta.fields if (each.name in names if names else not each.primary_key)]
    columns = ", ".join(f'"{field.column}" = %s' for field in fields)
    return [*fields, model._meta.pk], f'UPDATE "{model._meta.db_table}" SET {columns} WHERE id = %s'
