"""The complete search: it finds a win, or runs out of states and so proves that there is none."""

from typing import Final, TypeAlias

from samedeal.solver.klondike.deadlock import rounds_to_free_all
from samedeal.solver.klondike.layout import Layout, State, identity
from samedeal.solver.klondike.masks import Mask
from samedeal.solver.klondike.plays import plays, settled
from samedeal.solver.klondike.queue import Queue

_PINNED_WEIGHT: Final = 3

# For each arrangement of the cards, the talon cards that have been in reach there.
Reached: TypeAlias = dict[int, Mask]


class Search:
    """Advances one state at a time, so that its caller can stop it or run two side by side.

    Depth-first search drowns in the consequences of one early mistake. This one keeps a queue
    for each depth, and sweeps from the shallowest to the deepest, taking the best of each.

    Attributes:
        win: A state from which `finish` wins, once one is found.
    """

    def __init__(self, layout: Layout, start: State, dead: Reached) -> None:
        """`dead` is shared by searches of one layout: each adds its states on proving a loss."""
        self.win: State | None = None
        self._layout = layout
        self._dead = dead
        # Moves can be undone by others, so these are known to be dead only if the search fails.
        self._reached: Reached = {}
        pinned, _, _, talon, _, _, _ = start
        # By how many cards are pinned or in the talon. No move raises that, so the fewer there
        # are, the deeper a state lies.
        self._queues = [Queue() for _ in range((pinned | talon).bit_count() + 1)]
        # The deadlock check is most of a step, so an arrangement that passed is not checked again.
        self._rounds: dict[int, int] = {}
        self._current = 0
        self._waiting = 0
        self._add(start, rounds=0)

    @property
    def lost(self) -> bool:
        return self.win is None and not self._waiting

    def step(self) -> None:
        """Tries every play from one state. The search must be neither won nor lost."""
        while True:
            self._current = (self._current - 1) % len(self._queues)
            if (queue := self._queues[self._current]).costs:
                break
        state, key, drawable = queue.pop()
        self._waiting -= 1
        if (rounds := self._rounds.get(key)) is None:
            rounds = rounds_to_free_all(self._layout, state)
        if rounds is not None:
            self._rounds[key] = rounds
            for after in plays(self._layout, state, drawable):
                self._add(after, rounds)
        if self.lost:
            self._dead.update(self._reached)

    def _add(self, state: State, rounds: int) -> None:
        layout = self._layout
        state = settled(layout, state)
        pinned, _, home, talon, waste, _, _ = state
        # How far the stock is turned matters only to the next card played from it. So on coming
        # back to an arrangement, only the cards that are newly in reach are left to try.
        drawable = layout.talon.in_reach(talon & ~layout.talon.free, waste)
        key = identity(state)
        if (tried := self._reached.get(key)) is None and self._dead:
            tried = self._dead.get(key)
        if tried is not None and not (drawable := drawable & ~tried):
            return
        self._reached[key] = drawable | (tried or 0)

        if layout.can_finish(state):
            self.win = state
        self._waiting += 1
        pinned_count, talon_count = pinned.bit_count(), talon.bit_count()
        distance = _PINNED_WEIGHT * pinned_count + talon_count - home.bit_count()
        self._queues[pinned_count + talon_count].push(distance + rounds, (state, key, drawable))
