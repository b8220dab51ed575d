"""Random Golf positions that are small enough to search with no pruning."""

import random

from samedeal.engine.golf import Position


def small_position(seed, game):
    rng = random.Random(seed)
    dealt = game.deal(tuple(rng.sample(game.deck, len(game.deck))))
    columns = tuple(column[: rng.randint(0, 3)] for column in dealt.columns)
    return Position(
        (dealt.columns[0][:2], *columns[1:]), dealt.stock[: rng.randint(0, 16)], dealt.waste
    )


def identity(position):
    return position.columns, position.stock, position.waste[-1]
