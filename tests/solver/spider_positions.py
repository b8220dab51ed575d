"""Random Spider positions that are small enough to search with no pruning."""

import random

from samedeal.engine.cards import KING, RANK, Column
from samedeal.engine.spider.position import COLUMNS, laid_out, top_run


def small_position(seed, game):
    """A few runs' cards, cut into pieces and stacked on every column, perhaps with a draw left."""
    rng = random.Random(seed)
    runs = [game.deck[start : start + KING] for start in range(0, len(game.deck), KING)]
    rng.shuffle(runs)
    in_play, rows = rng.choice([(1, 1), (3, 0), (4, 0), (5, 0), (4, 1), (5, 1), (6, 1)])
    cards = [card for run in runs[:in_play] for card in reversed(run)]
    # No odd rank goes on another. With mostly those on top, moves are few and losses common.
    oddness = rng.uniform(0.5, 1)

    def lateness(card):
        return rng.random() + oddness * (RANK[card] % 2)

    stock = tuple(sorted(cards, key=lateness, reverse=True)[: rows * len(COLUMNS)])
    for card in stock:
        cards.remove(card)
    cuts = sorted(rng.sample(range(1, len(cards)), len(cards) * 2 // 3 - 1))
    pieces = [cards[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True)]
    pieces.sort(key=lambda piece: lateness(piece[-1]))
    piles = [[] for _ in COLUMNS]
    for place, piece in enumerate(pieces):
        piles[place % len(piles)] += piece
    columns = tuple(_column(tuple(pile), rng) for pile in piles)
    return laid_out(stock, columns, tuple(runs[in_play:]))


def identity(position):
    """Leaves out the score, and the order of the columns once no draw is left."""
    return position.stock, position.columns if position.stock else tuple(sorted(position.columns))


def _column(cards, rng):
    hidden = rng.randint(0, len(cards) - len(top_run(cards)))
    return Column(cards[:hidden], cards[hidden:])
