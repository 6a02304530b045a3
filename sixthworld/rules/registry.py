"""The games that this server plays."""

from typing import Any

from sixthworld.rules.fate.game import ShadowrunFate
from sixthworld.rules.fields import fold
from sixthworld.rules.game import Game
from sixthworld.rules.gizen.game import Gizen
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.shadowrun3.game import Shadowrun3
from sixthworld.rules.shadowrun4.game import Shadowrun4
from sixthworld.rules.sixth_world.game import SixthWorld

DEFAULT_GAME = SixthWorld()
PLAYED: list[Game[Any]] = [DEFAULT_GAME, Shadowrun4(), Shadowrun3(), ShadowrunFate(), Gizen()]
GAMES = {game.id: game for game in PLAYED}


def game_named(game_id: str) -> Game[Any]:
    """By its id, its name or its folder, however that is spaced or capitalised."""
    if game_id in GAMES:
        return GAMES[game_id]
    for game in GAMES.values():
        if squeezed(game_id) in map(squeezed, (game.id, game.name, game.folder)):
            return game
    raise Refusal(f"Choose one of these games: {', '.join(GAMES)}.", "game")


def squeezed(name: str) -> str:
    return "".join(filter(str.isalnum, fold(name)))
