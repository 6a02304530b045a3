"""`sixthworld print`."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any, get_args

from django.core.management.base import BaseCommand

from dossiers.printing.forms import Paper
from sixthworld.rules.refusal import Refusal
from sprawls.archives.preview import printout
from sprawls.archives.terminal import read_file


class Command(BaseCommand):
    help = "Print a character's file (ours or Chummer's) as a PDF, without importing it."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("path", type=Path, metavar="FILE")
        parser.add_argument("-o", "--output", required=True, type=Path, metavar="OUT.pdf")
        parser.add_argument("--paper", default="a4", type=str.lower, choices=get_args(Paper))

    def handle(self, *args: Any, path: Path, output: Path, paper: str, **options: Any) -> None:
        parcel = read_file(path)
        if parcel.holds != "character":
            raise Refusal(f"{path} holds a campaign. Import it, and print from its Print page.")
        if output.exists() and output.samefile(path):
            raise Refusal(f"The PDF would overwrite {path}. Give it another name.")
        printed = printout(parcel, paper)
        output.write_bytes(printed.pdf())
        self.stdout.write(f"Printed {printed.title} to {output}")
        if printed.warning:
            self.stderr.write(printed.warning)
