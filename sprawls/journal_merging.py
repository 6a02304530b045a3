"""Merges edits line by line, so that a whole table can type in one text at once."""

from collections import defaultdict
from difflib import SequenceMatcher

from sixthworld.rules.clashes import merge_prose

MOST_LINES = 1_000  # comparing more would keep the campaign locked for too long


def merge_lines(current: str, base: str, edited: str) -> str:
    """`base` is the text that the edit started from. A line that both rewrote is kept in both versions."""
    if current == base or max(text.count("\n") for text in (current, base, edited)) > MOST_LINES:
        return merge_prose(current, base, edited)
    lines = base.split("\n")
    # By place. A rewrite stands where the last line that it replaces did, and an insertion between two.
    written: dict[float, list[str]] = defaultdict(list)
    replaced: set[int] = set()
    for version in (current.split("\n"), edited.split("\n")):
        for change, start, end, first, last in SequenceMatcher(None, lines, version).get_opcodes():
            if change != "equal":
                replaced.update(range(start, end))
            if change in ("insert", "replace"):
                written[end - 1 if change == "replace" else end - 0.5].append("\n".join(version[first:last]))
    merged: dict[float, str] = {place: line for place, line in enumerate(lines) if place not in replaced}
    for place, versions in written.items():
        merged[place] = both(versions[0], versions[-1], lines[int(place)] if place in replaced else "")
    return "\n".join(merged[place] for place in sorted(merged))


def both(theirs: str, mine: str, original: str) -> str:
    if original or mine.startswith(theirs):
        return merge_prose(theirs, original, mine)
    return f"{theirs}\n{mine}"
