"""Brings a document up to today's version, one step at a time.

Sheets, foes, scenes and homebrew take the same steps whether they come from the database or from a file,
and a file's own layout has steps of its own. So no migration ever rewrites a document."""

from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy

from sixthworld.rules.patches import Change, Document
from sixthworld.rules.refusal import Refusal

Upgrade = Callable[[Document], Document]


def upgraded(document: Document, steps: Sequence[Upgrade], what: str) -> Document:
    """The first step turns version 1 into version 2, and so on."""
    version, current = document.get("version"), len(steps) + 1
    if type(version) is not int or version < 1:
        raise Refusal(f"{what}: the version must be a whole number from 1 up.", "version")
    if version > current:
        raise Refusal(
            f"{what}: version {version} is newer than this server reads ({current}). Upgrade the server.",
            "version",
        )
    for number, step in enumerate(steps[version - 1 :], version + 1):
        document = step(deepcopy(document)) | {"version": number}
    return document


def is_outdated(patch: list[Change], state: Document, later: Iterable[list[Change]]) -> bool:
    """Whether a `later` patch upgraded a document that this one changed. Its paths and values would then
    be an older version's, and reverting it could quietly put a wrong value in."""
    documents = {name: state.get(name) for name, *inner in (change["path"] for change in patch) if inner}
    versions = [
        [name, "version"]
        for name, document in documents.items()
        if isinstance(document, dict) and document.get("version", 1) > 1
    ]
    return bool(versions) and any(
        change["path"] in versions and change["before"] for changes in later for change in changes
    )
