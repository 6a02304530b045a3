"""The sample's people: a GM, the players, and their runners in mid-play."""

import secrets
from dataclasses import dataclass
from itertools import count
from typing import Any

from dossiers.actions import roster
from dossiers.forms import NewDossier
from sixthworld.accounts.models import User
from sixthworld.campaigns import actions
from sixthworld.campaigns.access import Viewer, viewer_of
from sixthworld.campaigns.forms import NewCampaign
from sixthworld.campaigns.models import Invite
from sixthworld.rules.fields import fold
from sixthworld.rules.fixtures import read_fixture
from sixthworld.rules.game import Game
from sprawls.actions import screen, threats
from sprawls.demo import city, journal, maps, people, runs
from sprawls.demo.script import Stage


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


def gather(game: Game[Any]) -> tuple[list[Person], Stage]:
    """The GM first."""
    script = read_fixture(f"{game.folder}/demo")
    user, password = new_user(script["gm"])
    campaign = actions.start_campaign(user, "", NewCampaign(name=script["campaign"], game=game.id))
    gm = Person(user, password, viewer_of(user, campaign.id))
    stage = Stage(gm.viewer)
    link = Invite.objects.get(id=actions.invite(gm.viewer, "", days=1).subject_id)
    players = [seat(stage, name, script, link) for name in script["runners"]]
    actions.revoke(gm.viewer, "", link.id)
    roster.create(gm.viewer, "", NewDossier(way="random", ready_made=True))
    city.found(gm.viewer)
    if "threats" in script:
        screen.advance(gm.viewer, "", screen.Tick(what="start-session"))
    else:
        furnish(gm.viewer)
    for name, threat in script.get("threats", {}).items():
        stage.ids[name] = threats.add(gm.viewer, "", threats.NewThreats(scene=True, **threat)).subject_id
    for turn in script["play"]:
        stage.play(turn)
    return [gm, *players], stage


def furnish(gm: Viewer) -> None:
    """A script with no threats of its own gets the runs, and the fight that the last one leads to."""
    people.introduce(gm)
    run_id = runs.play_runs(gm)
    journal.keep_journal(gm)
    maps.draw(gm, run_id)
    runs.start_fight(gm, run_id)


def seat(stage: Stage, name: str, script: dict[str, Any], link: Invite) -> Person:
    runner = script["runners"][name]
    user, password = new_user(runner["player"])
    actions.join(user, link)
    viewer = stage.players[name] = viewer_of(user, link.campaign_id)
    stage.ids[name] = roster.create(viewer, "", NewDossier(way=script.get("way", "guided"))).subject_id
    naming: dict[str, Any] = {"edit": {"path": "name", "value": name}}
    for command in [naming, *runner["creation"], *script.get("finish", [])]:
        stage.play({name: command})
    return Person(user, password, viewer, stage.ids[name])
