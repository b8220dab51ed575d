"""Seeded deals of a given difficulty."""

from functools import cache
from itertools import count, islice

from samedeal.solver.difficulty import grade


@cache
def deals(game, difficulty, how_many):
    decks = (game.shuffled(f"test-{number}") for number in count())
    return tuple(islice((deck for deck in decks if grade(game, deck, {difficulty})), how_many))
