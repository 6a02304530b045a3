"""The difference between two JSON documents, and its reversal. Lists of things are keyed by their ids."""

from collections.abc import Iterator
from typing import Any, NotRequired

from typing_extensions import TypedDict

Document = dict[str, Any]


class Change(TypedDict):
    """One value before and after. None stands for an absent value; `position` is a removed thing's place."""

    path: list[str]
    before: Any
    after: Any
    position: NotRequired[int]


class Conflict(Exception):
    """A value is no longer what the patch left."""

    def __init__(self, path: list[str]) -> None:
        super().__init__("/".join(path))
        self.path = path


def diff(before: Document, after: Document) -> list[Change]:
    return list(changes([], before, after))


def changes(path: list[str], before: Any, after: Any) -> Iterator[Change]:
    if before == after:
        return
    if all(isinstance(side, dict) or side is None for side in (before, after)):
        before, after = before or {}, after or {}
        for key in {**before, **after}:
            yield from changes([*path, key], before.get(key), after.get(key))
    elif is_keyed(before) and is_keyed(after) and keeps_order(by_id(before), by_id(after)):
        yield from keyed_changes(path, by_id(before), by_id(after))
    else:
        yield {"path": path, "before": before, "after": after}


def keyed_changes(path: list[str], before: Document, after: Document) -> Iterator[Change]:
    # Additions come first, so that they are gone before `revert` puts removed things back in their places.
    for key, thing in after.items():
        if key not in before:
            yield {"path": [*path, f"#{key}"], "before": None, "after": thing}
    for position, (key, thing) in enumerate(before.items()):
        if key in after:
            yield from changes([*path, f"#{key}"], thing, after[key])
        else:
            yield {"path": [*path, f"#{key}"], "before": thing, "after": None, "position": position}


def is_keyed(value: Any) -> bool:
    if not isinstance(value, list):
        return value is None
    have_ids = all(isinstance(thing, dict) and isinstance(thing.get("id"), str) for thing in value)
    return have_ids and len(by_id(value)) == len(value)


def keeps_order(before: Document, after: Document) -> bool:
    return [key for key in before if key in after] == [key for key in after if key in before]


def by_id(things: list[Document] | None) -> Document:
    return {thing["id"]: thing for thing in things or ()}


def revert(document: Document, patch: list[Change]) -> Document:
    """The document without the patch, sharing all that the patch left alone. Raises Conflict if any patched
    value has changed since."""
    for change in patch:
        path = change["path"]
        if diff({"value": read(document, path)}, {"value": change["after"]}):
            raise Conflict(path)
        document = copied_along(document, path[:-1])
        write(document, path, change["before"], change.get("position"))
        drop_blanks(document, path)
    return document


def copied_along(node: Any, path: list[str]) -> Any:
    if not path or (inner := child(node, path[0])) is None:
        return node.copy()
    copy = copied_along(inner, path[1:])
    if isinstance(node, list):
        return [copy if thing is inner else thing for thing in node]
    return node | {path[0]: copy}


def read(node: Any, path: list[str]) -> Any:
    for step in path:
        if not (is_keyed(node) if step.startswith("#") else isinstance(node, dict | None)):
            raise Conflict(path)
        node = child(node, step)
    return node


def child(node: Any, step: str) -> Any:
    return by_id(node).get(step[1:]) if step.startswith("#") else (node or {}).get(step)


def write(node: Any, path: list[str], value: Any, position: int | None = None) -> None:
    """Set the value at the path, or remove it if it is None. A step `#k3f` names a thing in a list."""
    for depth, step in enumerate(path[:-1]):
        if child(node, step) is None:
            if step.startswith("#"):
                raise Conflict(path)
            node[step] = [] if path[depth + 1].startswith("#") else {}
        node = child(node, step)
    last = path[-1]
    if last.startswith("#"):
        node[:] = [thing for thing in node if thing["id"] != last[1:]]
        if value is not None:
            node.insert(len(node) if position is None else position, value)
    elif value is None:
        node.pop(last, None)
    else:
        node[last] = value


def drop_blanks(document: Document, path: list[str]) -> None:
    """The empty mappings that reverting leaves behind, since `diff` reads them as absent."""
    for depth in range(len(path), 0, -1):
        if read(document, path[:depth]) == {}:
            write(document, path[:depth], None)


def touches(patch: list[Change], path: list[str]) -> bool:
    return any(change["path"][: len(path)] == path[: len(change["path"])] for change in patch)
