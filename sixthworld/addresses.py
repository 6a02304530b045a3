"""Where other devices find this server."""

from django.conf import settings
from django.http import HttpRequest


def shared_address(request: HttpRequest) -> str:
    """The server's address for other devices, which need not be the one in this browser."""
    here = request.build_absolute_uri("/").rstrip("/")
    return str(
        settings.PUBLIC_URL or (settings.LAN_URLS[0] if is_loopback(here) and settings.LAN_URLS else here)
    )


def is_loopback(address: str) -> bool:
    return address.startswith(("http://127.0.0.1", "http://localhost"))
