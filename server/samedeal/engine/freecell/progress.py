"""Progress is the share of a deal's work that is done.

Most cards go home in the last moments of a game, so the work also counts the cards that are in
the way: those that lie above a lower card. A card in a cell is still in the way, as it has only
been put aside.
"""

from samedeal.engine.cards import KING, RANK, Cards
from samedeal.engine.freecell.position import Position

GOAL = 100
# Getting a card out of the way is worth this many cards sent home.
_IN_THE_WAY = 4


def progress(position: Position) -> int:
    done = position.work_at_deal - work_left(position.columns, position.cells)
    return max(GOAL * done // position.work_at_deal, 0)


def work_left(columns: tuple[Cards, ...], cells: tuple[Cards, ...]) -> int:
    cards = in_the_way = sum(map(len, cells))
    for column in columns:
        cards += len(column)
        lowest = KING
        for card in column:
            if RANK[card] > lowest:
                in_the_way += 1
            else:
                lowest = RANK[card]
    return cards + _IN_THE_WAY * in_the_way
