"""Judging the positions along one line of play, by two searches that take turns."""

from collections.abc import Iterator, Sequence
from itertools import islice

from samedeal.engine.notation import Move
from samedeal.engine.spider.position import Position
from samedeal.solver.budget import Budget
from samedeal.solver.spider.beam import Beam
from samedeal.solver.spider.layout import Layout, Trail, layout_of, taps
from samedeal.solver.spider.search import Search

_FIRST_WIDTH = 4
# The full search's turn, for each place in the beam that has just failed. It is quartered for each
# draw to come, since each makes a proof far less likely.
_NODES_PER_PLACE = 400
# The width and the price of a move. Narrow first, so that a small budget still buys a shorter line.
_SHORTENING = ((8, 6), (24, 6), (72, 8), (200, 6))


class Judge:
    """A search that runs out of budget is kept, and goes on when its position is asked again."""

    def __init__(self, positions: Sequence[Position]) -> None:
        self._positions = positions
        self._dead: set[Layout] = set()
        self._searches: dict[int, Iterator[None]] = {}
        self._wins: dict[int, Trail] = {}

    def wins(self, index: int, budget: Budget) -> bool:
        if index not in self._searches:
            self._searches[index] = self._settle(index)
        while index not in self._wins:
            budget.spend()
            next(self._searches[index], None)
        return self._wins[index] is not None

    def lines(self, index: int, budget: Budget) -> Iterator[tuple[Move, ...]]:
        layout = layout_of(self._positions[index])
        yield (shortest := taps(layout, self._wins[index]))
        for width, move_price in _SHORTENING:
            beam = Beam(layout, width, move_price)
            for _ in beam.steps():
                budget.spend()
            if beam.win and len(line := taps(layout, beam.win)) < len(shortest):
                yield (shortest := line)

    def _settle(self, index: int) -> Iterator[None]:
        """Yields once for each node, until the position is in `_wins`: as None if it is lost."""
        layout, width = layout_of(self._positions[index]), _FIRST_WIDTH
        full = Search(layout, self._dead)
        steps = full.steps()
        while not full.done:
            beam = Beam(layout, width)
            yield from beam.steps()
            if beam.win:
                self._wins[index] = beam.win
                return
            yield from islice(steps, width * _NODES_PER_PLACE // 4 ** len(layout.rows))
            width += width // 2
        self._wins[index] = full.win
