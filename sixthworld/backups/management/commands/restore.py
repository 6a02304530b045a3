"""`sixthworld restore`."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from sixthworld.backups.restoring import restore
from sixthworld.rules.fields import plural


class Command(BaseCommand):
    help = "Make this server what it was when a backup was taken."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument(
            "--replace", action="store_true", help="if this server has data, back that up and replace it"
        )

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        done = restore(file.expanduser(), replace=replace)
        accounts = plural(done.users, "account")
        self.stdout.write(
            f"Restored the backup of {done.taken_at:%Y-%m-%d %H:%M} UTC, with {accounts}. "
            "Everybody signs in again, with the password that they had then."
        )
        if done.former_data:
            self.stdout.write(f"What was here before is in {done.former_data}")
        if done.replaced_characters:
            count = plural(done.replaced_characters, "invisible character")
            self.stdout.write(f"Replaced {count} that Postgres cannot store with U+FFFD.")
