"""How far a layout seems from a win, at a glance."""

from functools import lru_cache
from itertools import pairwise

from samedeal.engine.freecell.layout import BUILDS, SUIT_COUNT, Layout

W = [2, 3, 1, 4, 1, 5, 0, 0, 0, 0]


def trouble(layout: Layout) -> int:
    columns, cells, wanted = layout
    total = sum(map(_column_trouble, columns)) + (W[0] + W[5]) * len(cells) + W[6] * len(cells) ** 2
    for column in columns:
        for card in wanted:
            if card in column:
                total += W[4] * (len(column) - 1 - column.index(card))
    return total


@lru_cache(maxsize=1 << 14)
def _column_trouble(column: bytes) -> int:
    if not column:
        return 0
    ranks = [card // SUIT_COUNT for card in column]
    blocking = sum(rank > min(ranks[:height]) for height, rank in enumerate(ranks) if height)
    return W[0] * len(column) + W[1] * blocking + W[2] * _misfits(column) + W[3]


def chores(layout: Layout) -> int:
    """The cards not yet home, plus those that lie on a card that they do not fit.

    No move raises this. A move that lowers it is a gain, and any other can be taken back.
    """
    columns, cells, _ = layout
    return len(cells) + sum(map(len, columns)) + sum(map(_misfits, columns))


@lru_cache(maxsize=1 << 14)
def _misfits(column: bytes) -> int:
    return sum(card not in BUILDS[base] for base, card in pairwise(column))
