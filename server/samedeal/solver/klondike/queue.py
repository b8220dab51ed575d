"""The states that wait to be searched at one depth."""

from heapq import heappop, heappush
from typing import TypeAlias

from samedeal.solver.klondike.layout import State
from samedeal.solver.klondike.masks import Mask

# A state, its identity, and the talon cards to try there.
Entry: TypeAlias = tuple[State, int, Mask]


class Queue:
    """Gives the entry of lowest cost, and of those the newest.

    Thousands of entries share a few costs, so a stack for each is cheaper than one heap of all.

    Attributes:
        costs: A heap of the costs that have entries.
    """

    def __init__(self) -> None:
        self.costs: list[int] = []
        self._stacks: dict[int, list[Entry]] = {}

    def push(self, cost: int, entry: Entry) -> None:
        if (stack := self._stacks.get(cost)) is None:
            stack = self._stacks[cost] = []
            heappush(self.costs, cost)
        stack.append(entry)

    def pop(self) -> Entry:
        stack = self._stacks[self.costs[0]]
        if len(stack) == 1:
            del self._stacks[heappop(self.costs)]
        return stack.pop()
