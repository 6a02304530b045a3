"""The backup file: gzipped lines of JSON. A header, each table's heading and rows, and a checksum."""

import gzip
import hashlib
import json
import os
import tempfile
import zlib
from base64 import b64encode
from collections.abc import Iterable, Iterator
from datetime import timedelta
from itertools import chain
from pathlib import Path
from typing import Any

from django.utils.duration import duration_iso_string
from pydantic import AwareDatetime, BaseModel, ValidationError

from sixthworld.rules.refusal import Refusal

FORMAT, VERSION = "sixthworld-backup", 1
OPENING = f'{{"format":"{FORMAT}",'.encode()
SEAL = b'{"sha256":'
LINE_LIMIT = 256 * 2**20
UNFINISHED = ".unfinished"
TOO_NEW = "was made by a newer release of Sixth World. Upgrade this one, and try again."


class Header(BaseModel):
    format: str = FORMAT
    version: int = VERSION
    taken_at: AwareDatetime
    migrations: list[tuple[str, str]]


def write(path: Path, header: Header, records: Iterable[Any]) -> None:
    """The file is private, and takes its name only once it is on the disk and has been read back whole."""
    descriptor, name = tempfile.mkstemp(UNFINISHED, ".", path.parent)
    draft = Path(name)
    try:
        with os.fdopen(descriptor, "wb") as disk:
            with gzip.GzipFile("", "wb", compresslevel=4, fileobj=disk) as packed:
                packed.writelines(sealed(chain([header.model_dump(mode="json")], records)))
            disk.flush()
            os.fsync(disk)
        verify(draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def sealed(records: Iterable[Any]) -> Iterator[bytes]:
    encode, checksum = json.JSONEncoder(separators=(",", ":"), default=as_text).encode, hashlib.sha256()
    for record in records:
        line = f"{encode(record)}\n".encode("ascii")
        checksum.update(line)
        yield line
    yield seal(checksum.hexdigest())


def seal(checksum: str) -> bytes:
    return SEAL + f'"{checksum}"}}\n'.encode()


def as_text(value: object) -> str:
    """In the form that each kind of field reads back with its `to_python`."""
    if isinstance(value, bytes | memoryview):
        return b64encode(value).decode()
    return duration_iso_string(value) if isinstance(value, timedelta) else str(value)


def is_backup(path: Path) -> bool:
    try:
        with gzip.open(path) as packed:
            return packed.read(len(OPENING)) == OPENING
    except (gzip.BadGzipFile, EOFError, zlib.error):
        return False


def verify(path: Path) -> Header:
    """Reads all of the file."""
    if not path.is_file():
        raise Refusal(f"There is no file at {path}.")
    if not is_backup(path):
        raise Refusal(
            f"{path.name} is not a Sixth World backup, or its start is damaged. "
            "An exported character or campaign goes to `sixthworld import`."
        )
    lines = checked_lines(path)
    header = header_of(path, next(lines))
    for _ in lines:
        pass
    return header


def header_of(path: Path, line: bytes) -> Header:
    try:
        if json.loads(line)["version"] > VERSION:
            raise Refusal(f"{path.name} {TOO_NEW}")
        return Header.model_validate_json(line)
    except (ValidationError, ValueError, KeyError, TypeError, RecursionError):
        raise damaged(path, "its header cannot be read") from None


def records(path: Path) -> Iterator[Any]:
    """Each table's heading, which is a dict, followed by its rows, which are lists."""
    lines = checked_lines(path)
    next(lines)
    return map(json.loads, lines)


def checked_lines(path: Path) -> Iterator[bytes]:
    checksum = hashlib.sha256()
    try:
        with gzip.open(path) as packed:
            while (line := packed.readline(LINE_LIMIT)) and not line.startswith(SEAL):
                if len(line) == LINE_LIMIT:
                    raise damaged(path, f"a row is over {LINE_LIMIT // 2**20} MB")
                checksum.update(line)
                yield line
            if line != seal(checksum.hexdigest()) or packed.read(1):
                raise damaged(path, "its checksum does not match")
    except EOFError:
        raise damaged(path, "it is cut short") from None
    except (gzip.BadGzipFile, zlib.error):
        raise damaged(path, "some of its bytes have changed") from None


def damaged(path: Path, how: str) -> Refusal:
    return Refusal(f"{path.name} is damaged: {how}. Copy it again, or use another backup.")
