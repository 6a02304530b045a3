"""`sixthworld resetlink`."""

from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand

from sixthworld import database
from sixthworld.accounts.access import reset_path
from sixthworld.accounts.models import User
from sixthworld.rules.fields import fold
from sixthworld.rules.refusal import Refusal


class Command(BaseCommand):
    help = "Print a link with which a user sets a new password."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", nargs="*", metavar="NAME", help="by default, the server's owner")
        parser.add_argument("--port", type=int, default=8000, help="the one that the server listens on")

    def handle(self, *args: Any, name: list[str], port: int, **options: Any) -> None:
        database.migrate()
        user = find(" ".join(name))
        address = settings.PUBLIC_URL or f"http://127.0.0.1:{port}"
        self.stdout.write(f"{user.username} sets a new password with this link, once, within three days:")
        self.stdout.write(f"  {address}{reset_path(user)}")


def find(name: str) -> User:
    users = User.objects.filter(folded=fold(name)) if name else User.objects.filter(is_owner=True)
    if user := users.first():
        return user
    if name:
        raise Refusal(f"Nobody here is called {name}.")
    raise Refusal("This server has no owner yet. Start it, and open the link that it prints.")
