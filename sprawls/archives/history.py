"""The journal as a file has it: every line, and only those changes that charts, recaps and the bin read."""

from collections.abc import Iterable, Iterator
from itertools import groupby, takewhile
from operator import itemgetter
from typing import Annotated, Any, Literal, Self

from django.db.models import QuerySet
from pydantic import Field, StrictBool, TypeAdapter, ValidationError, model_validator

from sixthworld.campaigns.models import Action, Entry, new_id
from sixthworld.dice.models import Roll
from sixthworld.rules.fields import Id, Money, Prose
from sixthworld.rules.patches import Change, Document
from sixthworld.rules.refusal import Refusal
from sprawls.archives.bulk import light
from sprawls.archives.ids import Ref, Refs, kind_of
from sprawls.archives.row import Site
from sprawls.archives.sprawl_rows import Boxes, Remission
from sprawls.archives.values import Logged, Moment, Written
from sprawls.models import Stage

# Starts the retry key of an import's own action, which is no part of what was imported. No browser's can.
ARRIVAL = "arrival."
MOST = 10_000  # lines of one action, and changes of one line
DEEPEST = 8
NewAction, NewEntry = light(Action), light(Entry)

Whole = Annotated[Money, Field(strict=True)]
ON_A_SHEET: TypeAdapter[Any] = TypeAdapter(Whole | StrictBool | None)
READ_LATER: dict[tuple[str, ...], TypeAdapter[Any]] = {
    ("bar",): TypeAdapter(tuple[Boxes, bool, bool, Remission]),
    ("reveal",): TypeAdapter(Boxes),
    ("binned",): TypeAdapter(bool),
    ("shown",): TypeAdapter(bool),
    ("retired",): TypeAdapter(bool),
    ("stage",): TypeAdapter(Stage),
    ("result",): TypeAdapter(Prose),
    ("face", "harm"): TypeAdapter(Whole),
}


class Shift(Written):
    path: Annotated[list[Id], Field(min_length=1, max_length=DEEPEST)]
    before: Any = None
    after: Any = None

    @model_validator(mode="after")
    def readable(self) -> Self:
        kind = ON_A_SHEET if self.path[0] == "sheet" else READ_LATER.get(tuple(self.path))
        if kind is None:
            raise ValueError("History keeps no change with that path.")
        try:
            sides = [kind.validate_python(side) for side in (self.before, self.after)]
        except ValidationError:
            raise ValueError(f"“{self.path[0]}” cannot have such a value before or after.") from None
        self.before, self.after = (kind.dump_python(side, mode="json") for side in sides)
        return self


class Said(Written):
    """An entry."""

    about: Ref
    title: Logged
    summary: Logged
    aside: Logged = ""
    audience: Literal["table", "gms", "private"] = "table"
    is_card: bool = False
    quiet: bool = False
    changes: Annotated[list[Shift], Field(max_length=MOST)] = []

    def build(self, action: Any, site: Site) -> Any:
        if self.is_card:
            site.find(Roll, self.about, "lines")
        return NewEntry(
            action_id=action.id,
            sequence=action.sequence,
            kind=kind_of(self.about),
            subject_id=site.ids.name(self.about),
            title=self.title,
            summary=self.summary,
            aside=self.aside,
            patch=[shift.model_dump() for shift in self.changes],
            is_card=self.is_card,
            quiet=self.quiet,
            table_sees=self.audience == "table",
            gms_see=self.audience != "private",
        )


class Deed(Written):
    """An action."""

    at: Moment
    actor: Annotated[str, Field(max_length=40, pattern=r"^[^\x00]*$")]
    undone: bool = False
    undoes: Annotated[int, Field(ge=1)] | None = None  # a place in the history, counted from 1
    lines: Annotated[list[Said], Field(min_length=1, max_length=MOST)]

    def build(self, earlier: list[Any]) -> Any:
        action = NewAction(id=new_id(), actor_name=self.actor, at=self.at, undone=self.undone)
        action.key, action.sequence = Action.IMPORTED + action.id, len(earlier) + 1
        if self.undoes:
            if self.undoes > len(earlier):
                raise Refusal("An action can undo only an earlier one.", "undoes")
            action.undoes_id = earlier[self.undoes - 1].id
        return action


def readable_changes(patch: Iterable[Change], refs: Refs, *, quiet: bool) -> Iterator[Document]:
    """Of a sheet: which fields changed, and by how much if they are numbers."""
    for change in patch:
        path, sides = change["path"], {"before": change["before"], "after": change["after"]}
        if path == ["binned"]:  # the bin asks what went into it together
            yield from [{"path": path, **sides}] if change["after"] else []
        elif quiet:
            continue
        elif path[0] == "sheet":
            field = list(takewhile(lambda step: step[:1] != "#" and step not in refs, path[:DEEPEST]))
            numbers = {side: value for side, value in sides.items() if isinstance(value, int)}
            yield {"path": field, **(numbers if field == path else {})}
        elif tuple(path) in READ_LATER and None not in sides.values():
            yield {"path": path, **sides}


def exportable(entries: QuerySet[Entry]) -> QuerySet[Entry]:
    return entries.exclude(action__key__contains=f":{ARRIVAL}")


def write_history(entries: QuerySet[Entry], refs: Refs, withheld: set[str]) -> dict[int, Document]:
    """Each action by its number in the journal, without the `withheld` parts of its lines."""
    of_action = (
        "sequence",
        "action_id",
        "action__at",
        "action__actor_name",
        "action__undone",
        "action__undoes",
    )
    of_entry = ("kind", "subject_id", "title", "summary", "aside", "patch", "is_card", "quiet")
    rows = entries.order_by("sequence", "id").values(*of_action, *of_entry, "table_sees", "gms_see")
    history: dict[int, Document] = {}
    places: dict[str, int] = {}
    for (sequence, action_id, at, actor, undone, undoes), group in groupby(
        rows.iterator(), itemgetter(*of_action)
    ):
        places[action_id] = len(places) + 1
        marks = {"undone": undone, "undoes": places.get(undoes)}
        lines = [write_line(row, refs, withheld) for row in group]
        history[sequence] = {"at": at, "actor": actor, **filled(marks), "lines": lines}
    return history


def write_line(row: Document, refs: Refs, withheld: set[str]) -> Document:
    extras = {
        "aside": row["aside"],
        "audience": "" if row["table_sees"] else "gms" if row["gms_see"] else "private",
        "is_card": row["is_card"] and row["subject_id"] in refs.held,
        "quiet": row["quiet"],
        "changes": list(readable_changes(row["patch"], refs, quiet=row["quiet"])),
    }
    about = refs.name(row["kind"], row["subject_id"])
    kept = {name: value for name, value in filled(extras).items() if name not in withheld}
    return {"about": about, "title": row["title"], "summary": row["summary"], **kept}


def filled(values: Document) -> Document:
    return {name: value for name, value in values.items() if value}
