"""Who is asking, who owns the server, and who holds a link that makes an account or resets one."""

from django.contrib.auth.tokens import default_token_generator
from django.http import Http404, HttpRequest
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from sixthworld.accounts.models import User


def user_of(request: HttpRequest) -> User:
    if not isinstance(request.user, User):
        raise Http404
    return request.user


def owner_of(request: HttpRequest) -> User:
    user = user_of(request)
    if not user.is_owner:
        raise Http404
    return user


def reset_path(user: User) -> str:
    """It stops working when the password changes, when the user signs in, and after three days."""
    return reverse("accounts:reset", args=[user.id, default_token_generator.make_token(user)])


def user_to_reset(user_id: int, token: str) -> User | None:
    user = User.objects.filter(id=user_id).first()
    return user if default_token_generator.check_token(user, token) else None


def first_account_token() -> str | None:
    """The secret in the link that the console prints, for as long as the server has no owner."""
    if User.objects.filter(is_owner=True).exists():
        return None
    return salted_hmac("first-account", "", algorithm="sha256").hexdigest()[:32]


def check_first_account_token(token: str) -> None:
    expected = first_account_token()
    if expected is None or not constant_time_compare(token, expected):
        raise Http404
