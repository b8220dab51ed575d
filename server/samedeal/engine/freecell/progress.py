"""Progress is the share of a deal's work that is done.

Most cards go home in the last moments of a game, so most of the work is in the loose cards: those
that lie on a card that they do not fit. A card in a cell is loose too, as it is only put aside.
"""

from itertools import pairwise

from samedeal.engine.building import BUILDS_ON
from samedeal.engine.cards import Cards, once_per_pile
from samedeal.engine.freecell.position import Position

GOAL = 100
# Finding a place for a loose card is worth this many cards sent home.
_LOOSE = 4


def progress(position: Position) -> int:
    done = position.work_at_deal - work_left(position.columns, position.cells)
    return max(GOAL * done // position.work_at_deal, 0)


def work_left(columns: tuple[Cards, ...], cells: tuple[Cards, ...]) -> int:
    in_cells = sum(map(len, cells))
    misfits = sum(map(_misfits, columns))
    return in_cells + sum(map(len, columns)) + _LOOSE * (in_cells + misfits)


@once_per_pile
def _misfits(column: Cards) -> int:
    return sum(card not in BUILDS_ON[base] for base, card in pairwise(column))
