"""On a busy worker, taps wait a moment for each other, and so share one sync to disk."""

import asyncio

from samedeal.web.capacity import LEAST_CROWD
from samedeal.web.meter import Meter

# With fewer taps a second, too few would meet to pay for the timer.
BUSY_RATE = 500
TAPS_PER_VERDICT = 100
_WAIT_S = 0.002


class GroupCommit:
    """A group's taps go on in one turn of the event loop, and so reach Redis in one write."""

    def __init__(self, meter: Meter) -> None:
        self._meter = meter
        self._busy = False
        self._taps = 0
        self._judged_at_s = 0.0
        self._waiting: list[asyncio.Future[None]] = []

    def join(self, now_s: float) -> asyncio.Future[None] | None:
        """What a tap that came at `now_s` has to wait for, if anything."""
        self._taps += 1
        if self._taps == TAPS_PER_VERDICT:
            self._busy = now_s - self._judged_at_s <= TAPS_PER_VERDICT / BUSY_RATE
            self._taps, self._judged_at_s = 0, now_s
        # A few fast clients would only be slowed down, as each sends one tap at a time.
        if not self._busy or self._meter.connections < LEAST_CROWD:
            return None
        loop = asyncio.get_running_loop()
        if not self._waiting:
            loop.call_later(_WAIT_S, self._release)
        # Each has its own, as cancelling a task cancels what it waits for.
        self._waiting.append(released := loop.create_future())
        return released

    def _release(self) -> None:
        for released in self._waiting:
            if not released.cancelled():
                released.set_result(None)
        self._waiting.clear()
