"""Keeps every page behind the sign-in unless its view says otherwise."""

from collections.abc import Callable
from typing import Any

from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.http import HttpRequest, HttpResponse

from sixthworld.accounts.models import User
from sixthworld.accounts.throttle import remember_device


class SignInRequired(LoginRequiredMiddleware):
    def process_view(self, request: HttpRequest, view_func: Callable[..., Any], *arguments: Any) -> Any:
        """Django looks the user up first, which an open view such as the health check has no use for."""
        needed = getattr(view_func, "login_required", True)
        return super().process_view(request, view_func, *arguments) if needed else None

    def handle_no_permission(self, request: HttpRequest, view_func: Callable[..., Any]) -> Any:
        # A script would follow the redirect and take the sign-in page for its reply.
        if "HX-Request" in request.headers:
            return HttpResponse(status=401)
        return super().handle_no_permission(request, view_func)

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        response.headers.setdefault("Cache-Control", "no-store")
        # A session changes only when somebody signs in or out, or sets a password.
        if request.session.modified and isinstance(request.user, User):
            remember_device(response, request.user)
        return response
