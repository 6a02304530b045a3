"""A file has ids of its own, such as `@dossier-2`, and an import gives each a new one."""

import re
from collections import Counter
from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, TypeVar, get_args

from pydantic import AfterValidator, BaseModel, Field

from sixthworld.campaigns.models import new_id
from sixthworld.rules.fields import clean_line, clean_prose

M = TypeVar("M", bound=BaseModel)

Ref = Annotated[str, Field(pattern=r"^@[a-z]{1,40}-[0-9]{1,9}$")]
AN_ID = re.compile(r"@[a-z]+-[0-9]+|\b[a-z0-9]{16}\b")  # perhaps inside a key, such as `jumped-in:ID`


def kind_of(ref: str) -> str:
    return ref[1:].partition("-")[0]


class Refs(dict[str, str]):
    """By a row's id, its id in the file. Only what the file holds is counted, so there are no gaps."""

    def __init__(self) -> None:
        super().__init__()
        self.counts: Counter[str] = Counter()
        self.held: dict[str, str] = {}  # those with a row in the file, and not only a past

    def name(self, kind: str, row_id: str) -> str:
        if row_id not in self:
            self.counts[kind] += 1
            self[row_id] = f"@{kind}-{self.counts[kind]}"
        return self[row_id]


class NewIds(dict[str, str]):
    """By an id in the file, the one that it gets on this server."""

    def name(self, ref: str) -> str:
        if ref not in self:
            self[ref] = new_id()
        return self[ref]


def with_ids(sheet: M, ids: dict[str, str]) -> M:
    """A copy of a sheet, a foe or a scene with these ids in place of its own. What people type is never
    touched, however much it looks like an id."""

    def rename(text: str) -> str:
        return text if " " in text else AN_ID.sub(lambda found: ids.get(found[0], found[0]), text)

    renamed: M = each_id(sheet, rename, is_typed=False)
    return renamed


def each_id(value: Any, rename: Callable[[str], str], *, is_typed: bool) -> Any:
    match value:
        case BaseModel():
            typed = typed_fields(type(value))
            parts = {name: each_id(part, rename, is_typed=name in typed) for name, part in value}
            return value.model_copy(update=parts)
        case dict():
            return {
                each_id(key, rename, is_typed=False): each_id(part, rename, is_typed=is_typed)
                for key, part in value.items()
            }
        case list() | tuple():
            return type(value)(each_id(part, rename, is_typed=is_typed) for part in value)
        case str() if not is_typed:
            return rename(value)
    return value


@cache
def typed_fields(model: type[BaseModel]) -> set[str]:
    fields = model.model_fields.items()
    return {name for name, field in fields if any(map(is_text, [field.annotation, *field.metadata]))}


def is_text(annotation: Any) -> bool:
    if isinstance(annotation, AfterValidator):
        return annotation.func in (clean_line, clean_prose)
    return any(map(is_text, get_args(annotation)))
