"""JSON in rows. It is only ever replaced whole, so requests can share what has been decoded."""

import json
from typing import Any

from django.db.models import JSONField
from pydantic_core import to_json

from sixthworld.latest import Latest

WORTH_SHARING = 300  # characters
DECODED: Latest[Any] = Latest(256)


class DocumentField(JSONField):
    """JSON that the database never looks into, and gives back as it was written. So a sheet that was saved
    a moment ago needs no decoding, by Postgres or by us."""

    def db_type(self, connection: Any) -> str:
        return "text"

    def db_check(self, connection: Any) -> None:
        return None


def decoded(text: str | None, *_: object) -> Any:
    if text and len(text) >= WORTH_SHARING:
        return DECODED.get(text, None, lambda: json.loads(text))
    return text and json.loads(text)


def encoded(field: object, value: object) -> str:
    text = to_json(value).decode()
    if isinstance(field, DocumentField):
        DECODED.put(text, None, value)
    return text
