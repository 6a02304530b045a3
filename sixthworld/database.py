"""The database as a whole: readying it, reading it at one instant, and changing its shape all at once."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress

import psycopg
from django.conf import settings
from django.core.management import call_command
from django.db import OperationalError, connection, transaction
from django.db.migrations.executor import MigrationExecutor

from sixthworld.datafolder import private_file
from sixthworld.rules.refusal import Refusal

ADVISORY_LOCK = 0x6_3071D  # any number that no other program on the database uses
PATIENCE_SECONDS = 600
LOCK_TRIES = 100


def migrate() -> None:
    if connection.vendor == "postgresql":
        direct_connection().close()
    if is_behind():
        call_command("migrate", verbosity=0)


def is_behind() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def direct_connection() -> psycopg.Connection:
    """Asked directly, an unreachable Postgres says why at once; the pool would only time out."""
    with connection.wrap_database_errors:
        return psycopg.connect(**connection.get_connection_params())


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """Backups, restores and migrations take turns across processes. Play takes no notice of this lock,
    and it dies with the process that holds it."""
    if connection.vendor == "postgresql":
        with closing(direct_connection()) as postgres:
            postgres.execute("SELECT pg_advisory_xact_lock(%s)", [ADVISORY_LOCK])
            yield
    else:
        # An empty SQLite file is a file lock that works on every system.
        with closing(sqlite3.connect(private_file(settings.DATA_DIR / "lock"), PATIENCE_SECONDS)) as lock:
            with connection.wrap_database_errors:
                lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
            yield


@contextmanager
def snapshot() -> Iterator[None]:
    """Every query inside reads the same instant, and no writer waits."""
    if connection.in_atomic_block:
        yield  # the caller's transaction decides what is seen
    elif connection.vendor == "postgresql":
        with transaction.atomic():
            execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield
    else:
        execute("BEGIN DEFERRED")  # Django's own transactions take SQLite's write lock
        try:
            yield
        finally:
            connection.rollback()


@contextmanager
def all_or_nothing() -> Iterator[None]:
    """One transaction around any number of migrations. Report their progress to `settle`."""
    with connection.constraint_checks_disabled(), transaction.atomic():
        yield


def settle(stage: str, *details: object) -> None:
    """Postgres alters no table while an earlier migration's foreign keys are still to be checked."""
    if stage.endswith("apply_success") and connection.vendor == "postgresql":
        connection.check_constraints()


def seize(tables: Iterable[str]) -> None:
    """Keep everybody else out until the transaction ends. On SQLite, beginning it has done so."""
    names = ", ".join(map(connection.ops.quote_name, tables))
    if connection.vendor != "postgresql" or not names:
        return
    for _ in range(LOCK_TRIES):
        # Letting go this soon means that a running server's write never ends in a deadlock with us.
        with suppress(OperationalError), transaction.atomic():
            execute("SET LOCAL lock_timeout = '300ms'")
            execute(f"LOCK TABLE {names}")
            execute("SET LOCAL lock_timeout = DEFAULT")
            return
    raise Refusal("Another program keeps the database busy. Stop it, and try again.")


def execute(statement: str) -> None:
    with connection.cursor() as cursor:
        cursor.execute(statement)
