"""Reads a JSON body into what a page's form would have sent, so that both are validated alike."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from django.http import HttpRequest
from ninja.parser import Parser
from pydantic import BaseModel, model_validator
from pydantic_core import from_json

from sixthworld.campaigns.replies import RETRY_KEY
from sixthworld.rules.fields import Input
from sixthworld.rules.refusal import Refusal
from sprawls.api.failures import NOT_AN_OBJECT, Failure

BODY_LIMIT = 1_000_000  # the longest note and the text that it started from, with every letter escaped
LIST_LIMIT = 200
KEY_HEADER = "Idempotency-Key"

Scalar = str | int | bool
Arguments = dict[str, Scalar | list[Scalar] | None]


class FormLike(Parser):
    def parse_body(self, request: HttpRequest) -> dict[str, Any]:
        try:
            sent = from_json(request.body.removeprefix(b"\xef\xbb\xbf"), allow_inf_nan=False)
        except ValueError as error:
            raise Failure(400, f"The body must be JSON in UTF-8: {error}.") from None
        if not isinstance(sent, dict):
            raise Failure(400, NOT_AN_OBJECT)
        return as_form(sent)


def check_size(request: HttpRequest) -> None:
    length = request.headers.get("Content-Length", "")
    if not length and "Transfer-Encoding" in request.headers:  # Django would read it as empty
        raise Failure(411, "Send the body whole, with its length.", "Content-Length")
    if length.isdecimal() and int(length) > BODY_LIMIT:
        raise Failure(413, f"Keep the body to {BODY_LIMIT:,} bytes.")


def as_form(sent: Mapping[str, Any]) -> dict[str, Any]:
    """A null is an argument left out."""
    return {name: as_value(name, value) for name, value in sent.items() if value is not None}


def as_value(name: str, value: Any) -> str | list[str]:
    if not isinstance(value, list):
        return as_text(name, value)
    if len(value) > LIST_LIMIT:
        raise Refusal(f"There is room for {LIST_LIMIT} of these.", name)
    return [as_text(name, each) for each in value]


def as_text(name: str, value: Any) -> str:
    match value:
        case bool():
            return "true" if value else "false"
        case str() | int():
            return str(value)
        case float():
            return str(value).removesuffix(".0")
    raise Refusal("Send a text, a number, true or false, or a flat list of those.", name)


def refuse_unknown(names: Iterable[str], known: Collection[str]) -> None:
    """Were a misspelt `audience` ignored, a secret roll would be made in public."""
    for name in names:
        if name not in known:
            takes = f"It takes {', '.join(known)}." if known else "It takes none."
            raise Refusal(f"This has no argument of that name. {takes}", name[:100])


def argument_names(model: type[BaseModel]) -> list[str]:
    return [field.alias or name for name, field in model.model_fields.items()]


def check_arguments(model: type[BaseModel] | None, names: Iterable[str]) -> None:
    """With no model, the name of the command is at fault, and running it says so."""
    if model and model.model_config.get("extra") != "allow":
        refuse_unknown(names, argument_names(model))


class Strict(Input):
    @model_validator(mode="before")
    @classmethod
    def known_only(cls, sent: Mapping[str, Any]) -> Mapping[str, Any]:
        check_arguments(cls, sent)
        return sent


def retry_key(request: HttpRequest) -> str:
    key = request.headers.get(KEY_HEADER, "").strip().strip('"')
    if not RETRY_KEY.fullmatch(key):
        raise Refusal("Use up to 50 letters, digits, hyphens and underscores, such as a UUID.", KEY_HEADER)
    return key
