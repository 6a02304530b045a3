"""The backups that a server keeps in its data folder, and when it makes and deletes them."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from django.conf import settings
from django.db import DatabaseError
from django.utils import timezone

from sixthworld import database
from sixthworld.accounts.models import User
from sixthworld.backups import file
from sixthworld.backups.taking import take
from sixthworld.datafolder import restrict
from sixthworld.rules.refusal import Refusal

STAMP = "%Y-%m-%d-%H%M%S-%f"
NAME = re.compile(r"(?P<stamp>\d{4}-\d\d-\d\d-\d{6}-\d{6})-(?P<occasion>[a-z]+)\.backup")


@dataclass(frozen=True)
class Occasion:
    id: str
    label: str
    kept: int | None  # none: all of them


DAILY = Occasion("daily", "Daily", kept=14)
MANUAL = Occasion("manual", "Made by hand", kept=10)
UPGRADE = Occasion("upgrade", "Before an upgrade", kept=5)
RESTORE = Occasion("restore", "Before a restore", kept=None)  # it may be the only copy of that data
OCCASIONS = {occasion.id: occasion for occasion in (DAILY, MANUAL, UPGRADE, RESTORE)}


@dataclass(frozen=True)
class Backup:
    path: Path
    taken_at: datetime
    occasion: Occasion
    size: int


@dataclass(frozen=True)
class Failure:
    at: datetime
    reason: str


# In memory, because a full disk takes no note. Every process tries until one succeeds, so each finds out.
failures: dict[Occasion, Failure] = {}


def location() -> Path:
    return Path(settings.DATA_DIR) / "backups"


def backups(occasion: Occasion | None = None) -> list[Backup]:
    """Newest first. A file under any other name is the owner's, and is neither listed nor deleted."""
    found = filter(None, map(recognise, sorted(location().glob("*.backup"), reverse=True)))
    return [backup for backup in found if occasion in (None, backup.occasion)]


def recognise(path: Path) -> Backup | None:
    name = NAME.fullmatch(path.name)
    if not name or name["occasion"] not in OCCASIONS:
        return None
    try:
        taken_at = datetime.strptime(name["stamp"], STAMP).replace(tzinfo=UTC)
        return Backup(path, taken_at, OCCASIONS[name["occasion"]], path.stat().st_size)
    except (ValueError, FileNotFoundError):  # no real date, or another process has just rotated it out
        return None


def add(occasion: Occasion) -> Path:
    """The caller holds `database.one_at_a_time`. Old backups go only once the new one is safe."""
    folder, older = location(), backups(occasion)
    path = folder / f"{timezone.now():{STAMP}}-{occasion.id}.backup"
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
        restrict(folder, 0o700)
        for abandoned in folder.glob(f".*{file.UNFINISHED}"):
            abandoned.unlink()
        take(path)
    except OSError as error:
        raise Refusal(f"No backup could be written in {folder}: {error.strerror}.") from error
    for old in older[occasion.kept - 1 :] if occasion.kept else ():
        old.path.unlink(missing_ok=True)
    return path


def back_up_now() -> None:
    with database.one_at_a_time():
        add(MANUAL)


def back_up_daily() -> None:
    try:
        if is_due():
            with database.one_at_a_time():
                if is_due():  # another process may have had the lock first
                    add(DAILY)
    except (Refusal, OSError, DatabaseError) as error:
        failures[DAILY] = Failure(timezone.now(), str(error))
        raise
    failures.pop(DAILY, None)


def is_due() -> bool:
    """Once for each date in UTC. A server with no accounts must not rotate out the backups of one that
    had some."""
    today = timezone.now().date()
    return all(backup.taken_at.date() != today for backup in backups(DAILY)) and User.objects.exists()


def trouble(user: User) -> Failure | None:
    """What the server's owner should know: the daily backup failed, and none has been made since."""
    failure = failures.get(DAILY) if user.is_owner else None
    return failure if failure and all(backup.taken_at < failure.at for backup in backups()) else None
