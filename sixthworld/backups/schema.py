"""The tables as some set of migrations leaves them, which need not be as today's models have them."""

from collections.abc import Iterable
from functools import cached_property

from django.conf import settings
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

from sixthworld import database
from sixthworld.rules.refusal import Refusal

# Sessions would let whoever reads a backup sign in. Sign-in attempts matter for minutes.
LEFT_OUT = {"sessions.session", "accounts.attempt"}


class Schema:
    def __init__(self, migrations: Iterable[tuple[str, str]]) -> None:
        self.migrations = sorted(migrations)
        self.loader = MigrationLoader(None)

    @classmethod
    def of_database(cls) -> "Schema":
        schema = cls(MigrationRecorder(connection).applied_migrations())
        if not schema.is_known:
            raise Refusal(
                "A newer release of Sixth World has upgraded this database, so this one cannot back it up. "
                "Use that release, or restore into an empty data folder or database."
            )
        return schema

    @classmethod
    def latest(cls) -> "Schema":
        return cls(MigrationLoader(None).graph.nodes)

    @property
    def is_known(self) -> bool:
        return all(migration in self.loader.graph.nodes for migration in self.migrations)

    @cached_property
    def models(self) -> dict[str, type[Model]]:
        """By the name of their table."""
        state = self.loader.graph.make_state(self.migrations)
        every = state.apps.get_models(include_auto_created=True)
        return {each._meta.db_table: each for each in every if each._meta.managed and not each._meta.proxy}

    @property
    def backed_up(self) -> dict[str, type[Model]]:
        return {table: each for table, each in self.models.items() if each._meta.label_lower not in LEFT_OUT}

    def count_users(self) -> int:
        users = (each for each in self.models.values() if each._meta.label == settings.AUTH_USER_MODEL)
        return sum(model._base_manager.count() for model in users)

    def build(self) -> None:
        """Apply those of its migrations that the database lacks."""
        executor = MigrationExecutor(connection, database.settle)
        plan = executor.migration_plan(executor.loader.graph.leaf_nodes())
        steps = [step for step in plan if (step[0].app_label, step[0].name) in self.migrations]
        executor.migrate([], steps)

    def drop(self) -> None:
        template = connection.schema_editor().sql_delete_table
        for table in self.models:
            database.execute(template % {"table": connection.ops.quote_name(table)})
        if self.migrations:
            MigrationRecorder(connection).flush()
