"""`sixthworld import`."""  # noqa: N999  (Django finds a command by its file's name)

import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand
from django.db import transaction
from django.http import Http404
from django.urls import reverse

from sixthworld import database
from sixthworld.accounts.forms import SignUpForm
from sixthworld.accounts.models import User
from sixthworld.rules.refusal import Refusal
from sprawls.archives.importing import import_campaign, import_character
from sprawls.archives.reading import Parcel
from sprawls.archives.terminal import id_in, read_file, user_named
from sprawls.demo.crew import new_user


class Command(BaseCommand):
    help = "Import characters (ours or Chummer's) and campaigns. If any file is refused, none is imported."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("paths", nargs="+", type=Path, metavar="FILE")
        parser.add_argument(
            "--owner", required=True, metavar="NAME", help="a server with no accounts makes it"
        )
        parser.add_argument("--campaign", default="", metavar="ID", help="for characters; default: none")
        parser.add_argument("--json", action="store_true", dest="as_json")

    def handle(self, *args: Any, paths: list[Path], owner: str, campaign: str, **options: Any) -> None:
        parcels = [read_file(path) for path in paths]
        database.migrate()
        with transaction.atomic():
            user, password = (user_named(owner), None) if User.objects.exists() else first_user(owner)
            imported = [keep(parcel, user, id_in(campaign)) for parcel in parcels]
        if options["as_json"]:
            self.stdout.write(
                json.dumps({"owner": user.username, "password": password, "imported": imported})
            )
            return
        for each in imported:
            self.stdout.write(f"Imported the {each['holds']} {each['name']}: {each['path']}")
            for line in each["left_out"]:
                self.stdout.write(f"  Left out: {line}")
        if password:
            self.stdout.write(f"This server had no accounts. Sign in as {user.username} with {password}")


def first_user(name: str) -> tuple[User, str]:
    form = SignUpForm({"username": name})
    if form.has_error("username"):
        raise Refusal(f"--owner: {form.errors['username'][0]}")
    user, password = new_user(form.cleaned_data["username"])
    user.is_owner = True  # as the first account always is, or nobody could reach the backups
    user.save()
    return user, password


def keep(parcel: Parcel, user: User, campaign_id: str) -> dict[str, Any]:
    if parcel.holds == "campaign":
        name, route, new_id = parcel.campaign.name, "table", import_campaign(user, "", parcel).id
    else:
        name, route = parcel.dossier.title, "dossiers:sheet"
        try:
            new_id = import_character(user, "", parcel, campaign_id)
        except Http404:
            raise Refusal(f"{user.username} is in no campaign with the id “{campaign_id}”.") from None
    path = reverse(route, args=[new_id])
    return {"holds": parcel.holds, "name": name, "id": new_id, "path": path, "left_out": parcel.left_out}
