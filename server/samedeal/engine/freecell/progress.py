"""Progress is the share of a deal's work that is done.

Most cards go home in the last moments of a game, so most of the work is in the loose cards: those
that lie on a card that they do not fit. A card in a cell is loose too, as it is only put aside.
"""

from samedeal.engine.building import BUILDS_ON
from samedeal.engine.cards import Card, Cards

GOAL = 100
_TO_SEND_HOME = 1
_TO_FIND_A_PLACE = 4
WORK_IN_A_CELL = _TO_SEND_HOME + _TO_FIND_A_PLACE


def progress(work_left: int, work_at_deal: int) -> int:
    return max(GOAL * (work_at_deal - work_left) // work_at_deal, 0)


def work_in(columns: tuple[Cards, ...], cells: tuple[Cards, ...]) -> int:
    laid = (work_on(column[:row], card) for column in columns for row, card in enumerate(column))
    return sum(laid) + WORK_IN_A_CELL * sum(map(len, cells))


def work_on(under: Cards, card: Card) -> int:
    """The work that one card of a column stands for. A move changes it for one card only."""
    is_loose = under and card not in BUILDS_ON[under[-1]]
    return _TO_SEND_HOME + _TO_FIND_A_PLACE if is_loose else _TO_SEND_HOME
