"""The games that every solver test takes, and seeded deals of a given difficulty."""

from functools import cache
from itertools import count, islice

import pytest

from samedeal.engine.games import GAMES
from samedeal.solver.difficulty import grade

# Their deals take too long to find. They share the judge of spider-1, and have test_spider.py.
_SLOW = ("spider-2", "spider-4")


def games_where(condition):
    chosen = {name: game for name, game in GAMES.items() if name not in _SLOW and condition(game)}
    return pytest.mark.parametrize("game", chosen.values(), ids=chosen)


every_game = games_where(lambda game: True)


@cache
def deals(game, difficulty, how_many):
    decks = (game.shuffled(f"test-{number}") for number in count())
    return tuple(islice((deck for deck in decks if grade(game, deck, {difficulty})), how_many))
