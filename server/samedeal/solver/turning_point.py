"""Finding where a line of play stops being winnable. Once lost, it stays lost."""

from contextlib import suppress
from typing import NamedTuple

from samedeal.solver.budget import Budget, OutOfBudget
from samedeal.solver.game import Judge, Reviewing

# A line of thousands of moves is mostly idle drawing, and is scanned in strides.
_STRIDES = 100


class TurningPoint(NamedTuple):
    """Indexes of positions: -1 if none is proven winnable, one past the end if none is lost."""

    last_won: int
    first_lost: int

    @property
    def exact(self) -> bool:
        return self.first_lost == self.last_won + 1


def turning_point(judge: Judge, count: int, budget: Budget, shares: Reviewing) -> TurningPoint:
    """Narrows the gap among `count` positions until it closes or the budget ends.

    Scanning from the end wastes nothing, since every dead state would also be met from the
    first lost position. But it finds no win until it is done, so quick probes look for one.
    """
    gap = _Gap(judge, count, budget)
    scale = 1
    with suppress(OutOfBudget):
        gap.settle(0, _Allowance(budget, shares.deal))
        while not gap.bounds.exact:
            gap.scan(scale * shares.scan)
            gap.probe(scale * shares.probe)
            scale *= 2
    return gap.bounds


class _AllowanceSpent(Exception):
    pass


class _Allowance(Budget):
    """A part of a budget, whose end stops one search and not the review."""

    def __init__(self, whole: Budget, nodes: int) -> None:
        super().__init__()
        self._whole = whole
        self._left = nodes

    def spend(self) -> None:
        if not self._left:
            raise _AllowanceSpent
        self._whole.spend()
        self._left -= 1


class _Gap:
    def __init__(self, judge: Judge, count: int, budget: Budget) -> None:
        self.bounds = TurningPoint(-1, count)
        self._judge = judge
        self._budget = budget

    def settle(self, index: int, allowance: Budget) -> bool:
        """Whether the allowance was enough to judge the position."""
        try:
            wins = self._judge.wins(index, allowance)
        except _AllowanceSpent:
            return False
        won, lost = self.bounds
        self.bounds = TurningPoint(index, lost) if wins else TurningPoint(won, index)
        return True

    def scan(self, nodes: int) -> None:
        allowance = _Allowance(self._budget, nodes)
        while not self.bounds.exact:
            won, lost = self.bounds
            if not self.settle(lost - max((lost - won) // _STRIDES, 1), allowance):
                return

    def probe(self, nodes: int) -> None:
        """Bisects, and takes a position that is too hard to judge for a lost one."""
        doubtful = self.bounds.first_lost
        while (middle := (self.bounds.last_won + doubtful) // 2) > self.bounds.last_won:
            self.settle(middle, _Allowance(self._budget, nodes))
            if self.bounds.last_won < middle:
                doubtful = middle
