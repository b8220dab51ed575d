"""The order in which searches get a process: hints first, and otherwise each asker in turn."""

import enum
import itertools
from collections import Counter
from dataclasses import dataclass

# So that a flood of hints cannot keep every race from starting.
_MOST_HINTS_IN_A_ROW = 8


class Need(enum.Flag):
    """A `HINT` has a player waiting with the clock running. A `LONG` search takes seconds."""

    USUAL = 0
    HINT = enum.auto()
    LONG = enum.auto()


@dataclass(frozen=True, eq=False)
class Ticket:
    """`asker` is a player's id, or a visitor's address."""

    asker: str
    need: Need


class Line:
    """Long searches leave a process free, so that a hint or a race never waits for one."""

    def __init__(self, processes: int) -> None:
        self._processes = processes
        self._waiting: list[Ticket] = []
        self._running: set[Ticket] = set()
        self._held: Counter[str] = Counter()
        # Each asker's place, which goes to the back whenever one of their searches starts.
        self._places: dict[str, int] = {}
        self._numbers = itertools.count()
        self._hints_in_a_row = 0

    def __len__(self) -> int:
        return len(self._waiting) + len(self._running)

    def held_by(self, asker: str) -> int:
        return self._held[asker]

    def long_held_by(self, asker: str) -> int:
        return sum(
            t.asker == asker and Need.LONG in t.need for t in (*self._waiting, *self._running)
        )

    def join(self, ticket: Ticket) -> None:
        self._waiting.append(ticket)
        self._held[ticket.asker] += 1
        self._places.setdefault(ticket.asker, next(self._numbers))

    def leave(self, ticket: Ticket) -> None:
        """Its search has ended, or is no longer wanted."""
        if ticket in self._running:
            self._running.remove(ticket)
        else:
            self._waiting.remove(ticket)
        self._held[ticket.asker] -= 1
        if not self._held[ticket.asker]:
            del self._held[ticket.asker], self._places[ticket.asker]

    def call_next(self) -> Ticket | None:
        """The search to start now, if a process is free for one."""
        if len(self._running) >= self._processes:
            return None
        long_fits = sum(Need.LONG in t.need for t in self._running) < max(self._processes - 1, 1)
        ready = [t for t in self._waiting if long_fits or Need.LONG not in t.need]
        if not ready:
            return None
        hints_first = self._hints_in_a_row < _MOST_HINTS_IN_A_ROW
        ticket = min(
            ready, key=lambda t: ((Need.HINT in t.need) != hints_first, self._places[t.asker])
        )
        self._hints_in_a_row = self._hints_in_a_row + 1 if Need.HINT in ticket.need else 0
        self._waiting.remove(ticket)
        self._running.add(ticket)
        self._places[ticket.asker] = next(self._numbers)
        return ticket
