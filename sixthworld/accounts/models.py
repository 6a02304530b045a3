"""A user is a name and a password. Wrong tries at one are counted."""

from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone

from sixthworld.rules.fields import fold


class Users(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(folded=fold(username or ""))

    def create_user(self, username: str, password: str, is_owner: bool = False) -> "User":
        user = User(username=username, is_owner=is_owner)
        user.set_password(password)
        user.save()
        return user


class User(AbstractBaseUser):
    username = models.CharField(max_length=40, unique=True)
    folded = models.TextField(unique=True)  # a phone capitalises names by itself
    is_owner = models.BooleanField(default=False)  # of the server: the first account
    paper = models.CharField(max_length=8, choices=[("a4", "A4"), ("letter", "US Letter")], default="a4")

    objects: ClassVar[Users] = Users()

    USERNAME_FIELD = "username"

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["is_owner"], condition=models.Q(is_owner=True), name="one_owner")
        ]

    def save(self, **options: Any) -> None:
        self.folded = fold(self.username)
        super().save(**options)


class Attempt(models.Model):
    """A try at a password that has not turned out right. Both columns are keyed hashes, because people
    type passwords into the box for their name."""

    account = models.CharField(max_length=64, db_index=True)
    source = models.CharField(max_length=64, db_index=True)
    at = models.DateTimeField(default=timezone.now, db_index=True)
