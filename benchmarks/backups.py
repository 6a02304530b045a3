"""Times backup and restore as the journal grows: `python -m benchmarks.backups`, with DATABASE_URL for
Postgres. The figures are for the whole command, start-up included."""

import os
import tempfile
import time
from pathlib import Path
from typing import Any

from tests.server import Server

SIZES = (10_000, 100_000)

# Copies the demo's actions, each with its entries and its rolls, until the journal is long enough.
GROW = """
from copy import copy
from itertools import cycle
from django.db import transaction
from sixthworld.campaigns.models import Action, Entry, new_id
from sixthworld.dice.models import Roll

def clone(row, **changes):
    fresh = copy(row)
    vars(fresh).update(changes)
    return fresh

actions, entries, rolls, thrown = [], [], [], Roll.objects.in_bulk()
originals = list(Action.objects.prefetch_related("entries"))
wanted = {size} - Entry.objects.count()
for sequence, original in enumerate(cycle(originals), len(originals) + 1):
    if len(entries) >= wanted:
        break
    actions.append(action := clone(original, id=new_id(), key=new_id(), sequence=sequence))
    for entry in original.entries.all():
        entries.append(entry := clone(entry, id=None, action_id=action.id, sequence=sequence))
        if entry.is_card:
            rolls.append(clone(thrown[entry.subject_id], id=new_id()))
            entry.subject_id = rolls[-1].id
with transaction.atomic():
    for model, rows in ((Action, actions), (Entry, entries), (Roll, rolls)):
        for row in rows:
            row._state = type(row._state)()
        model.objects.bulk_create(rows, batch_size=500)
"""


def timed(server: Any, *arguments: object) -> str:
    command = [*server.program, *map(str, arguments)]
    start = time.perf_counter()
    quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
    _, status, usage = os.wait4(
        os.posix_spawn(command[0], command, server.environment, file_actions=quiet), 0
    )
    assert status == 0
    processor, megabytes = usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024
    return f"{time.perf_counter() - start:.1f} s ({processor:.1f} s of processor, {megabytes:.0f} MB)"


def measure(size: int, here: Path, there: Path) -> str:
    file = here / "table.backup"
    with Server(here) as source, Server(there) as target:
        source.demo()
        timed(source, "shell", "-c", GROW.format(size=size))
        backup, restore = timed(source, "backup", file), timed(target, "restore", file)
    return f"{size:,} entries: {file.stat().st_size / 1e6:.1f} MB, backup {backup}, restore {restore}"


def main() -> None:
    for size in SIZES:
        with tempfile.TemporaryDirectory() as here, tempfile.TemporaryDirectory() as there:
            print(measure(size, Path(here), Path(there)), flush=True)


if __name__ == "__main__":
    main()
