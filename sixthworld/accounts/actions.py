"""Changes to an account."""

from collections.abc import Callable

from django.contrib.auth.signals import user_logged_out
from django.db import transaction
from django.http import Http404

from sixthworld.accounts.models import User

# Each shuts another way in that the old password could have opened.
ON_NEW_PASSWORD: list[Callable[[User], None]] = []


def set_password(user: User, password: str) -> None:
    """Every session dies with the old password. The signal closes their sockets too."""
    user.set_password(password)
    with transaction.atomic():
        user.save(update_fields=["password"])
        for shut in ON_NEW_PASSWORD:
            shut(user)
    user_logged_out.send(User, request=None, user=user)


@transaction.atomic
def hand_over_server(owner: User, heir: User) -> None:
    # Either may have changed since the form was checked, and the server must end with exactly one owner.
    if not User.objects.filter(id=owner.id, is_owner=True).update(is_owner=False):
        raise Http404
    if not User.objects.filter(id=heir.id).update(is_owner=True):
        raise Http404
