"""Editing that follows from a sheet's schema: every field with a title can be typed into, and every titled
list of `Thing`s added to. A game with few rules for creation needs no more than this to be filled in."""

from collections.abc import Iterator
from typing import Any, Literal, get_args, get_origin

from pydantic import ConfigDict
from pydantic.fields import FieldInfo

from sixthworld.rules.blocks import (
    Block,
    Button,
    Counter,
    Do,
    Field,
    Open,
    Option,
    Options,
    Pick,
    Row,
    Section,
    Stepper,
    Submit,
    Typed,
)
from sixthworld.rules.editing import Shape
from sixthworld.rules.fields import LINE_LIMIT, Id, validate
from sixthworld.rules.game import Command, Drawer
from sixthworld.rules.layouts import Panel
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.table import Record, Table
from sixthworld.rules.things import Thing, find

STEPPED_UP_TO = 999  # a larger number, such as money, is typed


def titled(model: type[Record]) -> dict[str, FieldInfo]:
    """Notes and lists come last, even when a base class declares them."""
    fields = sorted(model.model_fields.items(), key=lambda each: (bool(listed(each[1])), each[0] == "notes"))
    return {name: info for name, info in fields if info.title or name in ("name", "notes")}


def listed(info: FieldInfo) -> Any:
    """The class of a list's things, or None for any other field."""
    return get_args(info.annotation)[0] if get_origin(info.annotation) is list else None


def bound(info: FieldInfo, name: str) -> int:
    return next((getattr(rule, name) for rule in reversed(info.metadata) if hasattr(rule, name)), 0)


def is_stepped(info: FieldInfo) -> bool:
    return info.annotation is int and bound(info, "le") <= STEPPED_UP_TO


def choices_of(info: FieldInfo) -> dict[str, str]:
    if info.annotation is bool:
        return {"True": "Yes", "False": "No"}
    words = get_args(info.annotation) if get_origin(info.annotation) is Literal else ()
    return {word: word[:1].upper() + word[1:] or "None" for word in words}


def shape_of(info: FieldInfo) -> Shape:
    if info.annotation is not str:
        return "value"
    return "prose" if bound(info, "max_length") > LINE_LIMIT else "line"


def editable_paths(model: type[Record], path: str = "", depth: int = 3) -> dict[str, Shape]:
    """For the `editable` of a game's `Edit` and `Nudge`."""
    paths: dict[str, Shape] = {}
    for name, info in titled(model).items() if depth else ():
        if inner := listed(info):
            paths |= editable_paths(inner, f"{path}{name}/#/", depth - 1)
        else:
            paths[f"{path}{name}"] = shape_of(info)
    return paths


def inputs(record: Record, *names: str, path: str = "") -> Iterator[Block]:
    """A control for each named field, or for all that have a title. `path` leads to the record."""
    fields = titled(type(record))
    for name in names or fields:
        info, value, where = fields[name], getattr(record, name), f"{path}/{name}".lstrip("/")
        label, hint = info.title or name.title(), info.description or ""
        if listed(info):
            yield listing(record, name, path=path)
        elif choices := choices_of(info):
            options = [
                Option(word, Do("edit", {"path": where, "value": each}), each == str(value))
                for each, word in choices.items()
            ]
            yield Options(label, options, hint, compact=True)
        elif is_stepped(info):
            yield Counter(label, str(value).replace("-", "−"), Do("nudge", {"path": where}), hint)
        else:
            shape = shape_of(info)
            typed = "" if value is None else f"{value:,}" if isinstance(value, int) else str(value)
            yield Field(label, where, typed, "number" if shape == "value" else shape, hint)


def listing(record: Record, name: str, *, path: str = "") -> Section:
    """Rows that open to be edited. A thing's `line`, if it has one, says what it is."""
    info, where = titled(type(record))[name], f"{path}/{name}".lstrip("/")
    rows = [
        Row(title_of(thing), getattr(thing, "line", ""), tap=Open("thing", {"path": f"{where}/#{thing.id}"}))
        for thing in getattr(record, name)
    ]
    add = Button("Add", Open("new", {"path": where}), spoken=f"Add to {info.title}")
    return Section(info.title or "", rows, [add], half=True)


def title_of(thing: Thing) -> str:
    return thing.name or f"Unnamed {type(thing).__name__.lower()}"


def list_at(sheet: Record, path: str) -> tuple[list[Any], FieldInfo]:
    """`path` is `gear`, or `gear/#ID/children`."""
    name, _, rest = path.partition("/")
    info = titled(type(sheet)).get(name)
    if info is None or not listed(info):
        raise Refusal("That cannot be changed this way.")
    if not rest:
        return getattr(sheet, name), info
    thing_id, _, inner = rest.partition("/")
    return list_at(find(getattr(sheet, name), thing_id.removeprefix("#")), inner)


def thing_at(sheet: Record, path: str) -> tuple[list[Any], Any]:
    where, _, thing_id = path.rpartition("/#")
    things, _ = list_at(sheet, where)
    return things, find(things, thing_id)


class Add(Command):
    """Further arguments fill in the new thing's titled fields."""

    model_config = ConfigDict(extra="allow")
    quiet = True
    for_drafts = None

    path: Id

    def apply(self, table: Table[Any]) -> None:
        things, info = list_at(table.sheet, self.path)
        model = listed(info)
        given = {name: value for name, value in (self.model_extra or {}).items() if name in titled(model)}
        thing = validate(
            model, {name: value for name, value in given.items() if value != ""} | {"id": table.new_id()}
        )
        if not thing.name:
            raise Refusal("Give it a name.", "name")
        things.append(thing)
        table.say(f"added {thing.name}")


class Remove(Command):
    quiet = True
    for_drafts = None

    path: Id

    def apply(self, table: Table[Any]) -> None:
        things, thing = thing_at(table.sheet, self.path)
        things.remove(thing)
        table.say(f"removed {title_of(thing)}")


class NewDrawer(Drawer):
    """Goes by the name `new`, beside the command `add`."""

    model_config = ConfigDict(extra="allow")

    path: Id

    def draw(self, table: Table[Any]) -> Panel:
        _, info = list_at(table.sheet, self.path)
        sent, fields = self.model_extra or {}, titled(listed(info))
        blocks = [asked(name, each, sent.get(name)) for name, each in fields.items() if not listed(each)]
        add = Button("Add", Submit(), primary=True)
        return Panel(f"Add to {info.title}", blocks, submits=Do("add", {"path": self.path}), buttons=[add])


def asked(name: str, info: FieldInfo, sent: Any) -> Block:
    label, default = (
        info.title or name.title(),
        "" if info.is_required() or info.default is None else info.default,
    )
    value = str(default if sent is None else sent)
    if choices := choices_of(info):
        return Pick(name, label, choices, value)
    if is_stepped(info):
        low, high = bound(info, "ge"), bound(info, "le")
        return Stepper(
            name, label, int(value) if value.removeprefix("-").isdecimal() else max(0, low), low, high
        )
    return Typed(name, label, value, info.description or "", numeric=shape_of(info) == "value")


class ThingDrawer(Drawer):
    """Goes by the name `thing`, beside the commands `edit`, `nudge` and `remove`."""

    path: Id

    def draw(self, table: Table[Any]) -> Panel:
        _, thing = thing_at(table.sheet, self.path)
        remove = Button("Remove", Do("remove", {"path": self.path}), closes=True)
        blocks = list(inputs(thing, path=self.path))
        return Panel(title_of(thing), blocks, buttons=[remove], stays=True)
