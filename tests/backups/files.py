"""Reads and forges backup files, with none of the code under test."""

import gzip
import hashlib
import json
from pathlib import Path

# Taken before the migration that brought the bin. Marlowe owns the server. Kestrel was deleted long ago.
SAMPLE = Path(__file__).parent / "samples" / "version-1.backup"


def lines_of(path):
    return [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()[:-1]]


def forge(path, lines):
    body = "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines).encode()
    path.write_bytes(gzip.compress(body + b'{"sha256":"%s"}\n' % hashlib.sha256(body).hexdigest().encode()))
    return path


def tables_of(path):
    """Each table's rows as dictionaries, in order of id."""
    tables = {}
    for line in lines_of(path)[1:]:
        if isinstance(line, dict):
            columns, rows = line["columns"], tables.setdefault(line["table"], [])
        else:
            rows.append(dict(zip(columns, map(parsed, line), strict=True)))
    return {table: sorted(rows, key=lambda row: row["id"]) for table, rows in tables.items()}


def parsed(value):
    """Postgres writes JSON with other spacing, and its keys in another order."""
    try:
        return json.loads(value) if str(value).startswith(("{", "[")) else value
    except ValueError:
        return value
