"""A pack: homebrew and threats in one YAML file, as the fixtures would have them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, get_args, get_origin

import yaml
from pydantic import BaseModel, ValidationError

from sixthworld.rules.fields import CONTROL, explain
from sixthworld.rules.patches import Document
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.versions import upgraded

VERSION = 1
MEGABYTE_LIMIT = 20
DEPTH_LIMIT = 24
# Of what the file comes to with its aliases written out: a character of text, or a value, counts as one.
SIZE_LIMIT = 20_000_000
VALUE_LIMIT = 500_000

# YAML's own guesses would read a name such as No or 1:30, and a number such as 010, as something else.
WHOLE = re.compile(r"-?(0|[1-9][0-9]{0,17})")
PLAIN = {
    spelling: value
    for word, value in {"": None, "~": None, "null": None, "true": True, "false": False}.items()
    for spelling in (word, word.title(), word.upper())
}
SHAPES = {
    "extra_forbidden": "There is no such field.",
    **dict.fromkeys(["tuple_type", "list_type"], "Write a list here, such as [a, b]."),
    **dict.fromkeys(["model_type", "dict_type"], "Write fields here, such as {name: …}."),
    "string_type": "Write text here.",
    **dict.fromkeys(["int_type", "int_parsing"], "Write a whole number here."),
    **dict.fromkeys(["bool_type", "bool_parsing"], "Write true or false here."),
}


@dataclass
class Reader:
    """Builds from the parser's events, so that it can stop before a file has grown too deep or too large."""

    events: Iterator[Any]
    size: int = 0
    values: int = 0
    anchors: dict[str, Any] = field(default_factory=dict)

    def read(self, event: Any, depth: int = 0) -> Any:
        where = f"Line {event.start_mark.line + 1}"
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise Refusal(f"{where}: *{str(event.anchor)[:40]} names nothing that is complete above it.")
            return self.copied(self.anchors[event.anchor], depth, where)
        self.count(getattr(event, "value", ""), depth, where)
        if isinstance(event, yaml.ScalarEvent):
            value = scalar(event, where)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self.read(each, depth + 1) for each in self.members()]
        else:
            value = self.mapping(depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = value
        return value

    def members(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def mapping(self, depth: int) -> Document:
        found: Document = {}
        for event in self.members():
            where, key = f"Line {event.start_mark.line + 1}", self.read(event, depth)
            if not isinstance(key, str | int):
                raise Refusal(f"{where}: a field’s name must be text.")
            if str(key) in found:
                raise Refusal(f"{where}: “{str(key)[:40]}” is there twice.")
            found[str(key)] = self.read(next(self.events), depth)
        if isinstance(found.get("<<"), dict):
            found = found.pop("<<") | found
        return {key: value for key, value in found.items() if value is not None}

    def copied(self, value: Any, depth: int, where: str) -> Any:
        self.count(value if isinstance(value, str) else "", depth, where)
        if isinstance(value, list):
            return [self.copied(each, depth + 1, where) for each in value]
        if isinstance(value, dict):
            return {self.copied(k, depth, where): self.copied(v, depth + 1, where) for k, v in value.items()}
        return value

    def count(self, text: str, depth: int, where: str) -> None:
        self.size, self.values = self.size + len(text), self.values + 1
        if depth > DEPTH_LIMIT:
            raise Refusal(f"{where}: a pack nests at most {DEPTH_LIMIT} deep.")
        if self.size > SIZE_LIMIT or self.values > VALUE_LIMIT:
            raise Refusal(
                f"{where}: with its aliases written out, a pack holds at most {VALUE_LIMIT:,} values "
                f"and {SIZE_LIMIT:,} characters."
            )


def scalar(event: Any, where: str) -> Any:
    text = event.value
    if CONTROL.search(text):
        raise Refusal(f"{where}: remove the invisible control character.")
    if event.style:
        return text
    return int(text) if WHOLE.fullmatch(text) else PLAIN.get(text, text)


def read_pack(file: bytes) -> Document:
    if len(file) > MEGABYTE_LIMIT * 2**20:
        raise Refusal(f"Choose a pack under {MEGABYTE_LIMIT} MB.")
    reader = Reader(yaml.parse(file, yaml.CSafeLoader))
    try:
        starts = (each for each in reader.events if isinstance(each, yaml.DocumentStartEvent))
        documents = [pack for _ in starts if (pack := reader.read(next(reader.events))) is not None]
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise Refusal(
            f"Line {line} is not valid YAML: {error.problem}. Check its quotes, and indent with spaces."
        ) from None
    except yaml.YAMLError:
        raise Refusal("That is not a text file in UTF-8. Save the pack as UTF-8 and try again.") from None
    if len(documents) != 1 or not isinstance(documents[0], dict):
        raise Refusal("That is not a pack. A pack is one YAML document that starts with a line “game: …”.")
    return documents[0]


def parts_of(pack: Document, names: Sequence[str]) -> dict[str, list[Document]]:
    """Its lists of entries, by name."""
    version = str(pack.get("version", VERSION))
    upgraded({"version": int(version) if WHOLE.fullmatch(version) else 0}, (), "The pack")
    if unknown := pack.keys() - {"game", "version", *names}:
        raise Refusal(f"A pack has no part called “{min(unknown)[:40]}”. Its parts are {', '.join(names)}.")
    for name in names:
        if not isinstance(part := pack.get(name, []), list) or not all(isinstance(e, dict) for e in part):
            raise Refusal(f"“{name}” must be a list of entries, each starting “- id: …”.")
    return {name: pack.get(name, []) for name in names}


def write_pack(pack: Document) -> str:
    """Never one that could not be read back."""
    text = yaml.dump(
        pack, Dumper=yaml.SafeDumper, allow_unicode=True, sort_keys=False, default_flow_style=None, width=110
    )
    if len(text.encode()) > MEGABYTE_LIMIT * 2**20 or values_in(pack) > VALUE_LIMIT:
        raise Refusal(
            f"That is more than a pack holds: {MEGABYTE_LIMIT} MB, or {VALUE_LIMIT:,} values. "
            "Leave out the threats, or export the whole campaign from the Group page."
        )
    return text


def values_in(value: Any) -> int:
    """As `Reader` counts them."""
    if isinstance(value, dict):
        return 1 + len(value) + sum(map(values_in, value.values()))
    return 1 + sum(map(values_in, value if isinstance(value, list | tuple) else ()))


def fault(entry: Document, path: Sequence[str | int], message: str) -> Refusal:
    """Names the entry and its field. Places in a list count from 1."""
    title = str(entry.get("name") or entry.get("id") or "An entry with no name")[:100]
    steps = "".join(f" {step + 1}" if isinstance(step, int) else f", {step[:40]}" for step in path)
    return Refusal(f"“{title}”{steps}: {message}")


def first_problem(error: ValidationError) -> tuple[Sequence[str | int], str]:
    problem = error.errors()[0]
    return problem["loc"], SHAPES.get(problem["type"]) or explain(problem)


def as_stored(model: type[BaseModel], entry: Document) -> Document:
    """A bestiary's entry as its sheet has it: the things in its lists get ids, and lines become one text."""
    stored = {name: value for name, value in entry.items() if name != "id" or name in model.model_fields}
    for name, info in model.model_fields.items():
        value, [inner, *_] = stored.get(name), get_args(info.annotation) or [None]
        if info.annotation is str and type(value) is int:
            stored[name] = str(value)
        elif info.annotation is str and isinstance(value, list):
            stored[name] = "\n".join(value) if all(isinstance(line, str) for line in value) else value
        elif (
            get_origin(info.annotation) is list and hasattr(inner, "model_fields") and isinstance(value, list)
        ):
            stored[name] = [with_id(inner, thing, f"{name[0]}{place}") for place, thing in enumerate(value)]
    return stored


def with_id(model: Any, thing: Any, thing_id: str) -> Any:
    if not isinstance(thing, dict):
        return thing
    return as_stored(model, {"id": thing_id} | thing)
