"""Knowing when background work falls due, while asking almost nothing of an idle Redis.

A script that lists an event or a race's deadline also sends that as news. So a worker need only
read the clock, and in case news was lost, one of the lists each second.
"""

import asyncio
import contextlib
import itertools
from collections.abc import Awaitable, Callable, Collection

import structlog

from samedeal.model.live import Listed, News
from samedeal.store import keys
from samedeal.store.pending import PendingStore
from samedeal.store.redis.errors import StoreUnavailable

_TICK_S = 1
# Whoever watches a race moves it on, so the sweep is seldom needed.
_TICKS_PER_SWEEP = 5
# The nodes of a cluster may disagree by less without any clock having been set.
_LEAST_STEP_MS = 2000
_EVENTS = frozenset(map(keys.pending, keys.TAGS))
_DEADLINES = frozenset(map(keys.deadlines, keys.TAGS))


class Agenda:
    """`sweep` is given the lists of deadlines on which something is due."""

    def __init__(
        self,
        store: PendingStore,
        handle_events: Callable[[], Awaitable[None]],
        sweep: Callable[[Collection[str]], Awaitable[None]],
    ) -> None:
        self._store = store
        self._handle_events = handle_events
        self._sweep = sweep
        # For each list that is not empty, the soonest that anything on it can be due.
        self._soonest_ms: dict[str, int] = {}
        self._latest_ms = 0
        self.may_have_missed_news()

    def hear(self, news: News) -> None:
        if isinstance(news, Listed):
            self._note(news.key, news.due_ms)
            self._latest_ms = max(self._latest_ms, news.now_ms)

    def may_have_missed_news(self) -> None:
        self._soonest_ms = dict.fromkeys(_EVENTS | _DEADLINES, 0)

    async def run(self) -> None:
        """Runs until cancelled."""
        for tick, suspect in enumerate(itertools.cycle(_EVENTS | _DEADLINES), 1):
            await asyncio.sleep(_TICK_S)
            with contextlib.suppress(StoreUnavailable):
                due = await self._due_lists(suspect)
                if due & _EVENTS:
                    await self._handle_events()
                if due & _DEADLINES and tick % _TICKS_PER_SWEEP == 0:
                    await self._sweep(due & _DEADLINES)

    async def _due_lists(self, suspect: str) -> set[str]:
        now_ms = await self._read_clock()
        stale = {suspect, *(key for key, at_ms in self._soonest_ms.items() if at_ms <= now_ms)}
        await asyncio.gather(*map(self._read_soonest, stale))
        return {key for key, at_ms in self._soonest_ms.items() if at_ms <= now_ms}

    async def _read_soonest(self, key: str) -> None:
        # Taken out first, so that news which comes during the read is not overwritten.
        soonest_ms = self._soonest_ms.pop(key, None)
        try:
            soonest_ms = await self._store.soonest_ms(key)
        finally:
            if soonest_ms is not None:
                self._note(key, soonest_ms)

    async def _read_clock(self) -> int:
        latest_ms = self._latest_ms
        now_ms = await self._store.now_ms()
        if now_ms < latest_ms - _LEAST_STEP_MS:
            back_s = (latest_ms - now_ms) // 1000
            structlog.get_logger().warning("Redis's clock has stepped back", seconds=back_s)
            await self._store.move_back(latest_ms)
            self._latest_ms = 0
            self.may_have_missed_news()
        self._latest_ms = max(self._latest_ms, now_ms)
        return now_ms

    def _note(self, key: str, due_ms: int) -> None:
        self._soonest_ms[key] = min(self._soonest_ms.get(key, due_ms), due_ms)
