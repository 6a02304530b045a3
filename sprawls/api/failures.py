"""Every error as the same JSON: the cause, and the field at fault."""

import logging
from collections.abc import Mapping
from typing import Any

from django.core.exceptions import PermissionDenied, SuspiciousOperation
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from ninja.errors import AuthenticationError, HttpError, ValidationError

from sixthworld.rules.fields import explain
from sixthworld.rules.refusal import Refusal

logger = logging.getLogger(__name__)

NOT_AN_OBJECT = "The body must be a JSON object of the call’s arguments."


class Failure(Refusal):
    """A refusal with a status other than 422."""

    def __init__(
        self, status: int, message: str, field: str = "", headers: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(message, field)
        self.status, self.headers = status, dict(headers or {})


def as_failure(error: Any) -> Failure:
    match error:
        case Failure():
            return error
        case Refusal():
            return Failure(422, error.message, error.field)
        case HttpError(__cause__=Refusal() as cause):  # from reading the body
            return as_failure(cause)
        case ValidationError(errors=[{"loc": ("body", _), "type": "missing"}]):
            return Failure(400, NOT_AN_OBJECT)
        case ValidationError(errors=[problem, *_]):
            names = [part for part in problem["loc"][1:] if isinstance(part, str)]
            return Failure(422, explain(problem), names[-1])  # type: ignore[arg-type]
        case AuthenticationError():
            return Failure(
                401, "Send your token in a header: “Authorization: Bearer TOKEN”.", "Authorization"
            )
        case PermissionDenied():
            return Failure(403, str(error))
        case SuspiciousOperation():
            return Failure(400, "The request is too large, or its query string has too many parts.")
        case Http404():
            return Failure(404, "Nothing is here. It was deleted, or moved, or is not for this token to see.")
    logger.error("An API call failed", exc_info=error)
    return Failure(500, "The server failed. Its console has the details.")


def answer(request: HttpRequest, error: Any) -> HttpResponse:
    failure = as_failure(error)
    headers = failure.headers | ({"WWW-Authenticate": "Bearer"} if failure.status == 401 else {})
    problem = {"message": failure.message, "field": failure.field}
    return JsonResponse(problem, status=failure.status, headers=headers)
