"""The search for a win. It passes over most moves, so its failure proves nothing.

A draw adds so much disorder that a best-first search would put it off for ever. So the game is
searched one size of stock at a time, and only the tidiest tableaus go on to the next draw.
"""

from collections.abc import Generator, Iterator
from heapq import nsmallest
from operator import itemgetter
from typing import NamedTuple

from samedeal.engine.spider.disorder import Disorder, Weights
from samedeal.engine.spider.tableau import FACE_DOWN, Shift, Tableau, shifted
from samedeal.solver.spider.layout import Layout, Trail, drawn, must_fill

DISORDER = Disorder(Weights(other_suit=8, wrong_rank=11, floor=11, face_down=3))

# How many moves in a row may bring no new best, before a draw and after the last one.
_PATIENCE = 3
_LAST_PATIENCE = 12
# A tidy tableau may take a draw badly, so more are drawn on than the beam has room for.
_DRAWN_PER_PLACE = 3
# Looking at a tableau's moves is so quick that a node of the budget pays for several.
_TABLEAUS_PER_NODE = 8


class _Line(NamedTuple):
    """`cost` is the tableau's disorder, plus a price for each move of the trail."""

    cost: int
    moves: int
    tableau: Tableau
    trail: Trail


_COST = itemgetter(0, 1)


class Beam:
    """With a `move_price`, it gives up some tidiness for a shorter line."""

    def __init__(self, layout: Layout, width: int, move_price: int = 0) -> None:
        self.win: Trail = None
        self._layout = layout
        self._width = width
        self._price = move_price
        self._unpaid = 0

    def steps(self) -> Iterator[None]:
        """Yields once for each node. At its end `win` is set, if one was found."""
        start, rows = self._layout
        lines = [_Line(DISORDER.of(start), 0, start, None)]
        for row in rows:
            reached = yield from self._tidy(lines, _PATIENCE)
            lines = []
            for line in nsmallest(self._width * _DRAWN_PER_PLACE, reached, key=_COST):
                yield from self._pay(2)
                lines.append(self._draw(line, row))
            lines.sort(key=_COST)
        reached = yield from self._tidy(lines, _LAST_PATIENCE)
        self.win = next((line.trail for line in reached if not any(line.tableau)), None)

    def _tidy(self, starts: list[_Line], patience: int) -> Generator[None, None, list[_Line]]:
        """Every line that the beam holds on its way from `starts`, without a draw."""
        layer = list({frozenset(line.tableau): line for line in starts[::-1]}.values())
        layer = nsmallest(self._width, layer, key=_COST)
        known = {frozenset(line.tableau) for line in layer}
        reached, best, idle = layer.copy(), layer[0].cost, 0
        while layer and idle < patience and all(any(line.tableau) for line in layer):
            options = []
            for at, (cost, _, tableau, _) in enumerate(layer):
                yield from self._pay(1)
                options += [(cost + more, at, shift) for more, shift in DISORDER.options(tableau)]
            options.sort()
            earlier, layer = layer, []
            for cost, at, shift in options:
                _, moves, tableau, trail = earlier[at]
                after = shifted(tableau, shift)
                if (key := frozenset(after)) not in known:
                    known.add(key)
                    layer.append(_Line(cost + self._price, moves + 1, after, (shift, trail)))
                    if len(layer) == self._width:
                        break
            reached += layer
            best, idle = best + self._price, idle + 1
            if layer and layer[0].cost < best:
                best, idle = layer[0].cost, 0
        return reached

    def _draw(self, line: _Line, row: bytes) -> _Line:
        _, moves, tableau, trail = line
        while must_fill(tableau):
            shift = min(_fillings(tableau, row))[1]
            moves, tableau, trail = moves + 1, shifted(tableau, shift), (shift, trail)
        tableau, moves = drawn(tableau, row), moves + 1
        return _Line(DISORDER.of(tableau) + moves * self._price, moves, tableau, (None, trail))

    def _pay(self, tableaus: int) -> tuple[None, ...]:
        """What to yield: nothing, until a whole node is owed."""
        nodes, self._unpaid = divmod(self._unpaid + tableaus, _TABLEAUS_PER_NODE)
        return (None,) * nodes


def _fillings(tableau: Tableau, row: bytes) -> Iterator[tuple[int, Shift]]:
    """The moves to the first empty column, weighed with the row that is about to land."""
    gap, lying_on = tableau.index(b""), DISORDER.lying_on
    for source, column in enumerate(tableau):
        for count in range(1, len(column)):
            under, top = column[-count - 1], column[-1]
            landing = lying_on(under % FACE_DOWN, row[source]) - lying_on(top, row[source])
            change = landing + lying_on(top, row[gap]) - lying_on(under, column[-count])
            yield change, (source, count, gap)
            if under != column[-count] + 1:
                break
