"""Merges a text edit into a field that somebody else may have rewritten, losing neither version."""

BETWEEN_PARAGRAPHS = "\n\n— Written at the same time on another screen —\n\n"
BETWEEN_LINES = " | "


def merge_prose(current: str, base: str, edited: str) -> str:
    return merge(current, base, edited, BETWEEN_PARAGRAPHS)


def merge_line(current: str, base: str, edited: str) -> str:
    return merge(current, base, edited, BETWEEN_LINES)


def merge(current: str, base: str, edited: str, divider: str) -> str:
    """`base` is the text that the edit started from."""
    if current == base or edited.startswith(current):
        return edited
    versions = current.split(divider)
    if edited == base or edited in versions:
        return current
    if base in versions:
        # The writer has typed on since the clash: update their version and leave the other alone.
        versions[versions.index(base)] = edited
    else:
        versions.append(edited)
    return divider.join(version for version in versions if version)
