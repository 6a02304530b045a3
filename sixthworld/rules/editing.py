"""The commands behind every field that saves as it is typed, and every plain stepper."""

import re
from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Literal

from sixthworld.rules import patches
from sixthworld.rules.clashes import merge_line, merge_prose
from sixthworld.rules.fields import Id, Prose, Signed, clean_line, validate
from sixthworld.rules.game import Command
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.table import Table

Shape = Literal["line", "prose", "value"]
THING_ID = re.compile(r"#[^/]+")


class Edit(Command):
    """A game lists the paths that may be typed into. `items/#/name` stands for the name of any item."""

    editable: ClassVar[Mapping[str, Shape]] = {}
    quiet = True
    for_drafts = None

    path: Id
    base: Prose = ""
    value: Prose = ""

    def apply(self, table: Table[Any]) -> None:
        shape = allowed(self.editable, self.path)
        table.say(f"edited {rewrite(table, self.path, lambda current: self.merged(shape, current or ''))}")

    def merged(self, shape: Shape, current: str) -> str | None:
        if shape == "prose":
            return merge_prose(current, self.base, self.value)
        if shape == "line":
            return merge_line(current, clean_line(self.base), clean_line(self.value))
        return self.value.strip() or None


class Nudge(Command):
    """Steps a number that no rule guards."""

    editable: ClassVar[Mapping[str, Shape]] = {}
    quiet = True
    for_drafts = None

    path: Id
    by: Signed

    def apply(self, table: Table[Any]) -> None:
        allowed(self.editable, self.path)
        what = rewrite(table, self.path, self.stepped)
        table.say(f"{'raised' if self.by > 0 else 'lowered'} {what} by {abs(self.by)}")

    def stepped(self, current: int | str | None) -> int:
        if isinstance(current, str):
            raise Refusal("That is not a number.")
        return (current or 0) + self.by


def allowed(editable: Mapping[str, Shape], path: str) -> Shape:
    if (shape := editable.get(THING_ID.sub("#", path))) is None:
        raise Refusal("That cannot be changed this way.")
    return shape


def rewrite(table: Table[Any], where: str, change: Callable[[Any], Any]) -> str:
    """Change the value at a path, and return what to call it."""
    path, document = where.split("/"), table.sheet.model_dump(mode="json")
    try:
        inmost = max((at for at, step in enumerate(path, 1) if step.startswith("#")), default=0)
        thing = patches.read(document, path[:inmost]) if inmost else None
        patches.write(document, path, change(patches.read(document, path)))
    except patches.Conflict:
        raise Refusal("That has been removed from the sheet meanwhile.") from None
    table.sheet = validate(type(table.sheet), document)
    what = path[-1].replace("_", " ")
    if thing is None:
        return f"their {what}"
    return f"the {what} of {thing['name']}" if "name" in thing else f"a {what} in their {path[0]}"
