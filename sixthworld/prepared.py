"""Queries whose SQL is built once. The ORM spends several times longer building one than the database does
answering it, and every page and tap asks the same dozen."""

from collections.abc import Callable
from copy import copy
from functools import cache, wraps
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, Field, QuerySet

T = TypeVar("T")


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
    def compiled(slots: int, **switches: Any) -> tuple[Any, Any, str, Any]:
        queryset = build(*map(Slot, range(slots)), **switches)
        compiler = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, params = compiler.as_sql()
        return queryset, compiler, sql, params

    @wraps(build)
    def fetch(*ids: str | int, **switches: Any) -> list[T]:
        template, compiler, sql, params = compiled(len(ids), **switches)
        bound = [ids[param.position] if isinstance(param, Slot) else param for param in params]
        queryset: Any = template.all()
        compiler = copy(compiler)
        compiler.connection, compiler.as_sql = connections[DEFAULT_DB_ALIAS], lambda: (sql, bound)
        queryset.query.get_compiler = lambda *args, **kwargs: compiler
        return list(queryset)

    return fetch
