"""Text and numbers as people type them, and the plain errors for those that cannot be read."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError
from pydantic_core import ErrorDetails

from sixthworld.rules.refusal import Refusal

NAME_LIMIT = 100
LINE_LIMIT = 400
PROSE_LIMIT = 50_000

CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f]")
NUMBER = re.compile(r"[+-]?(\d{1,15}|\d{1,3}([, ']\d{3}){1,4})")
CURRENCY = re.compile(r"¥|nuyen", re.IGNORECASE)
SPACE_AFTER_SIGN = re.compile(r"(?<=[+-]) ")
MINUSES = str.maketrans("−–—", "---")


def clean_prose(text: str) -> str:
    if CONTROL.search(text):
        raise ValueError("Remove the invisible control character from this text.")
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


@lru_cache(maxsize=10_000)  # every name and note of a sheet, each time that it is opened
def clean_line(text: str) -> str:
    return " ".join(clean_prose(text).split())


def not_blank(text: str) -> str:
    if not text:
        raise ValueError("Fill this in.")
    return text


def read_number(typed: Any) -> Any:
    if not isinstance(typed, str):
        return typed
    text = CURRENCY.sub("", unicodedata.normalize("NFKC", typed).translate(MINUSES)).strip()
    text = SPACE_AFTER_SIGN.sub("", text)
    if not NUMBER.fullmatch(text):
        raise ValueError("Type a whole number, such as 3, −1 or 2,350, with no decimal point.")
    return int(re.sub(r"[, ']", "", text))


def fold(text: str) -> str:
    """The form in which names are compared: without regard to case, width or spacing."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def signed(number: int) -> str:
    return f"+{number}" if number >= 0 else f"−{-number}"


def yen(amount: int) -> str:
    return f"{amount:,}¥".replace("-", "−")


def joined(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


Id = Annotated[str, Field(max_length=200, pattern=r"^[^\x00-\x1f]*$")]
Line = Annotated[str, Field(max_length=LINE_LIMIT), AfterValidator(clean_line)]
Label = Annotated[str, Field(max_length=NAME_LIMIT), AfterValidator(clean_line)]
Name = Annotated[Label, AfterValidator(not_blank)]
Prose = Annotated[str, Field(max_length=PROSE_LIMIT), AfterValidator(clean_prose)]
Count = Annotated[int, Field(ge=0, le=999), BeforeValidator(read_number)]
Signed = Annotated[int, Field(ge=-99, le=99), BeforeValidator(read_number)]
Money = Annotated[int, Field(ge=-(10**12), le=10**12), BeforeValidator(read_number)]
Price = Annotated[int, Field(ge=0, le=10**12), BeforeValidator(read_number)]


class Input(BaseModel):
    """What a form or a button sends."""

    model_config = ConfigDict(defer_build=True)


M = TypeVar("M", bound=BaseModel)

MESSAGES = {
    "missing": "Fill this in.",
    "string_too_long": "Keep this to {max_length:,} characters.",
    "too_long": "There is room for {max_length:,} of these.",
    "greater_than_equal": "The lowest allowed is {ge:,}.",
    "less_than_equal": "The highest allowed is {le:,}.",
    "literal_error": "Choose one of {expected}.",
    "string_pattern_mismatch": "This holds a character that is not allowed.",
    "value_error": "{error}",
}


def validate(model: type[M], data: Mapping[str, Any]) -> M:
    """Build the model, or refuse with a message about the first field at fault."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        problem = error.errors()[0]
        field = next((part for part in reversed(problem["loc"]) if isinstance(part, str)), "")
        raise Refusal(explain(problem), field) from None


def explain(problem: ErrorDetails) -> str:
    template = MESSAGES.get(problem["type"])
    return template.format(**problem.get("ctx", {})) if template else f"{problem['msg']}."
