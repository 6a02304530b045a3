"""Brings a stored document up to today's version, one step at a time."""

from collections.abc import Callable, Sequence
from copy import deepcopy

from sixthworld.rules.patches import Document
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
