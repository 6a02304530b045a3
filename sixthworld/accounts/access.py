"""Who is asking, and who may create the first account."""

from django.http import Http404, HttpRequest
from django.utils.crypto import constant_time_compare, salted_hmac

from sixthworld.accounts.models import User


def user_of(request: HttpRequest) -> User:
    if not isinstance(request.user, User):
        raise Http404
    return request.user


def first_account_token() -> str | None:
    """The secret in the link that the console prints, for as long as the server has no owner."""
    if User.objects.filter(is_owner=True).exists():
        return None
    return salted_hmac("first-account", "", algorithm="sha256").hexdigest()[:32]


def check_first_account_token(token: str) -> None:
    expected = first_account_token()
    if expected is None or not constant_time_compare(token, expected):
        raise Http404
