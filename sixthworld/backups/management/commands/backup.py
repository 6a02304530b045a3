"""`sixthworld backup`."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from sixthworld import database
from sixthworld.backups.file import is_backup
from sixthworld.backups.taking import take
from sixthworld.rules.refusal import Refusal


class Command(BaseCommand):
    help = "Write the whole server to one file. People can go on playing."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        path = file.expanduser().resolve()
        if path.exists() and not (path.is_file() and (is_backup(path) or not path.stat().st_size)):
            raise Refusal(f"{file} exists and is not a backup, so it was left alone. Give another file name.")
        database.migrate()
        try:
            with database.one_at_a_time():
                take(path)
        except OSError as error:
            raise Refusal(f"{file} could not be written: {error.strerror}.") from error
        self.stdout.write(f"Backed up to {path}. It holds every account and every secret: keep it private.")
