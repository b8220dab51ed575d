"""Two searches for the pairs that win: a complete one, and a beam that looks for fewer taps."""

from heapq import heappop, heappush, nsmallest
from typing import TypeAlias

from samedeal.engine.pyramid.layout import Layout, State
from samedeal.engine.pyramid.masks import PYRAMID, Mask
from samedeal.solver.budget import Budget

# The pairs removed, in order.
Trail: TypeAlias = tuple[Mask, ...]
# For each set of cards left, the state that is least far through the passes.
Reached: TypeAlias = dict[Mask, State]

# About what it takes to clear a card of the pyramid, draws included.
_TAPS_PER_CARD = 2


def first_win(layout: Layout, start: State, dead: Reached, budget: Budget) -> Trail | None:
    """Skips the `dead` states, and adds to them if there is no win.

    There is a queue for each number of pairs removed. Each in turn gives its state that has drawn
    least, so one early mistake cannot absorb the budget.
    """
    if not start.left & PYRAMID:
        return ()
    reached = {start.left: start}
    queues: list[list[tuple[State, Trail]]] = [[] for _ in range(start.left.bit_count() // 2 + 1)]
    queues[0].append((start, ()))
    while any(queues):
        for queue in filter(None, queues):
            state, trail = heappop(queue)
            if state != reached[state.left]:
                continue
            budget.spend()
            for pair, _, after in layout.steps(state):
                if not after.left & PYRAMID:
                    return (*trail, pair)
                known = reached.get(after.left) or dead.get(after.left)
                if known is None or after < known:
                    reached[after.left] = after
                    heappush(queues[len(trail) + 1], (after, (*trail, pair)))
    dead |= reached
    return None


def quick_win(layout: Layout, start: State, width: int, budget: Budget) -> Trail | None:
    """The win of fewest taps among the `width` most promising states after each pair."""
    beam: list[tuple[int, State, Trail]] = [(0, start, ())]
    wins = []
    while beam:
        following: dict[Mask, tuple[int, State, Trail]] = {}
        for taps, state, trail in beam:
            budget.spend()
            for pair, draws, after in layout.steps(state):
                line = (taps + draws + 1, after, (*trail, pair))
                if not after.left & PYRAMID:
                    wins.append(line)
                elif after.left not in following or line < following[after.left]:
                    following[after.left] = line
        beam = nsmallest(width, following.values(), key=_likely_taps)
    return min(wins)[-1] if wins else None


def _likely_taps(line: tuple[int, State, Trail]) -> int:
    taps, state, _ = line
    return taps + _TAPS_PER_CARD * (state.left & PYRAMID).bit_count()
