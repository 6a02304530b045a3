"""Database sessions and the sign-in backend, with the query that each makes on every request prepared."""

from datetime import datetime
from functools import partial
from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from sixthworld.accounts.models import User
from sixthworld.latest import MANY, Latest
from sixthworld.prepared import prepared

DECODED: Latest[dict[str, Any]] = Latest(MANY)


@prepared
def sessions(key: str) -> QuerySet[Session, tuple[str, datetime]]:
    return Session.objects.filter(session_key=key).values_list("session_data", "expire_date")


@prepared
def users(user_id: int) -> QuerySet[User]:
    return User.objects.filter(id=user_id)


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        key = self.session_key or ""
        for signed, expiry in sessions(key) if key.isalnum() else ():
            if expiry > timezone.now():
                return dict(DECODED.get(key, signed, partial(self.decode, signed)))
        return super().load()


class Backend(ModelBackend):
    def get_user(self, user_id: int) -> User | None:
        return next(iter(users(user_id)), None)
