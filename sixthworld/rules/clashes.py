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
    # With a divider at each end, any version can be found whole, even one that holds a divider itself.
    versions, outdated = f"{divider}{current}{divider}", f"{divider}{base}{divider}"
    if edited == base or f"{divider}{edited}{divider}" in versions:
        return current
    if outdated in versions:
        # The writer has typed on since the clash: update their version and leave the other alone.
        versions = versions.replace(outdated, f"{divider}{edited}{divider}", 1)
    else:
        versions += edited
    return divider.join(version for version in versions.split(divider) if version)
