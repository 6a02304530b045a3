"""Every game's commands and drawers, with the schemas of their arguments."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from django.http import Http404, HttpRequest

from sixthworld.rules.fields import Input
from sixthworld.rules.game import Commanded
from sixthworld.rules.registry import GAMES
from sprawls.api.routing import reads
from sprawls.api.shapes.base import Shape


class Game(Shape):
    id: str
    name: str


class Games(Shape):
    games: list[Game]


class Vocabulary(Shape):
    """By name, the JSON Schema of each command's arguments, and of each drawer's."""

    commands: dict[str, dict[str, Any]]
    drawers: dict[str, dict[str, Any]]


class Rules(Game):
    """`scene` is null for a game whose table shares none."""

    dossier: Vocabulary
    threat: Vocabulary
    scene: Vocabulary | None


def schemas(models: Mapping[str, type[Input]]) -> dict[str, dict[str, Any]]:
    return {name: model.model_json_schema() for name, model in models.items()}


@cache
def vocabulary(rules: Commanded[Any]) -> Vocabulary:
    return Vocabulary(commands=schemas(rules.commands), drawers=schemas(rules.drawers))


@reads("/games")
def games(request: HttpRequest) -> Games:
    """The games that this server plays."""
    return Games(games=[Game(id=each.id, name=each.name) for each in GAMES.values()])


@reads("/games/{slug:game_id}")
def game(request: HttpRequest, game_id: str) -> Rules:
    """What can be done to this game's characters, threats and scene."""
    if game_id not in GAMES:
        raise Http404
    rules = GAMES[game_id]
    return Rules(
        id=rules.id,
        name=rules.name,
        dossier=vocabulary(rules),
        threat=vocabulary(rules.foes),
        scene=rules.scenes and vocabulary(rules.scenes),
    )
