"""The complete search: it finds a win, or runs out of layouts and so proves that there is none."""

from collections import Counter
from heapq import heappop, heappush

from samedeal.engine.freecell.appraisal import MOVE_COST, chores, trouble
from samedeal.engine.freecell.layout import Layout, settled, steps
from samedeal.solver.freecell.taps import Parents

# Each time that so many layouts of one stage have been tried, its others look a point worse.
_PATIENCE = 2


class Search:
    """Best first, one layout at a time, so that its caller can stop it and take it up again.

    Cards can be shuffled about in thousands of ways that all look promising and gain nothing.
    So the search tires of a stage, the layouts with the same cards home and the same `chores`,
    and turns to others. That changes only the order: no layout is ever dropped.

    Attributes:
        parents: Every layout reached.
        win: The layout with every card home, once it is reached.
    """

    def __init__(self, start: Layout, dead: set[Layout], move_cost: int = MOVE_COST) -> None:
        """`dead` may be shared between searches: each adds its layouts on proving a loss."""
        start = settled(start)
        self.parents: Parents = {start: None}
        self.win = None if trouble(start) else start
        self._dead = dead
        self._move_cost = move_cost
        self._queue = [(0, 0, 0, start)]
        self._tried: Counter[tuple[bytes, int]] = Counter()

    @property
    def lost(self) -> bool:
        return self.win is None and not self._queue

    def step(self) -> None:
        """Tries every move from one layout. The search must be neither won nor lost."""
        _, _, depth, layout = heappop(self._queue)
        if layout not in self._dead:
            self._expand(layout, depth + 1)
        if self.lost:
            self._dead.update(self.parents)

    def _expand(self, layout: Layout, depth: int) -> None:
        parents, stage = self.parents, (layout[-1], chores(layout))
        self._tried[stage] += 1
        cost = self._move_cost * depth + self._tried[stage] // _PATIENCE
        for _, _, after in steps(layout):
            # Most moves lead to a known layout, and asking is cheaper than settling.
            if after not in parents and (after := settled(after)) not in parents:
                parents[after] = layout
                if not (left := trouble(after)):
                    self.win = after
                heappush(self._queue, (cost + left, -len(parents), depth, after))
