"""`sixthworld demo`."""

import json
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand
from django.db import transaction
from django.urls import reverse

from sixthworld import database
from sixthworld.rules.registry import DEFAULT_GAME, game_named
from sprawls.demo.crew import Person, gather


class Command(BaseCommand):
    help = "Add a sample campaign in mid-play, with random passwords."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--json", action="store_true", dest="as_json")
        parser.add_argument("--game", default=DEFAULT_GAME.id, metavar="NAME")

    def handle(self, *args: Any, as_json: bool, game: str, **options: Any) -> None:
        rules = game_named(game)
        database.migrate()
        with transaction.atomic():
            people, _ = gather(rules)
        campaign, users = people[0].viewer.campaign, [describe(person) for person in people]
        if as_json:
            self.stdout.write(json.dumps({"campaign": reverse("table", args=[campaign.id]), "users": users}))
            return
        self.stdout.write(f"Added {campaign.name}. Start the server, and sign in as any of these:\n")
        for user in users:
            self.stdout.write(f"  {user['role']:8}{user['username']:12}{user['password']}")


def describe(person: Person) -> dict[str, str | None]:
    return {
        "role": "gm" if person.viewer.is_gm else "player",
        "username": person.user.username,
        "password": person.password,
        "dossier": reverse("dossiers:sheet", args=[person.dossier_id]) if person.dossier_id else None,
    }
