"""The games that this server plays."""

from typing import Any

from sixthworld.rules.game import Game
from sixthworld.rules.refusal import Refusal
from sixthworld.rules.sixth_world.game import SixthWorld

DEFAULT_GAME = SixthWorld()
GAMES: dict[str, Game[Any]] = {game.id: game for game in [DEFAULT_GAME]}


def game_named(game_id: str) -> Game[Any]:
    if game_id not in GAMES:
        raise Refusal(f"Choose one of these games: {', '.join(GAMES)}.", "game")
    return GAMES[game_id]
