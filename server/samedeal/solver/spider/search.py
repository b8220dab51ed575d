"""The search of every move, which alone can prove a loss."""

from collections.abc import Iterator
from heapq import heappop, heappush

from samedeal.engine.spider.tableau import Shift, Tableau, run_length, shifted, shifts
from samedeal.solver.spider.beam import DISORDER
from samedeal.solver.spider.layout import Layout, Trail, drawn, must_fill


class Search:
    """It skips what is in `dead`. If it is `done` with no `win`, it has added all that it met."""

    def __init__(self, start: Layout, dead: set[Layout]) -> None:
        self.done = _identity(start) in dead
        self.win: Trail = None
        self._start = start
        self._dead = dead

    def steps(self) -> Iterator[None]:
        """Yields once for each move tried. The tidiest tableau is searched first."""
        known = {_identity(self._start)}
        queue: list[tuple[int, int, Layout, Trail]] = [(0, 0, self._start, None)]
        while queue:
            _, _, layout, trail = heappop(queue)
            for step, after in _onward(layout):
                yield
                if not any(after.tableau) and not after.rows:
                    self.done, self.win = True, (step, trail)
                    return
                if (key := _identity(after)) not in known and key not in self._dead:
                    known.add(key)
                    heappush(queue, (DISORDER.of(after.tableau), -len(known), after, (step, trail)))
        self.done = True
        self._dead |= known


def _identity(layout: Layout) -> Layout:
    """With no draw to come, the order of the columns makes no difference."""
    return layout if layout.rows else Layout(tuple(sorted(layout.tableau)), ())


def _onward(layout: Layout) -> Iterator[tuple[Shift | None, Layout]]:
    tableau, rows = layout
    for shift in _every_shift(tableau) if rows else shifts(tableau):
        yield shift, Layout(shifted(tableau, shift), rows)
    if rows and not must_fill(tableau):
        yield None, Layout(drawn(tableau, rows[0]), rows[1:])


def _every_shift(tableau: Tableau) -> Iterator[Shift]:
    """Before a draw it matters which empty column a run goes to, as each gets its own card."""
    yield from (shift for shift in shifts(tableau) if tableau[shift[2]])
    for gap in (place for place, column in enumerate(tableau) if not column):
        for source, column in enumerate(tableau):
            for count in range(1, run_length(column) + 1):
                yield source, count, gap
