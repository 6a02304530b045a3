"""The games that this server plays."""

from collections.abc import Iterator, Mapping
from functools import cache
from pkgutil import resolve_name
from typing import Any

from sixthworld.rules.fields import fold
from sixthworld.rules.game import Game
from sixthworld.rules.refusal import Refusal

CLASSES = {
    "sixth-world": "sixth_world.game:SixthWorld",
    "gizen": "gizen.game:Gizen",
    "shadowrun4": "shadowrun4.game:Shadowrun4",
    "shadowrun3": "shadowrun3.game:Shadowrun3",
    "fate": "fate.game:ShadowrunFate",
}


@cache
def loaded(game_id: str) -> Game[Any]:
    game: Game[Any] = resolve_name(f"sixthworld.rules.{CLASSES[game_id]}")()
    return game


class Games(Mapping[str, Game[Any]]):
    """Each is imported when it is first asked for, since most servers play one."""

    def __getitem__(self, game_id: str) -> Game[Any]:
        return loaded(game_id)

    def __iter__(self) -> Iterator[str]:
        return iter(CLASSES)

    def __len__(self) -> int:
        return len(CLASSES)


GAMES = Games()
DEFAULT_GAME = GAMES["sixth-world"]


def game_named(game_id: str) -> Game[Any]:
    """By its id, its name or its folder, however that is spaced or capitalised."""
    if game_id in CLASSES:
        return loaded(game_id)
    for game in GAMES.values():
        if squeezed(game_id) in map(squeezed, (game.id, game.name, game.folder)):
            return game
    raise Refusal(f"Choose one of these games: {', '.join(GAMES)}.", "game")


def squeezed(name: str) -> str:
    return "".join(filter(str.isalnum, fold(name)))
