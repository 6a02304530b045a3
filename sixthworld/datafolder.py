"""The folder that holds a server's secret key, static files, backups and SQLite database, all private."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

OURS = ("secret-key", "static", "sixthworld.sqlite3", "backups", "lock")


def data_folder() -> Path:
    folder = Path(os.environ.get("SIXTHWORLD_DATA_DIR") or user_data_path("sixthworld", appauthor=False))
    folder = folder.expanduser().resolve()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    # A folder that other programs use too stays open to them. Our files in it are private one by one.
    if all(path.name.startswith(OURS) for path in folder.iterdir()):
        restrict(folder, 0o700)
    return folder


def restrict(path: Path, mode: int) -> None:
    with suppress(PermissionError):  # a container's volume may belong to another user
        path.chmod(mode)


def private_file(path: Path) -> Path:
    if not path.exists():
        path.touch(mode=0o600)
    restrict(path, 0o600)
    return path


def secret_key(folder: Path) -> str:
    path = private_file(folder / "secret-key")
    if not path.stat().st_size:
        path.write_text(secrets.token_urlsafe(50), "ascii")
    return path.read_text("ascii").strip()
