"""The kinds of value in a file, and the errors that say where a bad one is."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, AwareDatetime, BaseModel, ConfigDict, Field, ValidationError

from sixthworld.rules.fields import LINE_LIMIT, NAME_LIMIT, PROSE_LIMIT, clean_line, clean_prose, explain
from sixthworld.rules.patches import Document
from sixthworld.rules.refusal import Refusal

M = TypeVar("M", bound=BaseModel)

CLASHES = 10  # edits that clash are all kept, so a stored text can outgrow its form by that much
DOCUMENT_LIMIT = 5_000_000  # characters of JSON
EARLIEST, LATEST = datetime(1970, 1, 1, tzinfo=UTC), datetime(3000, 1, 1, tzinfo=UTC)
NUL = re.compile(r"(?<!\\)(\\\\)*\\u0000")
MESSAGES = {
    "missing": "This is missing.",
    "extra_forbidden": "This server knows no such field.",
    "model_type": "This must be an object, in braces.",
}


def plausible(moment: datetime) -> datetime:
    if not EARLIEST <= moment < LATEST:
        raise ValueError(f"Give a time from {EARLIEST.year} up to {LATEST.year}.")
    return moment.astimezone(UTC)


def storable(document: Document) -> Document:
    """What both databases can hold."""
    text = json.dumps(document, ensure_ascii=False, allow_nan=False)
    if len(text) > DOCUMENT_LIMIT:
        raise ValueError(f"Keep this to {DOCUMENT_LIMIT:,} characters.")
    if NUL.search(text) or text.encode(errors="ignore").decode() != text:
        raise ValueError("This holds a character that is not allowed.")
    return document


Moment = Annotated[AwareDatetime, AfterValidator(plausible)]
Stored = Annotated[Document, AfterValidator(storable)]
MergedName = Annotated[str, Field(max_length=CLASHES * NAME_LIMIT), AfterValidator(clean_line)]
MergedLine = Annotated[str, Field(max_length=CLASHES * LINE_LIMIT), AfterValidator(clean_line)]
MergedProse = Annotated[str, Field(max_length=CLASHES * PROSE_LIMIT), AfterValidator(clean_prose)]
Logged = Annotated[str, Field(max_length=PROSE_LIMIT, pattern=r"^[^\x00]*$")]  # written by the server


class Written(BaseModel):
    """An object in a file. Defaults are left out of it, so a default must never change."""

    model_config = ConfigDict(extra="forbid", defer_build=True)


def read_as(model: type[M], written: Any, place: str) -> M:
    try:
        return model.model_validate(written)
    except ValidationError as error:
        problem = error.errors()[0]
        steps = "".join(f"[{step}]" if isinstance(step, int) else f".{step:.60}" for step in problem["loc"])
        raise Refusal(
            MESSAGES.get(problem["type"]) or explain(problem), (place + steps).lstrip(".")
        ) from None


@contextmanager
def within(place: str) -> Iterator[None]:
    """Puts a refusal's field under this place in the file."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(refusal.message, ".".join(filter(None, [place, refusal.field]))) from None
