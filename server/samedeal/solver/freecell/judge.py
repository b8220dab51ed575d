"""Judging the positions along one line of play, so that each loss makes the next cheaper."""

from collections.abc import Iterator, Sequence

from samedeal.engine.freecell.layout import Layout, layout_of
from samedeal.engine.freecell.position import Position
from samedeal.engine.notation import Move
from samedeal.solver.budget import Budget
from samedeal.solver.freecell.search import Search
from samedeal.solver.freecell.taps import taps, way_to

# The dearer a move, the shorter the line and the longer the search.
_DEARER_MOVES = (3, 4, 5, 6)
_NODES_FOR_A_SHORTER_LINE = 10_000


class Judge:
    """A search that runs out of budget is kept, and goes on when its position is asked again."""

    def __init__(self, positions: Sequence[Position]) -> None:
        self._positions = positions
        self._searches: dict[int, Search] = {}
        self._dead: set[Layout] = set()

    def wins(self, index: int, budget: Budget) -> bool:
        if index not in self._searches:
            self._searches[index] = Search(layout_of(self._positions[index]), self._dead)
        search = self._searches[index]
        while not search.win and not search.lost:
            budget.spend()
            search.step()
        return not search.lost

    def lines(self, index: int, budget: Budget) -> Iterator[tuple[Move, ...]]:
        position = self._positions[index]
        yield (shortest := _line(position, self._searches[index]))
        for move_cost in _DEARER_MOVES:
            search = Search(layout_of(position), self._dead, move_cost)
            for _ in range(_NODES_FOR_A_SHORTER_LINE):
                if search.win:
                    break
                budget.spend()
                search.step()
            if search.win and len(line := _line(position, search)) < len(shortest):
                yield (shortest := line)


def _line(position: Position, search: Search) -> tuple[Move, ...]:
    assert search.win is not None
    return tuple(taps(position, way_to(search.win, search.parents)))
