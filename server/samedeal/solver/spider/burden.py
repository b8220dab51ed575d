"""What a column costs a player of four suits, who must dig some columns out and bury others.

Unlike disorder, it is no sum over cards: one more obstacle matters less in a column that has many.
"""

from functools import lru_cache
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from samedeal.engine.cards import KING
from samedeal.engine.spider.tableau import FACE_DOWN, RANK_BITS, run_length, with_cards, without

_COLUMNS_CACHED = 4096


class Prices(NamedTuple):
    """They were fitted together, so one alone says little.

    Attributes:
        floor: For a column that is not empty.
        king_on_floor: Instead, if its lowest card is a face-up King.
        card: For each card.
        face_down: For each face-down card.
        other_suit: For a card on one a rank higher, of another suit.
        wrong_rank: For a card on any other face-up card but the next higher of its suit.
        depth: Times the square root of the obstacles to emptying the column.
        ace: For an Ace on top, which takes no card.
        turning: Taken off for a card that is about to be seen.
        run: Taken off, times the square of the number of cards that can move.
    """

    floor: int
    king_on_floor: int
    card: int
    face_down: int
    other_suit: int
    wrong_rank: int
    depth: int
    ace: int
    turning: int
    run: float


class Burden:
    def __init__(self, prices: Prices) -> None:
        self._prices = prices
        self.of = lru_cache(_COLUMNS_CACHED)(self._add_up)
        self.moved = lru_cache(_COLUMNS_CACHED)(self._move)

    def _move(self, source: bytes, count: int, target: bytes) -> tuple[int, bytes, bytes]:
        """The change in burden, and what becomes of the two columns."""
        left, joined = without(source, count), with_cards(target, source[-count:])
        return self.of(left) + self.of(joined) - self.of(source) - self.of(target), left, joined

    def _add_up(self, column: bytes) -> int:
        if not column:
            return 0
        prices, down, top = self._prices, column.count(FACE_DOWN), column[-1]
        total = prices.king_on_floor if column[0] & RANK_BITS == KING else prices.floor
        total += prices.card * len(column) + prices.face_down * down
        obstacles = down + 1.0
        for under, over in pairwise(column[down:]):
            if under & RANK_BITS != (over & RANK_BITS) + 1:
                total += prices.wrong_rank
                obstacles += 1
            elif under != over + 1:
                total += prices.other_suit
                obstacles += 0.5
        total += prices.ace * (top & RANK_BITS == 1) - prices.turning * (not top)
        return total + round(prices.depth * sqrt(obstacles) - prices.run * run_length(column) ** 2)
