"""Judging the positions along one line of play, so that each loss makes the next cheaper."""

from collections.abc import Iterator, Sequence

from samedeal.engine.notation import Move
from samedeal.engine.pyramid.layout import Layout, tap_towards
from samedeal.engine.pyramid.position import Position, apply
from samedeal.solver.budget import Budget
from samedeal.solver.pyramid.open_talon import OpenTalon
from samedeal.solver.pyramid.search import Reached, Trail, first_win, quick_win

# Narrow first, so that a small budget still buys a shorter line.
_BEAM_WIDTHS = (10, 60, 360)


class Judge:
    """Tries the cheapest proofs of a loss first."""

    def __init__(self, positions: Sequence[Position]) -> None:
        self._positions = positions
        self._layout = Layout(positions[0])
        self._open_talon = OpenTalon(self._layout)
        self._dead: Reached = {}
        self._wins: dict[int, Trail] = {}

    def wins(self, index: int, budget: Budget) -> bool:
        budget.spend()
        start = self._layout.state(self._positions[index])
        if self._layout.is_stranded(start.left) or not self._open_talon.wins(start.left, budget):
            return False
        if (trail := first_win(self._layout, start, self._dead, budget)) is None:
            return False
        self._wins[index] = trail
        return True

    def lines(self, index: int, budget: Budget) -> Iterator[tuple[Move, ...]]:
        position = self._positions[index]
        yield (shortest := self._taps(position, self._wins[index]))
        for width in _BEAM_WIDTHS:
            trail = quick_win(self._layout, self._layout.state(position), width, budget)
            if trail and len(line := self._taps(position, trail)) < len(shortest):
                yield (shortest := line)

    def _taps(self, position: Position, trail: Trail) -> tuple[Move, ...]:
        """Puts back the draws and the Kings."""
        pairs = map(self._layout.move, trail)
        pair, line = next(pairs, None), []
        while any(position.pyramid):
            line.append(move := tap_towards(position, pair))
            position = apply(position, move)
            if move == pair:
                pair = next(pairs, None)
        return tuple(line)
