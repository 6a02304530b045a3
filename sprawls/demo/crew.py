"""The sample's people: a GM, the players, and their runners in mid-play."""

import secrets
from dataclasses import dataclass
from itertools import count
from typing import Any

from dossiers.actions import roster
from dossiers.actions.play import run_command
from dossiers.forms import NewDossier
from dossiers.models import Dossier
from dossiers.tables import Archive
from sixthworld.accounts.models import User
from sixthworld.campaigns import actions
from sixthworld.campaigns.access import Viewer, viewer_of
from sixthworld.campaigns.forms import NewCampaign
from sixthworld.campaigns.models import Invite
from sixthworld.rules.fields import fold
from sixthworld.rules.fixtures import read_fixture
from sixthworld.rules.game import Game
from sprawls.demo import city, journal, maps, people, runs


@dataclass
class Person:
    user: User
    password: str
    viewer: Viewer
    dossier_id: str = ""


def new_user(name: str) -> tuple[User, str]:
    names = (f"{name}{number if number > 1 else ''}" for number in count(1))
    free = next(each for each in names if not User.objects.filter(folded=fold(each)).exists())
    password = secrets.token_urlsafe(9)
    return User.objects.create_user(free, password), password


def gather(game: Game[Any]) -> list[Person]:
    """The GM first."""
    script = read_fixture(f"{game.folder}/demo")
    user, password = new_user(script["gm"])
    campaign = actions.start_campaign(user, "", NewCampaign(name=script["campaign"], game=game.id))
    gm = Person(user, password, viewer_of(user, campaign.id))
    link = Invite.objects.get(id=actions.invite(gm.viewer, "", days=1).subject_id)
    runners = {name: seat(name, runner, script["finish"], link) for name, runner in script["runners"].items()}
    actions.revoke(gm.viewer, "", link.id)
    roster.create(gm.viewer, "", NewDossier(way="random", ready_made=True))
    city.found(gm.viewer)
    people.introduce(gm.viewer)
    run_id = runs.play_runs(gm.viewer)
    journal.keep_journal(gm.viewer)
    maps.draw(gm.viewer, run_id)
    runs.start_fight(gm.viewer, run_id)
    for turn in script["play"]:
        [(name, command)] = turn.items()
        play(runners[name], command, runners)
    return [gm, *runners.values()]


def seat(name: str, runner: dict[str, Any], finish: list[dict[str, Any]], link: Invite) -> Person:
    user, password = new_user(runner["player"])
    actions.join(user, link)
    player = Person(user, password, viewer_of(user, link.campaign_id))
    player.dossier_id = roster.create(player.viewer, "", NewDossier()).subject_id
    naming: dict[str, Any] = {"edit": {"path": "name", "value": name}}
    for command in [naming, *runner["creation"], *finish]:
        play(player, command, {})
    return player


def play(player: Person, command: dict[str, dict[str, Any]], runners: dict[str, Person]) -> None:
    [(name, arguments)] = command.items()
    sheet = Dossier.objects.get(id=player.dossier_id).sheet
    things = [
        thing
        for part in sheet.values()
        if isinstance(part, list)
        for thing in part
        if isinstance(thing, dict)
    ]
    ids = {f"@{thing.get('name')}": thing["id"] for thing in things}
    ids |= {f"${runner}": person.dossier_id for runner, person in runners.items()}
    ids["$roll"] = Archive(player.viewer).latest_roll(player.dossier_id)
    run_command(
        player.viewer,
        "",
        player.dossier_id,
        name,
        {key: ids.get(value, value) for key, value in arguments.items()},
    )
