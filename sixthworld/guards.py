"""What every request passes before it reaches a view: its scheme, its size and its sender's pace."""

from collections.abc import Callable
from time import monotonic
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed

from sixthworld.views import error, wrong_method

Handler = Callable[[HttpRequest], HttpResponse]

FORM_MEGABYTES, UPLOAD_MEGABYTES = 2, 110
# A sender has an allowance, which a read spends one of and a write three, and which refills by the second.
ALLOWANCE, REFILL, WRITE_COST = 10_000, 100, 3
SENDERS_REMEMBERED = 50_000

allowances: dict[object, tuple[float, float]] = {}  # by sender: what was left, and when


def behind_proxy(answer: Handler) -> Handler:
    """A request for the public https address came over TLS unless the proxy says that it did not."""
    public = urlsplit(settings.PUBLIC_URL)

    def guard(request: HttpRequest) -> HttpResponse:
        host = request.headers.get("Host", "").lower().partition(":")[0]
        if public.scheme == "https" and host == public.hostname:
            plain = request.headers.get("X-Forwarded-Proto") == "http"
            request.META["wsgi.url_scheme"] = "http" if plain else "https"
        return answer(request)

    return guard


def within_limits(answer: Handler) -> Handler:
    def guard(request: HttpRequest) -> HttpResponse:
        if request.path == "/healthz":
            return answer(request)
        response = too_large(request) or too_fast(request) or answer(request)
        # Django has no handler for this status, and answers with a blank page.
        if isinstance(response, HttpResponseNotAllowed):
            return wrong_method(request, response["Allow"])
        return response

    return guard


def too_large(request: HttpRequest) -> HttpResponse | None:
    """Asked before the body is read, because Django would spool any upload to disk."""
    is_upload = request.content_type == "multipart/form-data" and request.user.is_authenticated
    megabytes, length = (
        UPLOAD_MEGABYTES if is_upload else FORM_MEGABYTES,
        request.headers.get("Content-Length", ""),
    )
    if length.isdecimal() and int(length) > megabytes * 2**20:
        return error(request, 413, "Too large", f"The server takes up to {megabytes} MB at a time.")
    return None


def too_fast(request: HttpRequest) -> HttpResponse | None:
    sender, now = request.user.pk or request.META.get("REMOTE_ADDR"), monotonic()
    left, then = allowances.get(sender, (ALLOWANCE, now))
    left = min(ALLOWANCE, left + (now - then) * REFILL) - (WRITE_COST if request.method == "POST" else 1)
    if left < 0:
        response = error(request, 429, "Too fast", "That was too many requests at once. Wait a moment.")
        response["Retry-After"] = "1"
        return response
    if len(allowances) >= SENDERS_REMEMBERED:
        allowances.clear()
    allowances[sender] = left, now
    return None
