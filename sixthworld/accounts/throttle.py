"""Slows the guessing of passwords without letting anybody lock anybody else out.

Tries are counted for one name from one source, so a table on one network shares no count, and a guesser
elsewhere uses up only their own. A browser that has signed in as a user before is a source by itself."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from ipaddress import IPv6Address, ip_network
from math import ceil

from django.conf import settings
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac

from sixthworld.accounts.models import Attempt, User
from sixthworld.rules.fields import fold, plural

WINDOW = timedelta(minutes=15)
TRIES = 10
# Past this many for one name from everywhere, or from one source for all names, each pair gets fewer tries.
SIEGE, TRIES_UNDER_SIEGE = 100, 3
DEVICE_LIFE = timedelta(days=400)  # the longest that browsers keep a cookie
THROTTLED = "throttled"


@contextmanager
def one_try(name: str, source: str) -> Iterator[None]:
    """Around a check of a password, which raises if it is wrong. The try is stored before it is counted, so
    that guesses sent at once, through any number of processes, cannot all be the last one allowed."""
    Attempt.objects.filter(at__lte=timezone.now() - WINDOW).delete()
    attempt = Attempt.objects.create(account=disguise(fold(name)), source=disguise(source))
    tries = Attempt.objects.filter(account=attempt.account, source=attempt.source)
    times, allowed = list(tries.order_by("-at").values_list("at", flat=True)), allowance(attempt)
    if len(times) > allowed:
        attempt.delete()
        minutes = max(1, ceil((times[allowed] + WINDOW - timezone.now()) / timedelta(minutes=1)))
        raise ValidationError(
            f"Too many wrong passwords. Try again in {plural(minutes, 'minute')}, "
            "or ask the server’s owner for a reset link.",
            THROTTLED,
        )
    yield
    tries.delete()


def allowance(attempt: Attempt) -> int:
    crowds = Attempt.objects.filter(account=attempt.account), Attempt.objects.filter(source=attempt.source)
    return TRIES_UNDER_SIEGE if any(crowd[SIEGE:].exists() for crowd in crowds) else TRIES


def disguise(text: str) -> str:
    return salted_hmac("attempt", text, algorithm="sha256").hexdigest()


def source_of(request: HttpRequest, name: str) -> str:
    user = User.objects.filter(folded=fold(name)).first()
    device = request.get_signed_cookie(f"device-{user.id}", None, salt=user.password) if user else None
    return f"device {device}" if device else network_of(request.META.get("REMOTE_ADDR", ""))


def network_of(address: str) -> str:
    """One IPv6 customer has a whole /64 to pick addresses from."""
    with suppress(ValueError):
        return str(IPv6Address(address).ipv4_mapped or ip_network((address, 64), strict=False))
    return address


def remember_device(response: HttpResponse, user: User) -> None:
    """The cookie signs nobody in, and counts only until the password changes."""
    response.set_signed_cookie(
        f"device-{user.id}",
        secrets.token_hex(8),
        salt=user.password,
        max_age=DEVICE_LIFE,
        path=reverse("accounts:login"),
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
