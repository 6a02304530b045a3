"""Django's `migrate`, after a backup, and all or nothing."""

from typing import Any

from django.core.management.commands import migrate

from sixthworld import database
from sixthworld.backups import folder
from sixthworld.backups.schema import Schema


class Command(migrate.Command):
    def handle(self, *args: Any, **options: Any) -> None:
        if options["plan"] or options["check_unapplied"]:
            super().handle(*args, **options)
            return
        with database.one_at_a_time():
            # A named migration may lie behind the database as well as ahead of it.
            if (options["migration_name"] or database.is_behind()) and Schema.of_database().count_users():
                self.stderr.write(f"Backed up to {folder.add(folder.UPGRADE)} before migrating.", str)
            with database.all_or_nothing():
                super().handle(*args, **options)

    def migration_progress_callback(self, action: str, migration: Any = None, fake: bool = False) -> None:
        database.settle(action)
        super().migration_progress_callback(action, migration, fake)
