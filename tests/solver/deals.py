"""The games that every solver test takes, and seeded deals of a given difficulty.

Finding the deals takes longer than the tests that use them, so their numbers are recorded.
After a change to grading, or for a new game: python -m tests.solver.deals
"""

from itertools import count, islice
from pathlib import Path

import pytest

from samedeal.engine.games import GAMES
from samedeal.solver.difficulty import DIFFICULTIES, grade

# Their deals take too long to find. They share the judge of spider-1, and have test_spider.py.
_SLOW = ("spider-2", "spider-4")
_RECORD = Path(__file__).with_name("graded_deals.txt")
_RECORDED = 12

GRADED = [(name, each) for name in GAMES if name not in _SLOW for each in DIFFICULTIES]
GRADED += [("spider-2", "medium")]


def games_where(condition):
    chosen = {name: game for name, game in GAMES.items() if name not in _SLOW and condition(game)}
    return pytest.mark.parametrize("game", chosen.values(), ids=chosen)


every_game = games_where(lambda game: True)


def deals(game, difficulty, how_many):
    for name, graded, *numbers in map(str.split, _RECORD.read_text().splitlines()):
        if (name, graded) == (game.id, difficulty) and len(numbers) >= how_many:
            return tuple(_deck(game, number) for number in numbers[:how_many])
    raise LookupError(f"Too few {difficulty} deals of {game.id}: python -m tests.solver.deals")


def _deck(game, number):
    return game.shuffled(f"test-{number}")


def _found(name, difficulty):
    game = GAMES[name]
    numbers = (number for number in count() if grade(game, _deck(game, number), {difficulty}))
    return " ".join([name, difficulty, *map(str, islice(numbers, _RECORDED))])


if __name__ == "__main__":
    _RECORD.write_text("".join(f"{_found(*each)}\n" for each in GRADED))
