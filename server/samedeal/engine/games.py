"""The registry of games, by id."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any

from samedeal.engine.errors import RuleError
from samedeal.engine.game import Game

# Each is a package beside this file, whose `VARIANTS` are its games.
FOLDERS = (
    "klondike",
    "tripeaks",
    "golf",
    "pyramid",
    "freecell",
    "spider",
)

FAMILIES: Mapping[str, tuple[Game[Any], ...]] = {
    folder: import_module(f"samedeal.engine.{folder}").VARIANTS for folder in FOLDERS
}

GAMES: Mapping[str, Game[Any]] = {game.id: game for games in FAMILIES.values() for game in games}


class UnknownGame(RuleError):
    """No game has this id."""


def game_named(name: str) -> Game[Any]:
    """Raises `UnknownGame` unless the name is a game's id."""
    if name not in GAMES:
        printable = repr(name[:40])[1:-1]
        raise UnknownGame("no_such_game", game=printable, choices=", ".join(GAMES))
    return GAMES[name]
