"""Readies the database for a command."""

import psycopg
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor


def migrate() -> None:
    if connection.vendor == "postgresql":
        # Asked directly, an unreachable server says why at once; the pool would only time out.
        with connection.wrap_database_errors:
            psycopg.connect(**connection.get_connection_params()).close()
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        call_command("migrate", verbosity=0)
