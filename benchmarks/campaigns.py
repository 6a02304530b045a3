"""Builds campaigns from a seed, in the database of the environment, and prints who can play in them."""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from itertools import cycle, islice
from random import Random
from typing import Any

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "sixthworld.settings"
django.setup()

from django.db import connection, transaction
from django.test import Client
from django.urls import reverse

from benchmarks import veteran
from dossiers import tables
from dossiers.actions import roster
from dossiers.actions.play import run_command
from dossiers.forms import NewDossier
from sixthworld import database
from sixthworld.accounts.models import User
from sixthworld.campaigns.access import Viewer, viewer_of
from sixthworld.campaigns.models import Action, Campaign, Entry, Member, new_id
from sixthworld.dice.models import Roll
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.registry import DEFAULT_GAME, GAMES
from sprawls.actions import screen
from sprawls.api import tokens
from sprawls.demo.crew import gather
from sprawls.models import Peril, Scope

PLAYED = 400  # commands that are really run; a longer journal repeats them
MOVES = ("stay-frosty", "recall", "check-the-situation", "make-em-sweat")


def signed_in(viewer: Viewer, dossier_id: str = "") -> dict[str, str]:
    client, user = Client(), User.objects.get(id=viewer.user_id)
    client.force_login(user)
    return {
        "username": user.username,
        "session": client.cookies["sessionid"].value,
        "token": tokens.make(user, tokens.NewToken(name="Benchmark", scope=Scope.WRITE)),
        "dossier": reverse("dossiers:sheet", args=[dossier_id]) if dossier_id else "",
    }


def described(campaign: Campaign, users: list[dict[str, str]]) -> dict[str, Any]:
    peril = Peril.objects.filter(campaign=campaign, marked__in=(1, 2, 3)).first()
    return {
        "game": campaign.rules.name,
        "campaign": reverse("table", args=[campaign.id]),
        "peril": peril and peril.id,
        "users": users,
    }


def sample(game: Any) -> tuple[Viewer, list[tuple[Viewer, str]]]:
    gm, *players = gather(game)[0]
    return gm.viewer, [(player.viewer, player.dossier_id) for player in players]


def samples() -> list[dict[str, Any]]:
    """Each game's, with a veteran as the first runner of the first."""
    made = [sample(game) for game in GAMES.values()]
    player, dossier_id = made[0][1][0]
    veteran.season(lambda name, form: run_command(player, "", dossier_id, name, form))
    return [
        described(gm.campaign, [signed_in(gm), *(signed_in(*seat) for seat in seats)]) for gm, seats in made
    ]


def newcomer(campaign: Campaign, *, is_gm: bool = False) -> tuple[Viewer, str]:
    user = User.objects.create(username=new_id())
    Member.objects.create(campaign=campaign, user=user, is_gm=is_gm)
    viewer = viewer_of(user, campaign.id)
    return viewer, "" if is_gm else roster.create(viewer, "", NewDossier(way="random")).subject_id


def crowd(count: int) -> list[dict[str, Any]]:
    made = []
    for number in range(count):
        campaign = Campaign.objects.create(name=f"Table {number}", game=DEFAULT_GAME.id)
        seats = [newcomer(campaign, is_gm=not place) for place in range(6)]
        screen.advance(seats[0][0], "", screen.Tick(what="start-session"))
        play(seats[1:], 20)
        made.append(described(campaign, [signed_in(*seat) for seat in seats]))
    return made


def play(seats: list[tuple[Viewer, str]], commands: int) -> None:
    chance = tables.DICE
    for _ in range(commands):
        viewer, dossier_id = chance.choice(seats)
        roll: dict[str, Any] = {"move": chance.choice(MOVES)}
        mark = {"what": chance.choice(("xp", "prep", "wounds")), "by": chance.choice((1, -1, -1))}
        with suppress(Refusal):
            run_command(viewer, "", dossier_id, *chance.choice((("roll", roll), ("mark", mark))))


def long_campaign(runners: int, entries: int) -> dict[str, Any]:
    gm, seats = sample(DEFAULT_GAME)
    seats += [newcomer(gm.campaign) for _ in range(runners - len(seats))]
    first = Campaign.objects.get(id=gm.campaign.id).sequence
    play(seats[1:], PLAYED)
    campaign = Campaign.objects.get(id=gm.campaign.id)
    wanted = entries - Entry.objects.filter(campaign=campaign).count()
    rows = [row for rows in islice(repeated(campaign, first), wanted) for row in rows]
    for model in (Action, Roll, Entry):
        model.objects.bulk_create([row for row in rows if isinstance(row, model)], 1_000)  # type: ignore[misc]
    campaign.save()
    return described(campaign, [signed_in(gm), signed_in(*seats[0])])


def repeated(campaign: Campaign, first: int) -> Iterator[list[Any]]:
    """An entry at a time, with an action of its own and its roll if it has one."""
    rolls = Roll.objects.filter(campaign=campaign).in_bulk()
    for played in cycle(Entry.objects.filter(campaign=campaign, sequence__gt=first).select_related("action")):
        action, entry, roll = copy(played.action), copy(played), copy(rolls.get(played.subject_id))
        campaign.sequence = action.sequence = entry.sequence = campaign.sequence + 1
        action.id = action.key = new_id()
        entry.pk, entry.action = None, action
        if roll:
            roll.id = entry.subject_id = new_id()
        yield [action, entry, roll]


def main(kind: str, seed: int, *sizes: int) -> None:
    tables.DICE = Random(seed)  # type: ignore[assignment]
    database.migrate()
    builders: Any = {"samples": samples, "crowd": crowd, "long": long_campaign}
    with transaction.atomic():
        made = builders[kind](*sizes)
    if connection.vendor == "postgresql":
        connection.cursor().execute(
            "ANALYZE"
        )  # as autovacuum would have, over the years that this stands for
    print(json.dumps(made))


if __name__ == "__main__":
    main(sys.argv[1], *map(int, sys.argv[2:]))
