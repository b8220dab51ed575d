"""How far a layout seems from a win, at a glance."""

from functools import lru_cache
from itertools import accumulate, pairwise

from samedeal.engine.freecell.layout import BUILDS, SUIT_COUNT, Layout

# Trouble is counted in cards that are not home yet. These weights were fitted to make searches
# short: for a card on one that it does not fit, for a column in use, and for a card in a cell.
_MISFIT = 4
_COLUMN_IN_USE = 6
_IN_CELL = 7
# How much trouble a move must remove to be worth making.
MOVE_COST = 2

_COLUMN_END = b"\xff"


def trouble(layout: Layout) -> int:
    """It is 0 only for a win. A card also counts once for each wanted card that it covers."""
    columns, cells, wanted = layout
    total = sum(map(_column_trouble, columns)) + _IN_CELL * len(cells)
    table = _COLUMN_END.join(columns) + _COLUMN_END
    for card in wanted:
        if (place := table.find(card)) >= 0:
            total += table.find(_COLUMN_END, place) - place - 1
    return total


def chores(layout: Layout) -> int:
    """The cards not yet home, plus those that lie on a card that they do not fit.

    No move raises this. A move that lowers it is a gain, and any other can be taken back.
    """
    columns, cells, _ = layout
    return len(cells) + sum(map(len, columns)) + sum(map(_misfits, columns))


@lru_cache(maxsize=1 << 14)
def _column_trouble(column: bytes) -> int:
    if not column:
        return 0
    ranks = [card // SUIT_COUNT for card in column]
    above_a_lower = sum(map(int.__gt__, ranks, accumulate(ranks, min)))
    return _COLUMN_IN_USE + len(column) + above_a_lower + _MISFIT * _misfits(column)


@lru_cache(maxsize=1 << 14)
def _misfits(column: bytes) -> int:
    return sum(card not in BUILDS[base] for base, card in pairwise(column))
