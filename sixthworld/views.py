"""The health check and the error pages."""

import sys

from django.contrib.auth.decorators import login_not_required
from django.db import DatabaseError, OperationalError, connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string


@login_not_required
def health(request: HttpRequest) -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except DatabaseError:
        return HttpResponse("The database does not answer.\n", "text/plain", 503)
    return HttpResponse("ok\n", "text/plain")


def error(request: HttpRequest, status: int, title: str, message: str) -> HttpResponse:
    if "HX-Request" in request.headers or request.path.startswith("/api/"):
        return JsonResponse({"message": message, "field": ""}, status=status)
    return HttpResponse(render_to_string("error.html", {"title": title, "message": message}), status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = "The request was too large, or used an address that this server was not started with."
    return error(request, 400, "Cannot read that", message)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error(request, 403, "Not yours to change", str(exception) or "You may not do that.")


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    # To the browser's outbox, 401 means "keep the edit until the user has signed in again".
    status = 401 if "HX-Request" in request.headers else 403
    return error(request, status, "That page was stale", "Go back, reload it and try again, with cookies on.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error(request, 404, "Nothing here", "It was deleted, or moved, or is not yours to see.")


def wrong_method(request: HttpRequest, allowed: str) -> HttpResponse:
    response = error(request, 405, "Not a page", "That address works only from the button that leads to it.")
    response["Allow"] = allowed
    return response


def server_error(request: HttpRequest) -> HttpResponse:
    if isinstance(sys.exception(), OperationalError):
        message = "The database is down or its disk is full, so nothing was saved. Try again in a moment."
        return error(request, 503, "The server cannot save", message)
    return error(request, 500, "The server failed", "Try again. The server’s console has the details.")
