"""How far a tableau is from a win, and how much nearer each move would bring it.

Every card counts for how badly it lies on what is under it. A move changes that for one card
only, so it can be weighed without being made.
"""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from samedeal.engine.cards import KING
from samedeal.engine.spider.tableau import (
    FACE_DOWN,
    RANK_BITS,
    Shift,
    Tableau,
    run_length,
    shifted,
    shifts,
    without,
)

# The change in disorder, and the move that makes it.
Option: TypeAlias = tuple[int, Shift]

_COLUMNS_CACHED = 4096


class Weights(NamedTuple):
    """What a card counts for, by what it lies on. On the next higher of its suit it counts for 0.

    Attributes:
        other_suit: A card one rank higher, of another suit.
        wrong_rank: Any other card, or an unknown one.
        floor: Nothing, at the bottom of a column.
        face_down: Added if the card under it is face down.
    """

    other_suit: int
    wrong_rank: int
    floor: int
    face_down: int


class _Top(NamedTuple):
    """The cards of a column that can move, and what the one at their `head` counts for."""

    card: int
    run: int
    head: int


class Disorder:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._top = lru_cache(_COLUMNS_CACHED)(self._find_top)
        self._of_column = lru_cache(_COLUMNS_CACHED)(self._add_up)

    def of(self, tableau: Tableau) -> int:
        return sum(map(self._of_column, tableau))

    def lying_on(self, under: int, over: int) -> int:
        weights = self._weights
        weight = weights.face_down if under >= FACE_DOWN else 0
        if under & RANK_BITS != (over & RANK_BITS) + 1:
            return weight + weights.wrong_rank
        return weight + (weights.other_suit if (under - over - 1) % FACE_DOWN else 0)

    def options(self, tableau: Tableau) -> list[Option]:
        """The moves worth a look: a run is split only to make a longer one."""
        tops = list(map(self._top, tableau))
        by_rank: list[tuple[int, ...]] = [()] * (KING + 1)
        for place, (card, _, _) in enumerate(tops):
            by_rank[card & RANK_BITS] += (place,)
        other_suit, _, floor, _ = self._weights
        gaps, options = by_rank[0], []
        for source, (card, run, head) in enumerate(tops):
            rank = card & RANK_BITS
            for count, targets in enumerate(by_rank[rank + 1 : rank + run + 1], 1):
                for target in targets:
                    base, base_run, _ = tops[target]
                    if base != card + count:
                        if count == run:
                            options.append((other_suit - head, (source, count, target)))
                    elif base_run + count > run:
                        change = -head if count == run else 0
                        if base_run + count == KING:
                            column = tableau[target]
                            change += self.of((without(column, base_run),)) - self.of((column,))
                        options.append((change, (source, count, target)))
            if gaps and run < len(tableau[source]):
                options.append((floor - head, (source, run, gaps[0])))
        return options

    def filling(self, tableau: Tableau) -> Shift:
        """The best move to an empty column, which splits a run if it must."""
        to_a_gap = (shift for shift in shifts(tableau) if not tableau[shift[2]])
        return min(to_a_gap, key=lambda shift: self.of(shifted(tableau, shift)))

    def _find_top(self, column: bytes) -> _Top:
        if not column:
            return _Top(0, 0, 0)
        run = run_length(column)
        if run == len(column):
            return _Top(column[-1], run, self._weights.floor)
        return _Top(column[-1], run, self.lying_on(column[-run - 1], column[-run]))

    def _add_up(self, column: bytes) -> int:
        if not column:
            return 0
        return self._weights.floor + sum([self.lying_on(*pair) for pair in pairwise(column)])
