"""Keeps addresses out of the log, because an invite, a reset link or a television's link is a secret."""

import logging


def without_paths(record: logging.LogRecord) -> bool:
    """Names the route in their place."""
    if (request := getattr(record, "request", None)) is not None and record.name == "django.request":
        match = getattr(request, "resolver_match", None)
        record.msg, record.args = "%s /%s failed", (request.method, match.route if match else "…")
    return True
