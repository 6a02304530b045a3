"""The one API object, and what all of its routes have in common."""

import json
from collections.abc import Callable, Collection
from functools import cache, wraps
from http import HTTPStatus
from typing import Any, get_type_hints

from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_GET
from ninja import NinjaAPI
from ninja.errors import HttpError, ValidationError

from sixthworld.rules.refusal import Refusal
from sprawls.api.bodies import KEY_HEADER, FormLike, check_size, refuse_unknown
from sprawls.api.callers import SEEN_BY, Bearer
from sprawls.api.failures import Failure, answer
from sprawls.api.shapes.base import Problem, Shape

View = Callable[..., Any]

# Any origin may ask, because no cookie counts here: a page learns only what its own token allows.
OPEN_TO_ALL = {"Access-Control-Allow-Origin": "*", "Access-Control-Expose-Headers": "Retry-After"}
PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST",
    "Access-Control-Allow-Headers": f"Authorization, Content-Type, {KEY_HEADER}",
    "Access-Control-Allow-Private-Network": "true",
    "Access-Control-Max-Age": "7200",
}
NARROWING = {
    "in": "query",
    "name": SEEN_BY,
    "schema": {"type": "string", "enum": ["table"]},
    "description": "Reply with no more than the whole table sees.",
}
RETRYING = {
    "in": "header",
    "name": KEY_HEADER,
    "schema": {"type": "string", "pattern": "^[A-Za-z0-9_-]{0,50}$"},
    "description": "A second call with the same key changes nothing, and replies with the first one's event.",
}
PROBLEM = {"application/json": {"schema": Problem.model_json_schema()}}
READ_ERRORS = frozenset({401, 403, 404, 422, 429})
WRITE_ERRORS = READ_ERRORS | {400, 411, 413}


api = NinjaAPI(
    title="Sixth World",
    version="1",
    description="Campaigns, sheets, sprawls, the journal and dice, for bots and stream overlays.",
    urls_namespace="api",
    openapi_url=None,
    auth=Bearer(),
    parser=FormLike(),
)
for trouble in (Exception, Refusal, Http404, PermissionDenied, HttpError, ValidationError):
    api.add_exception_handler(trouble, answer)


def reads(path: str, query: Collection[str] | None = ()) -> Callable[[View], View]:
    """`query` names what its query string may hold. None lets anything through."""
    return endpoint("GET", path, query, READ_ERRORS, [NARROWING])


def writes(path: str) -> Callable[[View], View]:
    return endpoint("POST", path, (), WRITE_ERRORS, [NARROWING, RETRYING])


def endpoint(
    method: str, path: str, query: Collection[str] | None, errors: frozenset[int], parameters: list[Any]
) -> Callable[[View], View]:
    def register(view: View) -> View:
        @wraps(view)
        def checked(request: HttpRequest, **arguments: Any) -> Any:
            if query is not None:
                refuse_unknown(request.GET, [*query, SEEN_BY])
            reply = view(request, **arguments)
            return json_of(reply) if isinstance(reply, Shape) else reply

        shape = get_type_hints(view)["return"]
        # Declared as responses, each would cost a model at start-up.
        replies: Any = {code: {"description": HTTPStatus(code).phrase, "content": PROBLEM} for code in errors}
        if shape is HttpResponse:
            shape, replies[200] = None, {"content": {"image/jpeg": {}}}
        return api.api_operation(
            [method],
            path,
            response={200: shape},
            operation_id=view.__name__,
            url_name=view.__name__.replace("_", "-"),
            openapi_extra={"parameters": parameters, "responses": replies},
        )(checked)

    return register


def json_of(shape: Shape) -> HttpResponse:
    return HttpResponse(shape.model_dump_json(), "application/json")


def gate(view: View) -> View:
    """Takes a route out from behind the sign-in, and opens it to pages on other origins."""

    def gated(request: HttpRequest, **ids: str) -> HttpResponse:
        try:
            response = passed(view, request, ids)
        except Exception as error:
            response = answer(request, error)
        for name, value in OPEN_TO_ALL.items():
            response[name] = value
        return response

    return login_not_required(csrf_exempt(gated))


def passed(view: View, request: HttpRequest, ids: dict[str, str]) -> HttpResponse:
    if request.method == "OPTIONS":
        return HttpResponse(status=204, headers=PREFLIGHT)
    check_size(request)
    request.encoding = "utf-8"  # whatever its Content-Type says
    response: HttpResponse = view(request, **ids)
    if response.status_code == 405:
        raise Failure(405, f"This address takes {response['Allow']}.", headers={"Allow": response["Allow"]})
    return response


@cache
def described() -> str:
    """Worked out once, because anybody may ask for it."""
    return json.dumps(api.get_openapi_schema(path_prefix=reverse("api:nowhere")))


@require_GET
def schema(request: HttpRequest) -> HttpResponse:
    return HttpResponse(described(), "application/json")


def nowhere(request: HttpRequest, **ids: str) -> HttpResponse:
    raise Failure(404, "The API has no such address, and none ends in a slash. See /api/v1/openapi.json.")
